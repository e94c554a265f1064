//! Cuts input into lines that end in LF, CRLF or CR, in constant memory.
//! As in CSV, a CR inside double quotes does not end a line. An LF always does.

use std::mem;

/// The most bytes in a line, its line end aside.
pub const LONGEST_LINE: usize = 1024;

/// What one read leaves for the next.
#[derive(Default)]
pub struct Lines {
    /// The line so far.
    line: Vec<u8>,
    /// Whether the last byte was a CR that ended a line.
    after_cr: bool,
    /// Whether the line so far has a double quote left open.
    in_quotes: bool,
}

impl Lines {
    /// Gives `each` every line that `bytes` completes, without its line end.
    ///
    /// Nothing waits for more input: a line is given at its CR, and one that is
    /// too long at its first byte too many. The rest of that line is dropped.
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        mut each: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        for &byte in bytes {
            let after_cr = mem::take(&mut self.after_cr);
            match byte {
                // The CR of this CRLF has ended the line already.
                b'\n' if after_cr => {}
                b'\n' => self.end_line(&mut each)?,
                b'\r' if !self.in_quotes => {
                    self.end_line(&mut each)?;
                    self.after_cr = true;
                }
                _ => self.extend_line(byte, &mut each)?,
            }
        }
        Ok(())
    }

    fn extend_line<E>(
        &mut self,
        byte: u8,
        each: impl FnOnce(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_too_long() {
            return Ok(());
        }
        if byte == b'"' {
            self.in_quotes = !self.in_quotes;
        }
        self.line.push(byte);
        if self.is_too_long() {
            each(&self.line)?;
        }
        Ok(())
    }

    fn end_line<E>(&mut self, each: impl FnOnce(&[u8]) -> Result<(), E>) -> Result<(), E> {
        // A line that is too long went to `each` when it passed the limit.
        if !self.is_too_long() {
            each(&self.line)?;
        }
        self.line.clear();
        self.in_quotes = false;
        Ok(())
    }

    fn is_too_long(&self) -> bool {
        self.line.len() > LONGEST_LINE
    }
}
