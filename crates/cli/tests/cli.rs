//! What the command prints for what it is given. Values are worked from the
//! rules, with an opening of 10 unless a test names another.

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};

const RANGE: &str = "from 0 to 18446744073709551615";

fn run(args: &str) -> Assert {
    let args = args.split(' ');
    cargo_bin_cmd!("stone-removal").args(args).assert()
}

fn feed(input: impl Into<Vec<u8>>) -> Assert {
    cargo_bin_cmd!("stone-removal").write_stdin(input).assert()
}

fn prints(run: Assert, expected: &'static str) {
    run.success().stdout(expected).stderr("");
}

/// Checks for exit status 2 after `answers`, and returns the message.
fn refusal(run: Assert, answers: &'static str) -> String {
    let run = run.code(2).stdout(answers);
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn answers_in_each_format() {
    prints(run("12 1"), "12: Alice wins\n1: Bob wins\n");
    prints(run("--format bool 50 54 55"), "true\ntrue\nfalse\n");
    prints(
        run("--format json 12"),
        "{\"stones\":12,\"opening\":10,\"alice_wins\":true,\"moves\":1,\"stones_left\":2}\n",
    );
}

#[test]
fn plays_any_opening() {
    prints(run("--opening 7 --format bool 7 13"), "true\nfalse\n");
    prints(run("--opening 0 12"), "12: Bob wins\n");
    prints(
        run("--opening 18446744073709551615 18446744073709551615"),
        "18446744073709551615: Alice wins\n",
    );
}

#[test]
fn explains_games() {
    prints(
        run("--explain 12 1"),
        "\
turn  player  takes  before  after
   1  Alice      10      12      2
Bob cannot move: the move would take 9, and the pile holds 2.
12: Alice wins

Alice cannot move: the move would take 10, and the pile holds 1.
1: Bob wins
",
    );
    prints(
        run("--explain --format text --opening 2 10000000"),
        "\
turn  player  takes    before     after
   1  Alice       2  10000000   9999998
   2  Bob         1   9999998   9999997
Alice cannot move: the move would take 0, and a move takes at least 1.
10000000: Bob wins
",
    );
}

#[test]
fn a_long_explanation_stays_aligned() {
    // 20,000 moves of about 200,000 stones outgrow every heading.
    let run = run("--explain --opening 200000 3800010000").success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    let table: Vec<_> = text.lines().take_while(|l| !l.contains(':')).collect();
    assert_eq!(table.len(), 1 + 20_000);
    assert!(table.iter().all(|row| row.len() == table[0].len()));
}

#[test]
fn shows_the_ranges() {
    prints(
        run("--ranges"),
        "\
0-9: Bob wins
10-18: Alice wins
19-26: Bob wins
27-33: Alice wins
34-39: Bob wins
40-44: Alice wins
45-48: Bob wins
49-51: Alice wins
52-53: Bob wins
54: Alice wins
55+: Bob wins
",
    );
    prints(run("--ranges --opening 0"), "0+: Bob wins\n");
    prints(run("--ranges --opening 1"), "0: Bob wins\n1+: Alice wins\n");
}

#[test]
fn ranges_end_at_the_largest_pile() {
    prints(
        run("--ranges --opening 10000000000000000000"),
        "0-9999999999999999999: Bob wins\n10000000000000000000-18446744073709551615: Alice wins\n",
    );
    prints(
        run("--ranges --opening 18446744073709551615"),
        "0-18446744073709551614: Bob wins\n18446744073709551615: Alice wins\n",
    );
}

#[test]
fn reads_lines_as_people_save_them() {
    let longest = format!("{:01024}\r\n{:01024}", 12, 19);
    for input in [
        "12\n19",
        "\u{feff}12\r\n\u{feff}19\r\n",
        "\n \t12\u{a0}\n\n\u{a0}19 \n \n",
        "\u{feff}\"12\"\n\"\"\n\" 19 \",\r\n",
        "12,\n,\n19;\n",
        "12,,\n19 ; \n",
        "+12\n0019\n",
        &longest,
    ] {
        prints(feed(input), "12: Alice wins\n19: Bob wins\n");
    }
    prints(feed(""), "");
    prints(run("\"12\" 19,\r"), "12: Alice wins\n19: Bob wins\n");
}

#[test]
fn a_bad_line_stops_the_run() {
    let too_long = format!("{:01025}", 12);
    let too_long_and_blank = " ".repeat(100_000);
    let texts = [
        "-5",
        "18446744073709551616",
        "12.0",
        "1e3",
        "1,000",
        "1 000",
        "12;19",
        "12\t19",
        ",12",
        "12\r19",
        "\"12",
        "pile",
        "12\0",
        &too_long,
        &too_long_and_blank,
    ];
    for line in texts.map(str::as_bytes).into_iter().chain([&b"12\xff"[..]]) {
        let input = [b"12\n\n", line, b"\n19\n"].concat();
        let message = refusal(feed(input), "12: Alice wins\n");
        assert!(message.starts_with("error: line 3 is '"), "{message}");
        assert!(message.contains(RANGE) && message.len() < 200, "{message}");
    }
}

#[test]
fn lines_are_whole_and_counted_across_reads() {
    let run = feed("12\r\n1\n\n".repeat(20_000) + "x").code(2);
    let run = run.stdout("12: Alice wins\n1: Bob wins\n".repeat(20_000));
    assert!(
        run.get_output()
            .stderr
            .starts_with(b"error: line 60001 is 'x'")
    );
}

#[test]
fn a_bad_argument_is_told_the_range() {
    for args in [
        "12 -5",
        "-1,000",
        "1.5",
        "",
        "18446744073709551616",
        "--opening -5 12",
    ] {
        let message = refusal(run(args), "");
        assert!(message.contains(RANGE), "{message}");
    }
}

#[test]
fn quoted_input_is_escaped_and_cut_short() {
    let message = refusal(feed("é".repeat(33)), "");
    assert!(message.contains(&format!("'{}...'", "é".repeat(32))));
    assert_eq!(
        refusal(feed("\x1b[2J\r\n"), ""),
        "error: line 1 is '\\u{1b}[2J': expected one whole number from 0 to \
         18446744073709551615, on a UTF-8 line of at most 1024 bytes\n"
    );
    for args in ["a\nb", "--a\nb", "--format a\nb", "--explain=a\nb"] {
        let message = refusal(run(args), "");
        assert!(
            message.contains("a\\nb") && !message.contains("a\nb"),
            "{message}"
        );
    }
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (args, flag) in [
        ("--explain --format bool 12", "--explain"),
        ("--explain --format json 12", "--explain"),
        ("--ranges 12", "--ranges"),
        ("--ranges --explain", "--ranges"),
        ("--ranges --format json", "--ranges"),
    ] {
        let message = refusal(run(args), "");
        assert!(message.lines().next().unwrap().contains(flag), "{message}");
    }
}

#[test]
fn has_help_and_a_version() {
    let help = run("--help").success();
    let help = String::from_utf8_lossy(&help.get_output().stdout);
    for part in ["taking 10 stones", "Examples:", "Exit status:"] {
        assert!(help.contains(part), "{help}");
    }
    let version = concat!("stone-removal ", env!("CARGO_PKG_VERSION"), "\n");
    prints(run("--version"), version);
}
