//! The ways a run fails, and the exit status of each.
//!
//! A closed standard input or output is not among them: Rust's standard library
//! hides it, so the one reads as empty and the other takes every write.

use std::io::ErrorKind::{BrokenPipe, ConnectionReset};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::input::excerpt;

/// Why a run failed.
pub enum Failure {
    /// The arguments were refused.
    Usage(clap::Error),
    /// A line of input holds no pile. The message says which and why.
    BadLine(String),
    /// Lines typed at a terminal were bad, and each has been reported.
    Typos,
    /// Standard input failed.
    Read(io::Error),
    /// Standard output failed.
    Write(io::Error),
}

impl Failure {
    /// The failure that quotes line `number` and gives its `cause`.
    pub fn bad_line(number: u64, line: &[u8], cause: &str) -> Self {
        let text = String::from_utf8_lossy(line);
        // A quote left open keeps the CR of a CRLF in the line.
        let quoted = excerpt(text.trim_end_matches('\r'));
        Self::BadLine(format!("line {number} is '{quoted}': {cause}"))
    }

    /// Gives the cause on standard error and returns the exit status.
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // At a terminal clap prints the error, so that it is in colour. Elsewhere
            // clap would strip the colour, which takes many writes, and parallel runs
            // that share a pipe or a file could split the message.
            Self::Usage(error) if io::stderr().is_terminal() => {
                let _ = error.print();
                return ExitCode::from(2);
            }
            Self::Usage(error) => (2, error.to_string()),
            Self::BadLine(cause) => (2, format!("error: {cause}\n")),
            Self::Typos => return ExitCode::from(2),
            Self::Read(error) => (1, format!("error: cannot read standard input: {error}\n")),
            // The reader has all that it wants, as with `| head`. A reset says the same
            // of a socket, which is what ksh93 and Node use for a pipe.
            Self::Write(error) if matches!(error.kind(), BrokenPipe | ConnectionReset) => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => (1, format!("error: cannot write standard output: {error}\n")),
        };
        // One write, so that a parallel run cannot split the message. Unlike `eprint!`,
        // this does not panic when standard error is full.
        let _ = io::stderr().write_all(message.as_bytes());
        ExitCode::from(status)
    }
}
