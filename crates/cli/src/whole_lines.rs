//! Buffers output so that parallel runs can share a pipe.
//!
//! A pipe keeps a small write in one piece, but another run's write can land between
//! two of ours. If those split a line, the halves can join others to read as a wrong
//! answer. A `BufWriter` splits lines, and a `LineWriter` searches all that it is
//! given for their ends, which is slow.

use std::io::{self, Write};

/// The most bytes that a pipe keeps in one piece. POSIX promises only 512.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// Passes on whole lines only, at most [`PIPE_BUF`] bytes in a write.
///
/// It must be given at most one line at a time, and no line longer than that limit.
pub struct WholeLines<W> {
    out: W,
    buffer: Vec<u8>,
}

impl<W: Write> WholeLines<W> {
    /// Buffers what goes to `out`. The caller must flush it: dropping it sends nothing.
    pub fn new(out: W) -> Self {
        let buffer = Vec::with_capacity(PIPE_BUF);
        Self { out, buffer }
    }

    /// Kept apart so that `write_all`, which runs several times a line, stays short.
    #[cold]
    fn flush_and_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.flush()?;
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }
}

impl<W: Write> Write for WholeLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.buffer.len() + bytes.len() > PIPE_BUF {
            return self.flush_and_write(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }

    /// Sends the finished lines, and keeps a line that has only been started.
    fn flush(&mut self) -> io::Result<()> {
        let last_line_end = self.buffer.iter().rposition(|&byte| byte == b'\n');
        let finished = last_line_end.map_or(0, |index| index + 1);
        let result = self.out.write_all(&self.buffer[..finished]);
        // Even a failed write may have sent some lines, which must not be sent again.
        self.buffer.drain(..finished);
        result?;
        self.out.flush()
    }
}

#[test]
fn a_failed_write_is_not_sent_again() {
    let mut lines = WholeLines::new(io::Cursor::new([0; 8]));
    lines.write_all(b"true\n").unwrap();
    lines.write_all(b"false\n").unwrap();
    lines.flush().unwrap_err();

    // The output has room again, as when a full disk is cleared.
    lines.out.set_position(0);
    lines.flush().unwrap();
    assert_eq!(lines.out.position(), 0);
}
