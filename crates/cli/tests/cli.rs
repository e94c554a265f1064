//! What the command prints for its flags. Values are worked from the
//! rules, with an opening of 10 unless a test names another.

mod common;

use crate::common::{prints, refusal, run};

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
    // 7 + 6 + 5 leaves 2. The standard game would end after two moves, with 1 left.
    prints(
        run("--opening 7 --format json 20"),
        "{\"stones\":20,\"opening\":7,\"alice_wins\":true,\"moves\":3,\"stones_left\":2}\n",
    );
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
    let explained = run("--explain --opening 200000 3800010000").success();
    let text = String::from_utf8_lossy(&explained.get_output().stdout);
    let table: Vec<&str> = text
        .lines()
        .take_while(|line| !line.contains("cannot move"))
        .collect();

    let (heading, rows) = table.split_first().unwrap();
    assert_eq!(rows.len(), 20_000);
    for row in rows {
        assert_eq!(row.len(), heading.len(), "{row}");
    }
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
fn a_repeated_flag_takes_its_last_value() {
    prints(run("--format json --format bool 12"), "true\n");
    prints(run("--opening 13 --opening 7 12"), "12: Alice wins\n");
    prints(run("--ranges --opening 0 --ranges"), "0+: Bob wins\n");
    prints(
        run("--format json --format text --ranges --opening 0"),
        "0+: Bob wins\n",
    );
    prints(
        run("--explain --format json --format text --explain 1"),
        "Alice cannot move: the move would take 10, and the pile holds 1.\n1: Bob wins\n",
    );
}

#[test]
fn piles_on_both_sides_of_a_flag_are_all_answered() {
    prints(run("12 --format bool 1"), "true\nfalse\n");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let explain = "'--explain' goes with '--format text' only";
    let ranges = "'--ranges' goes with '--format text' only";
    for (args, cause) in [
        ("--explain --format bool 12", explain),
        ("--explain --format json 12", explain),
        ("--ranges --format bool", ranges),
        ("--ranges --format json", ranges),
        ("--ranges 12", "'--ranges' cannot be used with"),
        ("--ranges --explain", "'--ranges' cannot be used with"),
    ] {
        let message = refusal(run(args), "");
        let first_line = message.lines().next().unwrap();
        assert!(first_line.contains(cause), "{message}");
    }
}

#[test]
fn has_help_and_a_version() {
    for flag in ["-h", "--help"] {
        let answered = run(flag).success();
        let help = String::from_utf8_lossy(&answered.get_output().stdout);
        for part in [
            "taking 10 stones",
            "text, bool or json",
            "[default: text]",
            "Examples:",
            "Exit status:",
        ] {
            assert!(help.contains(part), "{help}");
        }
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
    let version = concat!("stone-removal ", env!("CARGO_PKG_VERSION"), "\n");
    prints(run("--version"), version);
}
