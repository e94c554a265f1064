//! Runs the real binary and checks how it ends.
#![allow(dead_code, reason = "each test file compiles this and uses a part")]

use std::path::PathBuf;

use assert_cmd::{Command, assert::Assert, cargo::cargo_bin};

/// The command's binary, found at run time. Cargo does not rebuild the tests of a
/// copied or moved checkout, so a path fixed by a macro would name the original's.
pub fn program() -> PathBuf {
    cargo_bin("stone-removal")
}

/// Runs the command with `args`, split at each space.
pub fn run(args: &str) -> Assert {
    Command::new(program()).args(args.split(' ')).assert()
}

/// Checks for success, with `expected` as the only output.
pub fn prints(run: Assert, expected: &'static str) {
    run.success().stdout(expected).stderr("");
}

/// Checks for exit status 2 after `answers`, and returns the message.
pub fn refusal(run: Assert, answers: &'static str) -> String {
    let run = run.code(2).stdout(answers);
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}
