//! The `stone-removal` command: reads piles, and prints the core's answers. The
//! simulation supplies the moves for `--explain` and `--ranges`.

mod args;
mod failure;
mod fresh_table;
mod input;
mod lines;
mod output;
mod standard_input;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::args::Args;
use crate::failure::Failure;
use crate::output::Printer;
use crate::standard_input::answer_standard_input;

fn main() -> ExitCode {
    let result = match Args::from_command_line() {
        Ok(args) => run(&args),
        Err(usage) if usage.use_stderr() => Err(Failure::Usage(usage)),
        Err(help_or_version) => help_or_version.print().map_err(Failure::Write),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(args: &Args) -> Result<(), Failure> {
    let mut printer = Printer::new(io::stdout().lock(), args);
    let result = if args.ranges {
        printer.ranges().map_err(Failure::Write)
    } else if args.piles.is_empty() {
        answer_standard_input(&mut printer)
    } else {
        answer_arguments(&mut printer, &args.piles)
    };
    // The answers before a bad line are still owed.
    printer.flush().map_err(Failure::Write)?;
    result
}

fn answer_arguments(printer: &mut Printer<impl Write>, piles: &[u64]) -> Result<(), Failure> {
    for &stones in piles {
        printer.answer(stones).map_err(Failure::Write)?;
    }
    Ok(())
}
