//! How the command behaves when its pipes and files stall, close or fail.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Arguments for the problem's game, whatever opening a fork has.
const TEN: &str = "--opening 10";
/// Arguments for a game of six billion moves.
const ENDLESS: &str = "--opening 6000000000";

fn command(args: &str) -> Command {
    let mut command = common::program();
    command.args(args.split_whitespace()).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Reads one line and closes the pipe. The limit turns a hang into a failure.
fn first_line(pipe: Option<impl Read + Send + 'static>, child: &mut Child) -> String {
    let pipe = BufReader::new(pipe.unwrap());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.lines().next()));
    let line = receiver.recv_timeout(Duration::from_secs(60));
    let line = line.inspect_err(|_| child.kill().unwrap());
    line.expect("no output came").unwrap().unwrap()
}

fn first_answer(child: &mut Child) -> String {
    first_line(child.stdout.take(), child)
}

fn assert_ends(child: Child, status: i32, stderr: &str) {
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), stderr);
    assert_eq!(output.status.code(), Some(status));
}

#[test]
fn a_program_that_waits_gets_its_answer() {
    // Nothing holds the answer back: a blank line, half a line, or an LF that may yet come.
    for input in ["12\n", "12\n\n", "12\n1", "12\r"] {
        let mut child = command(TEN).spawn().unwrap();
        write!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
        assert_eq!(first_answer(&mut child), "12: Alice wins");
        assert_ends(child, 0, "");
    }
}

#[test]
fn a_crlf_split_between_two_reads_counts_once() {
    let mut child = command(TEN).spawn().unwrap();
    write!(child.stdin.as_ref().unwrap(), "12\r").unwrap();
    assert_eq!(first_answer(&mut child), "12: Alice wins");
    write!(child.stdin.as_ref().unwrap(), "\nx").unwrap();
    let cause = "error: line 2 is 'x': it is not plain digits; write one whole number a line\n";
    assert_ends(child, 2, cause);
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_it_quietly() {
    for (args, start) in [
        ("--ranges", "0-5999999999: Bob wins"),
        ("--explain 18446744073709551615", "turn"),
    ] {
        let mut child = command(&format!("{ENDLESS} {args}")).spawn().unwrap();
        assert!(first_answer(&mut child).trim_start().starts_with(start));
        assert_ends(child, 0, "");
    }
}

/// These need `/dev/full`, `/dev/zero` and `/proc`, and Linux's words for each error.
#[cfg(target_os = "linux")]
mod devices {
    use std::fs::{self, File};
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    const NO_SPACE: &str =
        "error: cannot write standard output: No space left on device (os error 28)\n";

    fn full() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    #[test]
    fn a_full_disk_ends_the_run() {
        for args in ["12", "--help", "--version", &format!("{ENDLESS} --ranges")] {
            assert_ends(command(args).stdout(full()).spawn().unwrap(), 1, NO_SPACE);
        }
        // The lost answer came first, so it outranks the bad line.
        let child = command("").stdout(full()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(b"12\nx\n").unwrap();
        assert_ends(child, 1, NO_SPACE);
    }

    #[test]
    fn a_full_disk_ends_the_run_while_the_input_stays_open() {
        let mut child = command("").stdout(full()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(b"12\n").unwrap();
        assert_eq!(first_line(child.stderr.take(), &mut child) + "\n", NO_SPACE);
        assert_ends(child, 1, "");
    }

    #[test]
    fn an_interrupted_read_is_retried() {
        // Stopping a process interrupts its read of a socket that has a timeout.
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        let timeout = Duration::from_secs(600);
        theirs.set_read_timeout(Some(timeout)).unwrap();
        let mut child = command(TEN).stdin(OwnedFd::from(theirs)).spawn().unwrap();
        let pid = Pid::from_raw(child.id().try_into().unwrap());
        let stat = || fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
        // Each signal waits until the command sleeps (S) or has stopped (T), or is dead (Z).
        for (state, signal) in [(") S", Signal::SIGSTOP), (") T", Signal::SIGCONT)] {
            while !stat().contains(state) && !stat().contains(") Z") {
                thread::yield_now();
            }
            kill(pid, signal).unwrap();
        }
        ours.write_all(b"12\n").unwrap();
        assert_eq!(first_answer(&mut child), "12: Alice wins");
        drop(ours);
        assert_ends(child, 0, "");
    }

    #[test]
    fn a_directory_is_a_failed_read() {
        let child = command("").stdin(File::open("/").unwrap()).spawn().unwrap();
        let cause = "error: cannot read standard input: Is a directory (os error 21)\n";
        assert_ends(child, 1, cause);
    }

    #[test]
    fn a_full_standard_error_changes_no_status() {
        for (args, input, status) in [("x", "/", 2), ("", "/", 1), ("", "/dev/zero", 2)] {
            let input = File::open(input).unwrap();
            let child = command(args).stdin(input).stderr(full()).spawn().unwrap();
            assert_ends(child, status, "");
        }
    }
}
