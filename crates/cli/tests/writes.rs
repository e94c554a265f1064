//! How the command's output is cut into writes, which decides whether parallel runs
//! can share a pipe. A datagram socket keeps each write apart, so no race is needed.
//! A unit test in `output.rs` checks that no kind of line is written in pieces.
// Elsewhere, a full datagram socket may fail a write rather than make it wait.
#![cfg(target_os = "linux")]

mod common;

use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;
use std::{iter, thread};

use crate::common::{NOT_DIGITS, program};

/// The most bytes that Linux keeps in one piece, as pipe(7) gives it.
const PIPE_BUF: usize = 4096;

/// Each write to standard output or standard error, in a run that is fed `input`.
fn writes(args: &str, input: &str) -> Vec<String> {
    let (receiver, sender) = UnixDatagram::pair().unwrap();
    let stream = || OwnedFd::from(sender.try_clone().unwrap());
    let mut child = program()
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(stream())
        .stderr(stream())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    thread::spawn(move || {
        // A run that ends early fails its test by what it wrote.
        let _ = stdin.write_all(input.as_bytes());
        drop(stdin);
        child.wait().unwrap();
        // Datagrams have no end of file, so an empty one stands for it.
        sender.send(b"").unwrap();
    });

    let mut buffer = [0; 2 * PIPE_BUF];
    iter::from_fn(|| {
        let length = receiver.recv(&mut buffer).unwrap();
        let text = String::from_utf8_lossy(&buffer[..length]);
        (length > 0).then(|| text.into_owned())
    })
    .collect()
}

#[test]
fn a_write_holds_as_many_lines_as_fit() {
    // These make 4,096 bytes and 4,097, and one more `true` follows them.
    for (wins, losses, expected) in [(812, 6, [4_096, 5]), (811, 7, [4_091, 11])] {
        let input = "12\n".repeat(wins) + &"1\n".repeat(losses) + "12\n";
        let answers = writes("--opening 10 --format bool", &input);
        let lengths: Vec<usize> = answers.iter().map(String::len).collect();
        assert_eq!(lengths, expected);
    }
}

#[test]
fn each_write_fits_a_pipe_and_ends_a_line() {
    // These come in one read, so only a full buffer can part their answers.
    let piles = "12\n".repeat(1_000);
    for (args, input) in [
        ("--opening 10 --format text", piles.as_str()),
        ("--opening 10 --format json", &piles),
        ("--opening 10 --explain", &piles),
        ("--opening 1000 --ranges", ""),
    ] {
        let writes = writes(args, input);
        assert!(writes.len() > 1, "{args}: {writes:?}");
        for write in writes {
            assert!(write.len() <= PIPE_BUF, "{args}: {} bytes", write.len());
            assert!(write.ends_with('\n'), "{args}: {write:?}");
        }
    }
}

#[test]
fn a_bad_line_is_reported_in_one_write() {
    let message = format!("error: line 2 is 'x': {NOT_DIGITS}\n");
    assert_eq!(
        writes("--opening 10", "12\nx\n"),
        ["12: Alice wins\n", &message]
    );
}

#[test]
fn a_bad_argument_is_reported_in_one_write() {
    for args in ["12 x", "--json", "--explain --format json"] {
        let message = writes(args, "");
        assert_eq!(message.len(), 1, "{message:?}");
        assert!(message[0].starts_with("error: "), "{message:?}");
        assert!(message[0].ends_with('\n'), "{message:?}");
        assert!(message[0].len() <= PIPE_BUF, "{message:?}");
    }
}
