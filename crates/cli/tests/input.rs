//! Which lines of input the command accepts as piles, and what it says of the rest.
//! Tests name their opening, so that they hold in a fork with another.

mod common;

use assert_cmd::{Command, assert::Assert};

use crate::common::{NOT_DIGITS, ROUNDED, THOUSANDS, prints, program, refusal};

const NOT_UTF_8: &str = "it is not UTF-8; save the file as UTF-8 text";
const TOO_LARGE: &str = "it is too large; use at most 18446744073709551615";
const TOO_LONG: &str = "it is longer than 1024 bytes; put one number on each line";

fn feed(input: impl Into<Vec<u8>>) -> Assert {
    Command::from_std(program())
        .arg("--opening=10")
        .write_stdin(input)
        .assert()
}

/// Checks that `message` refuses line `number`, for `cause` alone.
fn assert_blames(message: &str, number: u64, cause: &str) {
    let start = format!("error: line {number} is '");
    let end = format!("': {cause}\n");
    assert!(message.starts_with(&start), "{message}");
    assert!(message.ends_with(&end), "{message}");
}

/// Checks that `line` stops a run after any answers before it, for `cause` alone.
fn stops_the_run(line: impl AsRef<[u8]>, cause: &str) {
    for (before, answers, number) in [("", "", 1), ("12\n\n", "12: Alice wins\n", 3)] {
        let input = [before.as_bytes(), line.as_ref(), b"\n19\n"].concat();
        let message = refusal(feed(input), answers);
        assert_blames(&message, number, cause);
        assert!(message.len() < 200, "{message}");
    }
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
        "\"12\u{a0}\"\n\"\u{a0}\"\n\"\u{a0}19\"\n",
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
    prints(
        feed("18446744073709551615.0"),
        "18446744073709551615: Bob wins\n",
    );
}

#[test]
fn a_whole_number_is_read_if_all_its_digits_are_written() {
    for (line, answer) in [
        ("12.00", "12: Alice wins\n"),
        ("12.0000", "12: Alice wins\n"),
        ("12.000000", "12: Alice wins\n"),
        ("12.", "12: Alice wins\n"),
        ("000000000000000000012.00", "12: Alice wins\n"),
        ("1.200000000000000000e+01", "12: Alice wins\n"),
        ("1.2E+01", "12: Alice wins\n"),
        ("+1.2e1", "12: Alice wins\n"),
        (".120E+02", "12: Alice wins\n"),
        ("120.0e-1", "12: Alice wins\n"),
        ("12e0", "12: Alice wins\n"),
        ("\"1.90E+01\",", "19: Bob wins\n"),
        ("0E-9", "0: Bob wins\n"),
        (".0", "0: Bob wins\n"),
        (".00", "0: Bob wins\n"),
        // With no digit before it, a point cannot mark thousands.
        (".000", "0: Bob wins\n"),
        ("0.000000000000000000e+00", "0: Bob wins\n"),
        ("1E+00", "1: Bob wins\n"),
        ("1.000E+00", "1: Bob wins\n"),
        ("1.000E+03", "1000: Bob wins\n"),
        // No `f64` holds these two: 2^53 + 1 and 2^64 - 1.
        ("9007199254740993.00", "9007199254740993: Bob wins\n"),
        (
            "1.8446744073709551615e19",
            "18446744073709551615: Bob wins\n",
        ),
    ] {
        prints(feed(line), answer);
    }
    stops_the_run("1.8446744073709551616e19", TOO_LARGE);
}

#[test]
fn an_ambiguous_number_is_told_why() {
    for line in ["12.000", "0.000", "\"+12.000\","] {
        stops_the_run(line, THOUSANDS);
    }
    for line in ["1e+05", "1.2E+02", "1.00E+05", "0e1", "1.2e2147483647"] {
        stops_the_run(line, ROUNDED);
    }
}

#[test]
fn a_fraction_is_never_rounded() {
    let by_point = ["12.5", "12.50", "12.125", ".5", "12.0000000000000000001"];
    let by_exponent = ["5e-1", "5e-9", "1.25E+01", "99999999999999999999999e-22"];
    for line in [&by_point[..], &by_exponent].concat() {
        stops_the_run(line, NOT_DIGITS);
    }
}

#[test]
fn a_malformed_decimal_is_refused() {
    let incomplete = [".", "+.", "e5", ".e0", "12.0e", "12.0e+"];
    let stray_signs = ["-0.0", "++12", ".+12e3", "1.2e++1", "12.-0"];
    let stray_text = ["1.2e1x", "1.2e1e0", "1.2e1.0", "1.2 e1", "1.2.0e1"];
    // These only end as an ambiguous number does, so its cause would be a guess.
    let lookalikes = ["x.000", "1.000.000", "1e1.000", "run1e5", "-1e5"];
    // These exponents would put the point inside a character.
    let not_ascii = ["1.é0e1", "1é.0e-1"];
    let strays = [stray_signs, stray_text].concat();
    for line in [&incomplete[..], &strays, &lookalikes, &not_ascii].concat() {
        stops_the_run(line, NOT_DIGITS);
    }
    // Cut down to 64 bits, 2^64 + 1 would be an exponent of 1.
    for exponent in [i64::MIN.into(), (1_i128 << 64) + 1] {
        stops_the_run(format!("1.2e{exponent}"), NOT_DIGITS);
    }
}

#[test]
fn empty_cells_after_the_first_are_ignored() {
    prints(feed(r#""12","""#), "12: Alice wins\n");
    prints(feed(r#""19";"";"""#), "19: Bob wins\n");
    prints(feed(r#""","""#), "");

    let empty_cells = [",", ";", "\t", ",\"\"", "; \" \" ", "\t\"\"", ",\"\r\""];
    for second in empty_cells {
        for third in empty_cells {
            let rows = ["12", "", "\"\"", "\"19\""].map(|first| [first, second, third].concat());
            prints(feed(rows.join("\r\n")), "12: Alice wins\n19: Bob wins\n");
        }
    }
}

#[test]
fn only_a_whole_empty_cell_is_ignored() {
    let no_separator = [r#"12"""#, r#"12 """#, r#"12x"""#, r#""12""""#];
    let not_empty = [r#""","12""#, r#""12","19""#, r#"12,"",19,"""#, r#"12,",""#];
    let odd_quotes = [r#"12,""#, r#"12,""""#, r#""12,"""#];
    for line in [&no_separator[..], &not_empty, &odd_quotes].concat() {
        stops_the_run(line, NOT_DIGITS);
    }
}

#[test]
fn a_bad_line_is_told_its_one_cause() {
    let signed = ["-5", "−5", "(5)", "\u{feff}\t-5"];
    let decimals = ["12,00", "12.0.0"];
    let notations = ["0x10", "10k", "$5", "１２"];
    let thousands = ["1,000", "1 000", "1'000", "1\u{202f}000", "\"1,000\""];
    let columns = ["12;19", "12\t19", "12,true", "0,12", ",12", ",0"];
    let quotes = ["\"12", "\"12\n\"", "\"12\r19\"", "\"stones\","];
    let words = ["pile", "stones", "\u{feff}stones", "石", "e", "..."];
    let labels = ["pile 1", "E1", "Unnamed: 0", "2024 piles"];
    let damaged = ["12\0", "\u{fffd}"];
    let numbers = [&signed[..], &decimals, &notations, &thousands].concat();
    for line in [&numbers[..], &columns, &quotes, &words, &labels, &damaged].concat() {
        stops_the_run(line, NOT_DIGITS);
    }
    stops_the_run("18446744073709551616", TOO_LARGE);
    stops_the_run("+18446744073709551616.0", TOO_LARGE);
    stops_the_run(b"12\xa0", NOT_UTF_8);
    stops_the_run(b"12\xff", NOT_UTF_8);
    stops_the_run(format!("{:01025}", 12), TOO_LONG);
    stops_the_run(" ".repeat(100_000), TOO_LONG);
}

#[test]
fn the_limit_on_a_line_counts_bytes() {
    // 495 two-byte spaces make 1,025 bytes in 530 characters. With 600, the limit
    // cuts the line inside a character.
    for count in [495, 600] {
        let narrow_spaces = " ".repeat(32);
        let wide_spaces = "\u{a0}".repeat(count);
        stops_the_run(format!("{narrow_spaces}{wide_spaces}012"), TOO_LONG);
    }
}

#[test]
fn blank_lines_and_empty_cells_count_as_lines() {
    for blank in ["", " ", "\"\"", ","] {
        let message = refusal(feed(format!("{blank}\nstones\n12\n")), "");
        assert_blames(&message, 2, NOT_DIGITS);
    }
}

#[test]
fn a_file_in_utf_16_is_told_only_its_encoding() {
    let message = refusal(feed(b"\xff\xfe7\0\r\0\n\0"), "");
    assert_eq!(
        message,
        format!("error: line 1 is '\u{fffd}\u{fffd}7\\0': {NOT_UTF_8}\n")
    );
}

#[test]
fn an_open_quote_is_refused_alike_before_lf_and_crlf() {
    let expected = format!("error: line 2 is '\\\"12': {NOT_DIGITS}\n");
    for input in ["\n\"12\n19\n", "\r\n\"12\r\n19\r\n"] {
        assert_eq!(refusal(feed(input), ""), expected);
    }
}

#[test]
fn lines_are_whole_and_counted_across_reads() {
    // The pattern's length is odd, so reads end at every place in it.
    let input = "12\r\n1\r\r\"1\r\r\"\n".repeat(20_000) + "x";
    let answers = "12: Alice wins\n1: Bob wins\n1: Bob wins\n".repeat(20_000);
    let message = format!("error: line 80001 is 'x': {NOT_DIGITS}\n");

    let run = feed(input).code(2).stderr(message);
    // Not `Assert::stdout`, which on a failure takes minutes to diff so many lines.
    assert!(
        run.get_output().stdout == answers.as_bytes(),
        "an answer was lost, added or changed"
    );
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
fn a_quoted_line_is_cut_short() {
    let message = refusal(feed("é".repeat(33)), "");
    let excerpt = format!("'{}...'", "é".repeat(32));
    assert!(message.contains(&excerpt), "{message}");
}

#[test]
fn a_quoted_line_is_escaped() {
    let message = refusal(feed("\x1b[2J\r\n"), "");
    assert_eq!(
        message,
        format!("error: line 1 is '\\u{{1b}}[2J': {NOT_DIGITS}\n")
    );
}
