//! Runs the real binary and checks how it ends.
#![allow(dead_code, reason = "each test file compiles this and uses a part")]

use std::process::Command;

use assert_cmd::{assert::Assert, prelude::*};

/// The command, behind any `CARGO_TARGET_<TRIPLE>_RUNNER`. It is found at run time:
/// in a copied or moved checkout, a path fixed by a macro would name the original's.
pub fn program() -> Command {
    Command::cargo_bin("stone-removal").unwrap()
}

/// Runs the command with `args`, split at each space.
pub fn run(args: &str) -> Assert {
    program().args(args.split(' ')).assert()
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
