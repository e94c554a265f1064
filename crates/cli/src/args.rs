//! The command line and its help.

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, ValueEnum};
use stone_removal_sim::OPENING;

use crate::input::{self, Fault};

const EXPECTED: &str = "one whole number from 0 to 18446744073709551615";
const FILE_HINT: &str = "; to read a file, use 'stone-removal < FILE'";

const USAGE: &str = "\
stone-removal [--opening N] [--format FORMAT] [PILE]...
       stone-removal [--opening N] [--format text] --explain [PILE]...
       stone-removal [--opening N] [--format text] --ranges";

const AFTER_HELP: &str = "\
Examples:
  stone-removal 12 1                     Who wins on these piles?
  stone-removal --explain 30             Why?
  stone-removal --opening 7 --ranges     The whole pattern, for another opening
  seq 50 | stone-removal --format bool   Answers as the problem's judge has them

Exit status:
  0  Every pile was answered, or the reader closed the pipe
  1  Reading or writing failed
  2  Bad input or usage";

/// What the user asked for.
#[derive(Parser)]
#[command(name = "stone-removal", version, override_usage = USAGE, after_help = AFTER_HELP)]
// The last of a repeated flag wins, so that a user can override one in an alias.
#[command(args_override_self = true)]
#[command(about = format!("\
Who wins the Stone Removal Game?

Alice opens by taking {OPENING} stones from a pile. The players then alternate, each
taking one stone fewer than the last move. A move takes at least one stone, and
whoever cannot move loses."))]
pub struct Args {
    /// Stones in a pile. With none, reads standard input, one pile a line
    #[arg(value_name = "PILE", value_parser = number(FILE_HINT), allow_negative_numbers = true)]
    pub piles: Vec<u64>,

    /// Stones that Alice takes first
    #[arg(long, value_name = "N", default_value_t = OPENING)]
    #[arg(value_parser = number(""), allow_negative_numbers = true)]
    pub opening: u64,

    /// Print answers as text, bool or json
    ///
    /// text  The pile and its winner
    /// bool  Whether Alice wins: true or false
    /// json  One object a line, with the moves made and the stones left
    #[arg(long, default_value = "text", verbatim_doc_comment)]
    // Clap's own list would take `-h` past 80 columns.
    #[arg(hide_possible_values = true)]
    pub format: Format,

    /// Show each game move by move (text format only)
    #[arg(long)]
    pub explain: bool,

    /// Show who wins on each range of piles (text format only)
    #[arg(long, conflicts_with_all = ["piles", "explain"])]
    pub ranges: bool,
}

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// `12: Alice wins`
    Text,
    /// `true`
    Bool,
    /// `{"stones":12,...}`
    Json,
}

impl Args {
    /// Parses the arguments. As in clap, help and the version come as errors.
    pub fn from_command_line() -> Result<Self, clap::Error> {
        let args = Self::try_parse().map_err(reword)?;
        for (flag, given) in [("--explain", args.explain), ("--ranges", args.ranges)] {
            if given && args.format != Format::Text {
                let message = format!("'{flag}' goes with '--format text' only");
                return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
            }
        }
        Ok(args)
    }
}

/// Clap's parser for a number. It takes any bytes, so that an argument that is not
/// UTF-8 gets the same message as other bad text.
fn number(hint: &'static str) -> impl TypedValueParser<Value = u64> {
    OsStringValueParser::new().try_map(move |argument| {
        let text = argument.to_string_lossy();
        parse_argument(&text, hint)
    })
}

/// Reads an argument as a line is read, but refuses a blank one, which is likely an
/// unset shell variable. `hint` is added for text that is not plain digits.
fn parse_argument(text: &str, hint: &str) -> Result<u64, String> {
    match input::parse(text) {
        Ok(Some(number)) => Ok(number),
        Ok(None) => Err(format!("it is blank; expected {EXPECTED}")),
        Err(Fault::TooLarge) => Err(format!("it is too large; expected {EXPECTED}")),
        Err(Fault::Ambiguous(cause)) => Err(cause.to_owned()),
        Err(Fault::NotDigits) => Err(format!("it is not plain digits; expected {EXPECTED}{hint}")),
    }
}

/// Clap quotes a bad argument raw, control codes and all. It also advises passing
/// an unknown flag after `--`, where it would only fail again.
fn reword(mut error: clap::Error) -> clap::Error {
    error.remove(ContextKind::Suggested);
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(input::excerpt(text)));
        }
    }
    if took_a_number_for_a_flag(&error) {
        let tip = format!("a pile or an opening is {EXPECTED}, in plain digits");
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    error
}

/// Clap reads `-1,000` and `-.5` as runs of short flags, and quotes only the first
/// of each: `-1` and `-.`.
fn took_a_number_for_a_flag(error: &clap::Error) -> bool {
    let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg) else {
        return false;
    };
    flag.strip_prefix('-')
        .is_some_and(|name| name.starts_with(|c: char| c.is_numeric() || c == '.'))
}
