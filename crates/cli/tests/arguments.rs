//! Which arguments the command accepts as numbers, and what it says of the rest.
//! Tests that expect answers name their opening, so that they hold in a fork with another.

mod common;

use crate::common::{ROUNDED, THOUSANDS, prints, refusal, run};

const RANGE: &str = "one whole number from 0 to 18446744073709551615";

/// Checks that `args` are refused, and that no advice follows `ending`.
fn refused_with(args: &str, ending: &str) {
    let message = refusal(run(args), "");
    // Clap closes a message with the usage or with "For more information".
    let before_usage = format!("{ending}\n\nUsage:");
    let before_more = format!("{ending}\n\nFor more");
    assert!(
        message.contains(&before_usage) || message.contains(&before_more),
        "{args}: {message}"
    );
}

#[test]
fn an_argument_is_read_as_a_line_is() {
    prints(
        run("--opening=10 \"12\" 19.0,\r"),
        "12: Alice wins\n19: Bob wins\n",
    );
    // Alice takes all 12 stones, but cannot take 12 from 11.
    prints(
        run("--opening=1.2E+01 12.00 1.1e1"),
        "12: Alice wins\n11: Bob wins\n",
    );
}

#[test]
fn a_number_that_is_too_large_is_told_so() {
    let ending = format!("': it is too large; expected {RANGE}");
    for args in [
        "18446744073709551616",
        "12 +18446744073709551616.0",
        "1.8446744073709551616e19",
        "-- \"18446744073709551616\"",
        "--opening 18446744073709551616 12",
        "--opening=18446744073709551616 --ranges",
        &"9".repeat(2_000),
    ] {
        refused_with(args, &ending);
    }
}

#[test]
fn an_ambiguous_number_is_told_what_a_line_is() {
    for (number, cause) in [("12.000", THOUSANDS), ("1e+05", ROUNDED)] {
        let ending = format!("': {cause}");
        refused_with(number, &ending);
        refused_with(&format!("--opening {number} 12"), &ending);
    }
}

#[test]
fn a_blank_argument_is_told_so() {
    let ending = format!("': it is blank; expected {RANGE}");
    for args in ["", "\"\"", "--opening="] {
        refused_with(args, &ending);
    }
}

#[test]
fn a_pile_that_is_not_plain_digits_is_told_how_to_read_a_file() {
    let hint = "to read a file, use 'stone-removal < FILE'";
    let ending = format!("': it is not plain digits; expected {RANGE}; {hint}");
    let files = ["piles.txt", "2024.csv", "./1", "p1", "1.c", "-"];
    let numbers = ["1,000", "\"1,000\"", "5e-1", "1.5", "0xff", "１２", "12 -5"];
    for args in files.into_iter().chain(numbers) {
        refused_with(args, &ending);
    }
}

#[test]
fn a_bad_opening_is_not_told_about_files() {
    let ending = format!("': it is not plain digits; expected {RANGE}");
    for args in ["--opening -5", "--opening x"] {
        refused_with(args, &ending);
    }
}

#[test]
fn a_number_taken_for_a_flag_gets_a_tip() {
    let ending = format!("tip: a pile or an opening is {RANGE}, in plain digits");
    for args in ["-1,000", "-.5", "--opening -1,000"] {
        refused_with(args, &ending);
    }
}

#[test]
fn an_unknown_flag_is_not_told_about_numbers() {
    for args in ["--json 12", "12 --json=1"] {
        refused_with(args, "unexpected argument '--json' found");
    }
    for args in ["-v", "-o 7 12", "-e", "-?", "--2nd", "--2"] {
        refused_with(args, "' found");
    }
    refused_with("--formt json", "a similar argument exists: '--format'");
}

#[test]
fn a_quoted_argument_is_escaped() {
    for args in ["a\nb", "--a\nb", "--format a\nb", "--explain=a\nb"] {
        let message = refusal(run(args), "");
        assert!(message.contains("a\\nb"), "{message}");
        assert!(!message.contains("a\nb"), "{message}");
    }
}
