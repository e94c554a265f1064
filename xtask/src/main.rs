//! Installs or checks the table that `build.rs` rendered.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

const RENDERED: &str = include_str!(concat!(env!("OUT_DIR"), "/table.rs"));
const TABLE: &str = "crates/core/src/table.rs";
const HELP: &str = "\
Keeps the core's table in step with the simulation.

Tasks:
  cargo xtask          Write the table, unless it is current
  cargo xtask check    Write nothing; fail if the table is missing or differs
  cargo xtask --help   Show this list";

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let result = match args.as_slice() {
        [] => install(),
        [task] if task == "check" => check(),
        [task] if task == "--help" || task == "-h" => Ok(HELP.to_owned()),
        _ => return fail(2, &format!("unknown task {args:?}\n\n{HELP}")),
    };
    match result {
        Ok(report) => {
            // The work is done, whether or not anyone reads the report.
            let _ = writeln!(io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(message) => fail(1, &message),
    }
}

fn fail(status: u8, message: &str) -> ExitCode {
    // `writeln!` would send this in three writes, which other output could split.
    let _ = io::stderr().write_all(format!("error: {message}\n").as_bytes());
    ExitCode::from(status)
}

fn install() -> Result<String, String> {
    // Rewriting a current file would make Cargo rebuild all that depends on it.
    if let Ok(report) = check() {
        return Ok(report);
    }
    match fs::write(table_path()?, RENDERED) {
        Ok(()) => Ok(format!("wrote {TABLE}")),
        Err(error) => Err(format!("cannot write {TABLE}: {error}")),
    }
}

fn check() -> Result<String, String> {
    let fault = match fs::read(table_path()?) {
        Ok(bytes) if is_current(&bytes) => return Ok(format!("{TABLE} is current")),
        Ok(_) => "differs from what the simulation gives",
        Err(error) if error.kind() == ErrorKind::NotFound => "is missing",
        Err(error) => return Err(format!("cannot read {TABLE}: {error}")),
    };
    Err(format!("{TABLE} {fault}: run `cargo xtask`"))
}

fn is_current(table: &[u8]) -> bool {
    // An editor may have given the file CRLF line ends.
    let text = String::from_utf8_lossy(table).replace("\r\n", "\n");
    text == RENDERED
}

fn table_path() -> Result<PathBuf, String> {
    // Read at run time: `env!` could point a copied checkout at the original.
    let xtask = env::var_os("CARGO_MANIFEST_DIR")
        .ok_or("CARGO_MANIFEST_DIR is not set: run this as `cargo xtask`")?;
    Ok(Path::new(&xtask).with_file_name(TABLE))
}
