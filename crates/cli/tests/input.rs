//! What the command accepts as a pile, and what it says of the rest.
//! Tests name their opening, so that they hold in a fork with another.

mod common;

use assert_cmd::{Command, assert::Assert};

use crate::common::{prints, program, refusal, run};

const NOT_DIGITS: &str = "it is not plain digits; write one whole number a line";
const NOT_UTF_8: &str = "it is not UTF-8; save the file as UTF-8 text";
const TOO_LARGE: &str = "it is too large; use at most 18446744073709551615";
const TOO_LONG: &str = "it is longer than 1024 bytes; put one number on each line";

fn feed(input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::from_std(program());
    command.arg("--opening=10").write_stdin(input).assert()
}

/// Checks that `line` stops a run after the answers before it, for `cause` alone.
fn stops_the_run(line: impl AsRef<[u8]>, cause: &str) {
    let input = [b"12\n\n", line.as_ref(), b"\n19\n"].concat();
    let message = refusal(feed(input), "12: Alice wins\n");
    assert!(message.starts_with("error: line 3 is '"), "{message}");
    assert!(message.ends_with(&format!("': {cause}\n")), "{message}");
    assert!(message.len() < 200, "{message}");
}

#[test]
fn reads_lines_as_people_save_them() {
    let longest = format!("{:01024}\r\n{:01024}", 12, 19);
    for input in [
        "12\n19",
        "12\r19\r",
        "12\r\r\n19\n\r",
        "12.0\n\"\"\n\"19.0\",\n",
        "\u{feff}12\r\n\u{feff}19\r\n",
        "\n \t12\u{a0}\n\n\u{a0}19 \n \n",
        "\u{feff}\"12\"\n\"\"\n\" 19 \",\r\n",
        // What sed or awk makes of a CRLF file, and a quoted file with CR line ends.
        "\"12\r\"\n\"\r\"\n\"\r19\r\",\r\n",
        "\"12\"\r\"19\"\r",
        "12,\n,\n19;\n",
        "12,,\n19 ; \n",
        "+12\n0019\n",
        &longest,
    ] {
        prints(feed(input), "12: Alice wins\n19: Bob wins\n");
    }
    prints(feed(""), "");
    let largest = feed("18446744073709551615.0");
    prints(largest, "18446744073709551615: Bob wins\n");
    let arguments = run("--opening=10 \"12\" 19.0,\r");
    prints(arguments, "12: Alice wins\n19: Bob wins\n");
}

#[test]
fn a_bad_line_is_told_its_one_cause() {
    let numbers = [
        "-5", "1e3", "12.000", "12.00", "12.5", "12.", ".0", "12.0.0", "1.2E+01",
    ];
    let lists = ["1,000", "1 000", "12;19", "12\t19", ",12"];
    let quotes = ["\"12", "\"12\n\"", "\"12\r19\""];
    let words = ["pile", "12\0", "\u{fffd}", "99999999999999999999999e-22"];
    for line in [&numbers[..], &lists, &quotes, &words].concat() {
        stops_the_run(line, NOT_DIGITS);
    }
    stops_the_run("18446744073709551616", TOO_LARGE);
    stops_the_run("+18446744073709551616.0", TOO_LARGE);
    stops_the_run(b"12\xa0", NOT_UTF_8);
    stops_the_run(b"12\xff", NOT_UTF_8);
    stops_the_run(format!("{:01025}", 12), TOO_LONG);
    stops_the_run(" ".repeat(100_000), TOO_LONG);
    // 1,025 bytes in 530 characters, and a line that the limit cuts inside a character.
    let padded = |wide| " ".repeat(32) + &"\u{a0}".repeat(wide) + "012";
    stops_the_run(padded(495), TOO_LONG);
    stops_the_run(padded(600), TOO_LONG);
}

#[test]
fn only_non_digits_on_the_first_line_may_be_a_heading() {
    let heading = format!("error: line 1 is 'pile': {NOT_DIGITS}, and remove any heading\n");
    assert_eq!(refusal(feed("pile\n12\n"), ""), heading);
    let utf_16 = format!("error: line 1 is '\u{fffd}\u{fffd}7\\0': {NOT_UTF_8}\n");
    assert_eq!(refusal(feed(b"\xff\xfe7\0\r\0\n\0"), ""), utf_16);
}

#[test]
fn an_open_quote_is_refused_alike_before_lf_and_crlf() {
    for input in ["\n\"12\n19\n", "\r\n\"12\r\n19\r\n"] {
        let message = format!("error: line 2 is '\\\"12': {NOT_DIGITS}\n");
        assert_eq!(refusal(feed(input), ""), message);
    }
}

#[test]
fn lines_are_whole_and_counted_across_reads() {
    // The pattern's length is odd, so reads end at every place in it.
    let run = feed("12\r\n1\r\r\"1\r\r\"\n".repeat(20_000) + "x").code(2);
    let run = run.stderr(format!("error: line 80001 is 'x': {NOT_DIGITS}\n"));
    // Not `Assert::stdout`, which on a failure takes minutes to diff so many lines.
    let answers = "12: Alice wins\n1: Bob wins\n1: Bob wins\n".repeat(20_000);
    let right = run.get_output().stdout == answers.as_bytes();
    assert!(right, "an answer was lost, added or changed");
}

#[test]
fn a_longest_line_may_end_on_the_edge_of_a_read() {
    // A read is 8,192 bytes, so it ends after, inside and before this CRLF.
    for blank_lines in 7_166..=7_168 {
        let input = format!("{}{:01024}\r\n", "\n".repeat(blank_lines), 12);
        prints(feed(input), "12: Alice wins\n");
    }
}

#[test]
fn a_bad_argument_gets_only_the_advice_that_fits() {
    let range = "one whole number from 0 to 18446744073709551615";
    let digits = format!("it is not plain digits; expected {range}");
    let file = format!("{digits}; to read a file, use 'stone-removal < FILE'");
    let tip = format!("tip: a pile or an opening is {range}, in plain digits");
    for (cases, ending) in [
        ("piles.txt|2024.csv|-", file.as_str()),
        ("1,000|1e3|1.5|12 -5|--opening -5|--opening x", &digits),
        ("|18446744073709551616", &format!("': expected {range}")),
        ("-1,000|-.5|--opening -1,000", &tip),
        (
            "--json 12|12 --json=1",
            "unexpected argument '--json' found",
        ),
        ("-v|-o 7 12|-e|-?|--2nd", "' found"),
        ("--formt json", "a similar argument exists: '--format'"),
    ] {
        for args in cases.split('|') {
            let message = refusal(run(args), "");
            // Clap closes a message with the usage or with "For more information".
            let ends = |close| message.contains(&format!("{ending}\n\n{close}"));
            assert!(ends("Usage:") || ends("For more"), "{args}: {message}");
        }
    }
}

#[test]
fn quoted_input_is_escaped_and_cut_short() {
    let message = refusal(feed("é".repeat(33)), "");
    assert!(message.contains(&format!("'{}...'", "é".repeat(32))));
    let code = format!("error: line 1 is '\\u{{1b}}[2J': {NOT_DIGITS}, and remove any heading\n");
    assert_eq!(refusal(feed("\x1b[2J\r\n"), ""), code);
    for args in ["a\nb", "--a\nb", "--format a\nb", "--explain=a\nb"] {
        let message = refusal(run(args), "");
        assert!(message.contains("a\\nb"), "{message}");
        assert!(!message.contains("a\nb"), "{message}");
    }
}
