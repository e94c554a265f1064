//! Runs the real binary and checks how it ends.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};

/// Runs the command with `args`, split at each space.
pub fn run(args: &str) -> Assert {
    let args = args.split(' ');
    cargo_bin_cmd!("stone-removal").args(args).assert()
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
