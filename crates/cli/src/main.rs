//! The `stone-removal` command: a thin layer over the core and the simulation.

mod args;
mod failure;
mod fresh_table;
mod input;
mod lines;
mod output;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use crate::args::Args;
use crate::failure::Failure;
use crate::lines::Lines;
use crate::output::Printer;

fn main() -> ExitCode {
    let result = match Args::from_command_line() {
        Ok(args) => run(&args),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help_or_version) => help_or_version.print().map_err(Failure::Write),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(args: &Args) -> Result<(), Failure> {
    let mut printer = Printer::new(BufWriter::new(io::stdout().lock()), args);
    let result = if args.ranges {
        printer.ranges().map_err(Failure::Write)
    } else if args.piles.is_empty() {
        answer_standard_input(&mut printer)
    } else {
        let answer = |&stones| printer.answer(stones).map_err(Failure::Write);
        args.piles.iter().try_for_each(answer)
    };
    // The answers before a bad line are still owed.
    printer.flush().map_err(Failure::Write)?;
    result
}

fn answer_standard_input(printer: &mut Printer<impl Write>) -> Result<(), Failure> {
    let mut stdin = io::stdin().lock();
    let at_terminal = stdin.is_terminal();
    if at_terminal {
        let hint = "Reading piles from the terminal, one a line. Ctrl-C quits; --help says more.";
        let _ = writeln!(io::stderr(), "{hint}");
    }
    let (mut lines, mut number, mut result) = (Lines::default(), 0, Ok(()));
    let mut buffer = [0; 8192];
    loop {
        let count = match stdin.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(Failure::Read)?,
        };
        // The end of the input ends the last line.
        let bytes = if count == 0 { b"\n" } else { &buffer[..count] };
        lines.feed(bytes, |line| {
            number += 1;
            match input::parse_line(number, line) {
                Ok(Some(stones)) => printer.answer(stones).map_err(Failure::Write),
                Ok(None) => Ok(()),
                // A person can type the line again. A file's answers would fall out of step.
                Err(typo) if at_terminal => {
                    typo.report();
                    result = Err(Failure::Typos);
                    Ok(())
                }
                Err(bad_line) => Err(bad_line),
            }
        })?;
        // A terminal would let us read on, and so ask for another Ctrl-D.
        if count == 0 {
            return result;
        }
        // The next read may wait on a program that is waiting for these answers.
        printer.flush().map_err(Failure::Write)?;
    }
}
