//! Runs the real binary and checks how it ends.
#![allow(dead_code, reason = "each test file compiles this and uses a part")]

use std::process::Command;

use assert_cmd::{assert::Assert, prelude::*};

/// What a line is told if it holds no whole number.
pub const NOT_DIGITS: &str = "it is not plain digits; \
    write one whole number a line, with no heading and no second column";

/// What a line or an argument such as `12.000` is told.
pub const THOUSANDS: &str = "its '.000' may mark thousands; write the number in plain digits";

/// What a line or an argument such as `1e+05` is told.
pub const ROUNDED: &str =
    "its exponent leaves out digits, so it may be rounded; write the number in plain digits";

/// The `stone-removal` binary, ready for its arguments.
///
/// A cross-compiled binary needs an emulator to start it. `cargo_bin` uses the one
/// that the `CARGO_TARGET_<TRIPLE>_RUNNER` environment variable names, if it is set.
///
/// This calls the function `cargo_bin`, which finds the binary when the test runs. The
/// macro fixes the path at build time, so a copied checkout could test the original.
pub fn program() -> Command {
    let mut command = Command::cargo_bin("stone-removal").unwrap();
    // Forced colour would put codes in the help, and a test would count them in its
    // width. This outranks `CLICOLOR_FORCE`.
    command.env("NO_COLOR", "1");
    command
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
    let refused = run.code(2).stdout(answers);
    let stderr = refused.get_output().stderr.clone();
    String::from_utf8(stderr).unwrap()
}
