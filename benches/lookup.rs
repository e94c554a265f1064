//! The lookup against the simulation, its rivals and the floor.

use std::iter;
use std::ops::RangeInclusive;

use criterion::{BenchmarkId, Criterion};
use stone_removal_benches::{Group, INPUTS, criterion, group, summary, time};
use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

/// The loop's own cost, which is not subtracted from any contender.
fn floor(pile: u64) -> bool {
    pile & 1 == 1
}

fn simulation(pile: u64) -> bool {
    Turn::first(pile).winner() == Player::Alice
}

fn closed_form(pile: u64) -> bool {
    Game::STANDARD.outcome(pile).alice_wins()
}

/// One bit for each pile that Alice wins.
const WINS: u64 = 0x1ff << 10 | 0x7f << 27 | 0x1f << 40 | 0x7 << 49 | 1 << 54;

/// Right for every pile, with no branch.
fn mask(pile: u64) -> bool {
    WINS >> pile.min(63) & 1 == 1
}

// The three techniques of public solutions. Like those, they rely on the
// problem's limits, so they pay for no range check.

fn bare_mask(pile: u64) -> bool {
    WINS >> pile & 1 == 1
}

fn ranges(pile: u64) -> bool {
    matches!(pile, 10..=18 | 27..=33 | 40..=44 | 49..=50)
}

#[expect(clippy::cast_possible_truncation, reason = "piles are at most 50")]
fn float_root(pile: u64) -> bool {
    let moves = (21.0 - f64::from(441 - 8 * pile as i32).sqrt()) / 2.0;
    moves as i32 & 1 == 1
}

/// Checks a contender's answers, then times it.
fn enter<'a>(
    group: &mut Group<'_>,
    name: &'a str,
    piles: &[u64],
    answer: impl Fn(u64) -> bool,
) -> (&'a str, Option<f64>) {
    for &pile in piles {
        assert_eq!(answer(pile), simulation(pile), "{name} on pile {pile}");
    }
    (
        name,
        time(group, BenchmarkId::from_parameter(name), piles, answer),
    )
}

fn compare(criterion: &mut Criterion, name: &str, about: &str, piles: impl Iterator<Item = u64>) {
    let piles: &Vec<u64> = &piles.take(INPUTS).collect();
    let mut group = group(criterion, name);
    let floor = time(
        &mut group,
        BenchmarkId::from_parameter("floor"),
        piles,
        floor,
    );
    let mut times = vec![
        ("floor", floor),
        enter(&mut group, "lookup", piles, can_alice_win),
        enter(&mut group, "mask", piles, mask),
    ];
    if piles.iter().all(|&pile| pile <= 50) {
        times.extend([
            enter(&mut group, "bare_mask", piles, bare_mask),
            enter(&mut group, "match", piles, ranges),
            enter(&mut group, "float_root", piles, float_root),
            enter(&mut group, "closed_form", piles, closed_form),
        ]);
    }
    times.push(enter(&mut group, "simulation", piles, simulation));
    group.finish();
    summary::against_the_lookup(&format!("`{name}`: {about}"), &times);
}

fn random(range: RangeInclusive<u64>) -> impl Iterator<Item = u64> {
    let mut rng = fastrand::Rng::with_seed(3360);
    iter::repeat_with(move || rng.u64(range.clone()))
}

fn main() {
    let c = &mut criterion();
    compare(
        c,
        "any_u64",
        "random piles of any size",
        random(0..=u64::MAX),
    );
    compare(c, "up_to_100", "random piles of 1 to 100", random(1..=100));
    compare(c, "in_order", "piles 1 to 50, repeated", (1..=50).cycle());
    // Last, so that a run ends on the problem's own question.
    compare(c, "random", "random piles of 1 to 50", random(1..=50));
    c.final_summary();
}
