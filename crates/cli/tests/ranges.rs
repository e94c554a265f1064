//! `--ranges`, held against the simulation. No test here knows the rules, so a fork
//! can use this file unchanged to learn whether its ranges are right.

mod common;

use std::ops::RangeInclusive;

use stone_removal_sim::{OPENING, Turn};

use crate::common::run;

/// One line of `--ranges`: `54: Alice wins`, `0-9: Bob wins` or `55+: Bob wins`.
struct Line {
    piles: RangeInclusive<u64>,
    verdict: String,
}

fn parse_line(line: &str) -> Line {
    let (piles, verdict) = line.split_once(": ").unwrap();
    let piles = piles.replace('+', &format!("-{}", u64::MAX));
    let (first, last) = piles.split_once('-').unwrap_or((&piles, &piles));
    Line {
        piles: first.parse().unwrap()..=last.parse().unwrap(),
        verdict: verdict.to_owned(),
    }
}

fn ranges(opening: u64) -> Vec<Line> {
    let printed = run(&format!("--ranges --opening {opening}")).success();
    let text = String::from_utf8_lossy(&printed.get_output().stdout);
    text.lines().map(parse_line).collect()
}

#[test]
fn the_ranges_list_each_pile_once_with_the_simulations_winner() {
    // The large opening is for rules that limit the size of a move.
    for opening in [OPENING, 1_000].into_iter().chain(0..=20) {
        let lines = ranges(opening);
        for pile in (0..=10_000).chain([u64::MAX]) {
            let first = Turn {
                take: opening,
                ..Turn::first(pile)
            };
            let simulated = format!("{} wins", first.winner());
            let listed: Vec<&str> = lines
                .iter()
                .filter(|line| line.piles.contains(&pile))
                .map(|line| line.verdict.as_str())
                .collect();
            assert_eq!(
                listed,
                [simulated],
                "--ranges (left) and the simulation differ on opening {opening}, pile {pile}"
            );
        }
    }
}
