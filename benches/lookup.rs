//! The lookup against the simulation, its rivals and the floor.

use std::ops::RangeInclusive;

use criterion::{BenchmarkId, Criterion};
use stone_removal_benches::{Group, INPUTS, criterion, group, rivals, summary, time};
use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

fn simulation(pile: u64) -> bool {
    Turn::first(pile).winner() == Player::Alice
}

/// The loop's own cost, which is not subtracted from any contender.
fn floor(pile: u64) -> bool {
    pile & 1 == 1
}

fn closed_form(pile: u64) -> bool {
    Game::STANDARD.outcome(pile).alice_wins()
}

/// Times a contender, and returns its row of the summary.
fn timed<'a>(
    group: &mut Group<'_>,
    name: &'a str,
    piles: &[u64],
    answer: impl Fn(u64) -> bool,
) -> (&'a str, Option<f64>) {
    let id = BenchmarkId::from_parameter(name);
    let ns = time(group, id, piles, answer);
    (name, ns)
}

/// Checks a contender's answers against the simulation's, then times it.
fn checked<'a>(
    group: &mut Group<'_>,
    name: &'a str,
    piles: &[u64],
    answer: impl Fn(u64) -> bool,
) -> (&'a str, Option<f64>) {
    for &pile in piles {
        assert_eq!(answer(pile), simulation(pile), "{name} on pile {pile}");
    }
    timed(group, name, piles, answer)
}

fn compare(criterion: &mut Criterion, name: &str, about: &str, piles: &[u64], with_rivals: bool) {
    let mut group = group(criterion, name);
    let mut times = vec![
        timed(&mut group, "floor", piles, floor),
        checked(&mut group, "lookup", piles, can_alice_win),
    ];
    if with_rivals {
        times.push(checked(&mut group, "mask", piles, rivals::mask));
    }
    if piles.iter().all(|&pile| pile <= 50) {
        if with_rivals {
            times.push(checked(&mut group, "bare_mask", piles, rivals::bare_mask));
            times.push(checked(&mut group, "match", piles, rivals::ranges));
            times.push(checked(&mut group, "float_root", piles, rivals::float_root));
        }
        times.push(checked(&mut group, "closed_form", piles, closed_form));
    }
    times.push(timed(&mut group, "simulation", piles, simulation));
    group.finish();

    let title = format!("{name}: {about}");
    print!("{}", summary::table(&title, &times));
}

/// Whether the simulation plays the game that the rivals were typed in for.
fn rivals_play_this_game() -> bool {
    (0..=100)
        .chain([u64::MAX])
        .all(|pile| simulation(pile) == rivals::expected(pile))
}

fn random(range: RangeInclusive<u64>) -> Vec<u64> {
    let mut rng = fastrand::Rng::with_seed(3360);
    (0..INPUTS).map(|_| rng.u64(range.clone())).collect()
}

fn main() {
    let mut criterion = criterion();
    let with_rivals = rivals_play_this_game();
    if !with_rivals {
        eprintln!("mask, bare_mask, match and float_root are left out: they answer another game");
    }
    let in_order = (1..=50).cycle().take(INPUTS).collect();
    // A random `u64` almost never falls in the table, and with this seed none does.
    let huge = random(0..=u64::MAX);
    for (name, about, piles) in [
        ("any_u64", "random piles, all past the table", huge),
        ("up_to_100", "random piles of 1 to 100", random(1..=100)),
        ("in_order", "piles 1 to 50, repeated", in_order),
        // Last, so that a run ends on the problem's own question.
        ("random", "random piles of 1 to 50", random(1..=50)),
    ] {
        compare(&mut criterion, name, about, &piles, with_rivals);
    }
    criterion.final_summary();
}
