//! Answers the piles on standard input as they arrive.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};

use crate::failure::Failure;
use crate::input;
use crate::lines::Lines;
use crate::output::Printer;

/// The most bytes in one read. Some tests place their line ends by this size.
const READ_SIZE: usize = 8192;

const GREETING: &str =
    "Reading piles from the terminal, one a line. Ctrl-C quits; --help says more.\n";

/// Answers each line until the input ends or, away from a terminal, a line is bad.
pub fn answer_standard_input(printer: &mut Printer<impl Write>) -> Result<(), Failure> {
    let mut stdin = io::stdin().lock();
    let at_terminal = stdin.is_terminal();
    if at_terminal {
        let _ = io::stderr().write_all(GREETING.as_bytes());
    }

    let mut buffer = [0; READ_SIZE];
    let mut lines = Lines::default();
    let mut progress = Progress {
        at_terminal,
        ..Progress::default()
    };
    loop {
        let bytes = read_some(&mut stdin, &mut buffer).map_err(Failure::Read)?;
        // A terminal would let us read on, and so ask for another Ctrl-D.
        if bytes.is_empty() {
            break;
        }
        lines.feed(bytes, |line| progress.answer(line, printer))?;
        // The next read may wait on a program that is waiting for these answers.
        printer.flush().map_err(Failure::Write)?;
    }
    // The end of the input ends the last line.
    lines.feed(b"\n", |line| progress.answer(line, printer))?;

    if progress.seen_a_typo {
        return Err(Failure::Typos);
    }
    Ok(())
}

/// Waits for some bytes, and returns none only at the end of the input.
fn read_some<'a>(source: &mut impl Read, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    loop {
        match source.read(buffer) {
            Ok(count) => return Ok(&buffer[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// What a run carries from one line to the next.
#[derive(Default)]
struct Progress {
    at_terminal: bool,
    line_number: u64,
    seen_a_typo: bool,
}

impl Progress {
    fn answer(&mut self, line: &[u8], printer: &mut Printer<impl Write>) -> Result<(), Failure> {
        self.line_number += 1;
        match input::parse_line(line) {
            Ok(Some(stones)) => printer.answer(stones).map_err(Failure::Write),
            Ok(None) => Ok(()),
            Err(cause) => self.refuse(line, &cause, printer),
        }
    }

    /// A bad line ends the run, since a file's later answers would fall out of step.
    /// At a terminal it is only reported, since a person can type it again.
    fn refuse(
        &mut self,
        line: &[u8],
        cause: &str,
        printer: &mut Printer<impl Write>,
    ) -> Result<(), Failure> {
        let failure = Failure::bad_line(self.line_number, line, cause);
        if !self.at_terminal {
            return Err(failure);
        }
        // Pasted lines can come in one read, and the error must not overtake their answers.
        printer.flush().map_err(Failure::Write)?;
        failure.report();
        self.seen_a_typo = true;
        Ok(())
    }
}
