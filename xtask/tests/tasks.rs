//! The tasks, run through the real binary.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use assert_cmd::{Command, assert::Assert};
use tempfile::TempDir;

/// A scratch checkout with no table yet, and the place where its table belongs.
fn checkout() -> (TempDir, PathBuf) {
    let root = TempDir::new().unwrap();
    let src = root.path().join("crates/core/src");
    fs::create_dir_all(&src).unwrap();
    (root, src.join("table.rs"))
}

/// The `xtask` binary, found when the test runs so that a copied checkout tests its own.
///
/// If the `CARGO_TARGET_<TRIPLE>_RUNNER` environment variable names an emulator for
/// cross-compiled programs, `cargo_bin` starts the binary through it.
fn command() -> Command {
    Command::cargo_bin("xtask").unwrap()
}

fn xtask(root: &TempDir, args: &[&str]) -> Assert {
    command()
        .env("CARGO_MANIFEST_DIR", root.path().join("xtask"))
        .args(args)
        .assert()
}

#[test]
fn the_committed_table_is_current() {
    command().arg("check").assert().success();
}

#[test]
fn a_missing_table_is_reported_then_written() {
    let (root, table) = checkout();
    xtask(&root, &["check"])
        .code(1)
        .stderr("error: crates/core/src/table.rs is missing: run `cargo xtask`\n");
    assert!(!table.exists());
    xtask(&root, &[]).success();
    xtask(&root, &["check"]).success();
}

#[test]
fn a_damaged_table_is_reported_then_mended() {
    let (root, table) = checkout();
    xtask(&root, &[]).success();
    let good = fs::read_to_string(&table).unwrap();
    let flipped = good.replacen("false,", "true, ", 1);
    let longer = format!("{good}// More.\n");
    for damaged in [flipped.as_bytes(), longer.as_bytes(), b"", b"\xff\0"] {
        fs::write(&table, damaged).unwrap();
        xtask(&root, &["check"]).code(1).stderr(
            "error: crates/core/src/table.rs differs from what the simulation gives: \
             run `cargo xtask`\n",
        );
        assert_eq!(fs::read(&table).unwrap(), damaged);
        xtask(&root, &[]).success();
        assert_eq!(fs::read_to_string(&table).unwrap(), good);
    }
}

#[test]
fn a_current_table_is_left_untouched_whatever_its_line_ends() {
    let (root, table) = checkout();
    xtask(&root, &[]).success();
    let good = fs::read_to_string(&table).unwrap();
    for line_end in ["\n", "\r\n"] {
        fs::write(&table, good.replace('\n', line_end)).unwrap();
        let file = File::options().write(true).open(&table).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        xtask(&root, &["check"]).success();
        xtask(&root, &[]).success();
        let modified = fs::metadata(&table).unwrap().modified().unwrap();
        assert_eq!(modified, SystemTime::UNIX_EPOCH);
    }
}

#[test]
fn a_table_that_cannot_be_read_or_written_is_an_error() {
    let (root, table) = checkout();
    fs::create_dir(table).unwrap();
    for (args, cause) in [(&["check"][..], "cannot read"), (&[], "cannot write")] {
        let run = xtask(&root, args).code(1);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn help_and_unknown_tasks_write_nothing() {
    let (root, table) = checkout();
    for flag in ["--help", "-h"] {
        let run = xtask(&root, &[flag]).success();
        let help = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(help.contains("cargo xtask check"), "{help}");
    }
    xtask(&root, &["chekc"]).code(2);
    xtask(&root, &["check", "twice"]).code(2);
    assert!(!table.exists());
}
