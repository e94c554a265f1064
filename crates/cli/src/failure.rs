//! The ways a run ends early, and the exit status of each.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Why a run ended early.
pub enum Failure {
    /// A line of input holds no pile. The message says which and why.
    BadLine(String),
    /// Standard input failed.
    Read(io::Error),
    /// Standard output failed.
    Write(io::Error),
}

impl Failure {
    /// Gives the cause on standard error and returns the exit status.
    pub fn report(self) -> ExitCode {
        let (status, cause) = match self {
            Self::BadLine(message) => (2, message),
            Self::Read(error) => (1, format!("cannot read standard input: {error}")),
            // The reader has all that it wants, as with `| head`.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => (1, format!("cannot write standard output: {error}")),
        };
        // Unlike `eprintln!`, this does not panic when standard error is full.
        let _ = writeln!(io::stderr(), "error: {cause}");
        ExitCode::from(status)
    }
}
