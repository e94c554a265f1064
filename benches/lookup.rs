//! The lookup against the simulation, its rivals and the floor, on piles 1..=50.
//!
//! The loop's own cost is not subtracted: `floor` shows it.

use criterion::BenchmarkId;
use stone_removal_benches::{Group, MILLION, criterion, time};
use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

fn simulation(pile: u64) -> bool {
    Turn::first(pile).winner() == Player::Alice
}

fn closed_form(pile: u64) -> bool {
    Game::STANDARD.outcome(pile).alice_wins()
}

// The three techniques of public solutions. Like those, they rely on the
// problem's limits, so they pay for no range check.

fn mask(pile: u64) -> bool {
    const WINS: u64 = 0x1ff << 10 | 0x7f << 27 | 0x1f << 40 | 0x3 << 49;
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
fn enter(group: &mut Group<'_>, name: &str, piles: &[u64], answer: impl Fn(u64) -> bool) {
    for pile in 1..=50 {
        assert_eq!(answer(pile), simulation(pile), "{name} on pile {pile}");
    }
    time(group, BenchmarkId::from_parameter(name), piles, answer);
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(3360);
    let in_order: Vec<u64> = (1..=50).cycle().take(MILLION).collect();
    let random: Vec<u64> = (0..MILLION).map(|_| rng.u64(1..=50)).collect();

    let mut criterion = criterion();
    for (input, piles) in [("in_order", &in_order), ("random", &random)] {
        let group = &mut criterion.benchmark_group(input);
        let floor = BenchmarkId::from_parameter("floor");
        time(group, floor, piles, |pile| pile & 1 == 1);
        enter(group, "lookup", piles, can_alice_win);
        enter(group, "mask", piles, mask);
        enter(group, "match", piles, ranges);
        enter(group, "float_root", piles, float_root);
        enter(group, "closed_form", piles, closed_form);
        enter(group, "simulation", piles, simulation);
    }
    criterion.final_summary();
}
