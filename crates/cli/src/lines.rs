//! Cuts input into lines that end in LF, CRLF or CR, in constant memory.
//! As in CSV, a CR inside double quotes does not end a line. An LF always does.

use std::mem;

/// The most bytes in a line, its line end aside.
pub const LONGEST_LINE: usize = 1024;

/// What one read leaves for the next.
#[derive(Default)]
pub struct Lines {
    line: Vec<u8>,
    after_cr: bool,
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
            let given = self.line.len() > LONGEST_LINE;
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' if byte == b'\n' || !self.in_quotes => {
                    if !given {
                        each(&self.line)?;
                    }
                    self.line.clear();
                    (self.after_cr, self.in_quotes) = (byte == b'\r', false);
                }
                _ if given => {}
                _ => {
                    self.in_quotes ^= byte == b'"';
                    self.line.push(byte);
                    if self.line.len() > LONGEST_LINE {
                        each(&self.line)?;
                    }
                }
            }
        }
        Ok(())
    }
}
