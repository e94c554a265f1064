//! The `stone-removal` command: a thin layer over the core and the simulation.

mod args;
mod failure;
mod fresh_table;
mod input;
mod output;

use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use crate::args::Args;
use crate::failure::Failure;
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
    if io::stdin().is_terminal() {
        let hint = "Reading piles from the terminal, one a line. Ctrl-C quits; --help says more.";
        let _ = writeln!(io::stderr(), "{hint}");
    }
    let mut reader = BufReader::new(io::stdin().lock());
    let mut number = 0;
    while let Some(text) = input::read_lines(&mut reader).map_err(Failure::Read)? {
        for line in text.lines() {
            number += 1;
            if let Some(stones) = input::parse_line(number, line)? {
                printer.answer(stones).map_err(Failure::Write)?;
            }
        }
        // The next read may wait on a program that is waiting for these answers.
        printer.flush().map_err(Failure::Write)?;
    }
    Ok(())
}
