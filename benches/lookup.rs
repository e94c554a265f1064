//! The lookup against the simulation, its rivals and the floor.

use std::ops::RangeInclusive;

use criterion::{BenchmarkId, Criterion};
use stone_removal_benches::{Group, INPUTS, criterion, group, rivals, summary, time};
use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

fn simulation(pile: u64) -> bool {
    Turn::first(pile).winner() == Player::Alice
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
    let id = BenchmarkId::from_parameter(name);
    (name, time(group, id, piles, answer))
}

fn compare(criterion: &mut Criterion, name: &str, about: &str, piles: &[u64], with_rivals: bool) {
    let mut group = group(criterion, name);
    // The loop's own cost, which is not subtracted from any contender.
    let floor = BenchmarkId::from_parameter("floor");
    let mut times = vec![
        ("floor", time(&mut group, floor, piles, |n| n & 1 == 1)),
        enter(&mut group, "lookup", piles, can_alice_win),
    ];
    if with_rivals {
        times.push(enter(&mut group, "mask", piles, rivals::mask));
    }
    if piles.iter().all(|&pile| pile <= 50) {
        if with_rivals {
            times.push(enter(&mut group, "bare_mask", piles, rivals::bare_mask));
            times.push(enter(&mut group, "match", piles, rivals::ranges));
            times.push(enter(&mut group, "float_root", piles, rivals::float_root));
        }
        let closed_form = |pile| Game::STANDARD.outcome(pile).alice_wins();
        times.push(enter(&mut group, "closed_form", piles, closed_form));
    }
    times.push(enter(&mut group, "simulation", piles, simulation));
    group.finish();
    print!("{}", summary::table(&format!("{name}: {about}"), &times));
}

fn random(range: RangeInclusive<u64>) -> Vec<u64> {
    let mut rng = fastrand::Rng::with_seed(3360);
    (0..INPUTS).map(|_| rng.u64(range.clone())).collect()
}

fn main() {
    let mut criterion = criterion();
    let mut piles = (0..=100).chain([u64::MAX]);
    let with_rivals = piles.all(|pile| rivals::mask(pile) == simulation(pile));
    if !with_rivals {
        eprintln!("mask, bare_mask, match and float_root are left out: they answer another game");
    }
    let in_order = (1..=50).cycle().take(INPUTS).collect();
    for (name, about, piles) in [
        ("any_u64", "random piles of any size", random(0..=u64::MAX)),
        ("up_to_100", "random piles of 1 to 100", random(1..=100)),
        ("in_order", "piles 1 to 50, repeated", in_order),
        // Last, so that a run ends on the problem's own question.
        ("random", "random piles of 1 to 50", random(1..=50)),
    ] {
        compare(&mut criterion, name, about, &piles, with_rivals);
    }
    criterion.final_summary();
}
