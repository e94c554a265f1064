//! How the command behaves when its pipes and files stall, close or fail.

mod common;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::NOT_DIGITS;

/// Arguments for the problem's game, whatever opening a fork has.
const TEN: &str = "--opening 10";
/// Arguments for a game of six billion moves.
const ENDLESS: &str = "--opening 6000000000";

/// The command, with a pipe for each of its three streams.
fn command(args: &str) -> Command {
    let mut command = common::program();
    command
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Writes `text` to the child's input, which stays open.
fn send(child: &mut Child, text: &str) {
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(text.as_bytes()).unwrap();
}

/// Runs `read`, which waits on `child`. A time limit turns a hang into a failure.
fn without_hanging(child: &mut Child, read: impl FnOnce() -> String + Send + 'static) -> String {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    match receiver.recv_timeout(Duration::from_secs(60)) {
        Ok(text) => text,
        Err(error) => {
            child.kill().unwrap();
            panic!("the output did not come: {error}");
        }
    }
}

/// Reads one line of the child's output, and closes that pipe.
fn first_line(child: &mut Child) -> String {
    let stdout = child.stdout.take().unwrap();
    let mut lines = BufReader::new(stdout).lines();
    without_hanging(child, move || {
        let line = lines.next().expect("the output is empty");
        line.unwrap()
    })
}

/// Closes the child's input, then checks its exit status and its standard error.
fn assert_ends(mut child: Child, status: i32, stderr: &str) {
    drop(child.stdin.take());
    // Standard error ends only when the command does.
    let pipe = child.stderr.take().unwrap();
    let message = without_hanging(&mut child, || io::read_to_string(pipe).unwrap());
    assert_eq!(message, stderr);
    assert_eq!(child.wait().unwrap().code(), Some(status));
}

#[test]
fn a_program_that_waits_gets_its_answer() {
    // Nothing holds the answer back: a blank line, half a line, or an LF that may yet come.
    for input in ["12\n", "12\n\n", "12\n1", "12\r"] {
        let mut child = command(TEN).spawn().unwrap();
        send(&mut child, input);
        assert_eq!(first_line(&mut child), "12: Alice wins");
        assert_ends(child, 0, "");
    }
}

#[test]
fn a_crlf_split_between_two_reads_counts_once() {
    let mut child = command(TEN).spawn().unwrap();
    send(&mut child, "12\r");
    assert_eq!(first_line(&mut child), "12: Alice wins");

    send(&mut child, "\nx");
    assert_ends(child, 2, &format!("error: line 2 is 'x': {NOT_DIGITS}\n"));
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_it_quietly() {
    for (flags, start) in [
        ("--ranges", "0-5999999999: Bob wins"),
        ("--explain 18446744073709551615", "turn"),
    ] {
        let args = format!("{ENDLESS} {flags}");
        let mut child = command(&args).spawn().unwrap();

        let line = first_line(&mut child);
        assert!(line.trim_start().starts_with(start), "{line}");
        assert_ends(child, 0, "");
    }
}

/// These need `/dev/full`, `/dev/zero` and `/proc`, and Linux's words for each error.
#[cfg(target_os = "linux")]
mod devices {
    use std::fs::{self, File};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    const NO_SPACE: &str =
        "error: cannot write standard output: No space left on device (os error 28)\n";

    // The states of a process, as `/proc/PID/stat` gives them after its name.
    const ASLEEP: &str = ") S";
    const STOPPED: &str = ") T";
    const DEAD: &str = ") Z";

    fn full_disk() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    fn wait_until(pid: Pid, state: &str) {
        loop {
            let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
            if stat.contains(state) {
                return;
            }
            assert!(!stat.contains(DEAD), "the command ended early");
            thread::yield_now();
        }
    }

    #[test]
    fn a_full_disk_ends_the_run() {
        let endless_ranges = format!("{ENDLESS} --ranges");
        for args in ["12", "--help", "--version", &endless_ranges] {
            let child = command(args).stdout(full_disk()).spawn().unwrap();
            assert_ends(child, 1, NO_SPACE);
        }
    }

    #[test]
    fn a_lost_answer_outranks_a_later_bad_line() {
        let mut child = command("").stdout(full_disk()).spawn().unwrap();
        send(&mut child, "12\nx\n");
        assert_ends(child, 1, NO_SPACE);
    }

    #[test]
    fn a_full_disk_ends_the_run_while_the_input_stays_open() {
        let mut child = command("").stdout(full_disk()).spawn().unwrap();
        send(&mut child, "12\n");

        // Taken out of the child, the input is one that `assert_ends` cannot close.
        let _open_input = child.stdin.take();
        assert_ends(child, 1, NO_SPACE);
    }

    #[test]
    fn an_interrupted_read_is_retried() {
        // Stopping a process interrupts its read of a socket that has a timeout.
        let (mut writer, reader) = UnixStream::pair().unwrap();
        reader
            .set_read_timeout(Some(Duration::from_secs(600)))
            .unwrap();
        let mut child = command(TEN).stdin(OwnedFd::from(reader)).spawn().unwrap();
        let pid = Pid::from_raw(child.id().try_into().unwrap());

        wait_until(pid, ASLEEP);
        kill(pid, Signal::SIGSTOP).unwrap();
        wait_until(pid, STOPPED);
        kill(pid, Signal::SIGCONT).unwrap();

        writer.write_all(b"12\n").unwrap();
        assert_eq!(first_line(&mut child), "12: Alice wins");
        drop(writer);
        assert_ends(child, 0, "");
    }

    #[test]
    fn a_reset_on_a_write_ends_the_run_quietly() {
        // Only a write that is waiting gets the reset, so the socket starts full.
        let (mut writer, reader) = UnixStream::pair().unwrap();
        writer.set_nonblocking(true).unwrap();
        while writer.write(b"unread").is_ok() {}
        writer.set_nonblocking(false).unwrap();
        let child = command("12").stdout(OwnedFd::from(writer)).spawn().unwrap();

        wait_until(Pid::from_raw(child.id().try_into().unwrap()), ASLEEP);
        drop(reader);
        assert_ends(child, 0, "");
    }

    #[test]
    fn a_reset_on_a_read_is_a_failure() {
        // Closing one end with bytes unread resets the other.
        let (peer, mut input) = UnixStream::pair().unwrap();
        input.write_all(b"unread").unwrap();
        drop(peer);
        let child = command("").stdin(OwnedFd::from(input)).spawn().unwrap();
        assert_ends(
            child,
            1,
            "error: cannot read standard input: Connection reset by peer (os error 104)\n",
        );
    }

    #[test]
    fn a_directory_is_a_failed_read() {
        let directory = File::open("/").unwrap();
        let child = command("").stdin(directory).spawn().unwrap();
        assert_ends(
            child,
            1,
            "error: cannot read standard input: Is a directory (os error 21)\n",
        );
    }

    #[test]
    fn a_full_standard_error_changes_no_status() {
        let bad_argument = ("x", "/dev/null", 2);
        let failed_read = ("", "/", 1);
        let bad_line = ("", "/dev/zero", 2);
        for (args, path, expected) in [bad_argument, failed_read, bad_line] {
            let input = File::open(path).unwrap();
            let mut child = command(args)
                .stdin(input)
                .stderr(full_disk())
                .spawn()
                .unwrap();
            let stdout = child.stdout.take().unwrap();
            without_hanging(&mut child, || io::read_to_string(stdout).unwrap());
            let status = child.wait().unwrap();
            assert_eq!(status.code(), Some(expected), "{args} < {path}");
        }
    }
}
