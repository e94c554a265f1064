//! How the command treats a person at a terminal.
#![cfg(unix)]

mod common;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::sync::Mutex;

use nix::pty::{OpenptyResult, openpty};

use crate::common::NOT_DIGITS;

fn open_terminal() -> OpenptyResult {
    // On macOS, `openpty` is reported to fail when threads call it at once.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _held = ONE_AT_A_TIME.lock();
    openpty(None, None).expect("these tests need a pseudo-terminal: on Linux, mount /dev/pts")
}

/// Types `keys` and Ctrl-D, and returns the exit status and the lines after the
/// greeting, with answers and errors in the order that they were written.
fn type_in(keys: &str) -> (Option<i32>, Vec<String>) {
    let terminal = open_terminal();
    let (screen, writer) = UnixStream::pair().unwrap();
    let mut child = common::program()
        .arg("--opening=10")
        .stdin(terminal.slave)
        .stdout(OwnedFd::from(writer.try_clone().unwrap()))
        .stderr(OwnedFd::from(writer))
        .spawn()
        .unwrap();
    // A command that reads past the Ctrl-D answers 54, rather than hang the test.
    let mut keyboard = File::from(terminal.master);
    write!(keyboard, "{keys}\x0454\n\x04\x04").unwrap();

    let text = io::read_to_string(screen).unwrap();
    assert!(
        text.starts_with("Reading piles from the terminal"),
        "{text}"
    );
    let lines = text.lines().skip(1).map(String::from).collect();
    let status = child.wait().unwrap();
    (status.code(), lines)
}

#[test]
fn a_typo_is_reported_and_the_run_goes_on() {
    let (status, lines) = type_in("12\n1w\n19\nstones\n");
    assert_eq!(
        lines,
        [
            "12: Alice wins",
            &format!("error: line 2 is '1w': {NOT_DIGITS}"),
            "19: Bob wins",
            &format!("error: line 4 is 'stones': {NOT_DIGITS}"),
        ]
    );
    assert_eq!(status, Some(2));
}

#[test]
fn an_error_does_not_overtake_the_answers_before_it() {
    // Ctrl-V keeps the terminal from sending a line on at its LF. So all three lines
    // arrive in one read, as they do when they are pasted along with the command.
    let (status, lines) = type_in("12\x16\nx\x16\n1\n");
    let error = format!("error: line 2 is 'x': {NOT_DIGITS}");
    assert_eq!(lines, ["12: Alice wins", &error, "1: Bob wins"]);
    assert_eq!(status, Some(2));
}

#[test]
fn no_part_of_a_long_line_is_a_pile() {
    // Ctrl-D sends a line on in parts, as some terminals hold only 1,024 bytes.
    let zeros = format!("{:0600}\x04", 0).repeat(3);
    let (status, lines) = type_in(&format!("{zeros}12\n19\n"));
    assert!(lines[0].contains("longer than 1024 bytes"), "{lines:?}");
    assert_eq!(lines[1..], ["19: Bob wins"]);
    assert_eq!(status, Some(2));
}

#[test]
fn two_ctrl_ds_end_a_line_with_no_enter() {
    let (status, lines) = type_in("12\x04");
    assert_eq!(lines, ["12: Alice wins"]);
    assert_eq!(status, Some(0));
}

#[test]
fn a_terminal_that_only_shows_the_output_changes_nothing() {
    let terminal = open_terminal();
    let child = common::program()
        .stdin(Stdio::piped())
        .stdout(terminal.slave)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.as_ref().unwrap();
    stdin.write_all(b"x\ny\n").unwrap();

    // No greeting comes, and the first bad line ends the run.
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.starts_with("error: line 1 is 'x'"), "{stderr}");
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
}

#[test]
fn a_usage_error_is_in_colour() {
    let terminal = open_terminal();
    let mut child = common::program()
        .arg("x")
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR")
        .env_remove("CLICOLOR_FORCE")
        .env("TERM", "xterm")
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();

    let mut screen = BufReader::new(File::from(terminal.master));
    let mut line = String::new();
    screen.read_line(&mut line).unwrap();
    assert!(line.starts_with("\x1b["), "no colour code: {line:?}");
    assert!(line.contains("it is not plain digits"), "{line:?}");
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
