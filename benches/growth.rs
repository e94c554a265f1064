//! The simulation against the closed form as games grow.
//!
//! Every game stops midway, since one played to its last move needs no square
//! root, and the timed loop hides the openings from the compiler.

use criterion::{BenchmarkId, Criterion};
use stone_removal_benches::{INPUTS, criterion, group, summary, time};
use stone_removal_core::{Game, Outcome, can_alice_win};
use stone_removal_sim::{Player, Turn};

fn closed_form(turn: Turn) -> Outcome {
    Game::with_opening(turn.take).outcome(turn.stones)
}

/// The stones that the first `moves` moves take: their count times their mean.
fn taken(opening: u64, moves: u64) -> u128 {
    let (k, m) = (u128::from(opening), u128::from(moves));
    m * (2 * k + 1 - m) / 2
}

/// A game that opens with `opening` on a pile of `stones`, once the closed
/// form's answer to it is checked: the moves fit the pile, and one more would not.
fn checked_game(opening: u64, stones: u128) -> Turn {
    let turn = Turn {
        take: opening,
        ..Turn::first(stones.try_into().unwrap())
    };
    let moves = closed_form(turn).moves();
    let midway = taken(opening, moves)..taken(opening, moves + 1);
    assert!(midway.contains(&stones), "closed form on {turn:?}");
    turn
}

/// One game, stopped after half of its moves, again and again.
fn by_moves(criterion: &mut Criterion) {
    let mut group = group(criterion, "moves");
    let times = [10, 100, 1_000, 10_000, 100_000, 1_000_000].map(|moves| {
        // Repeated, to spread the cost of starting a pass.
        let games = [checked_game(2 * moves, taken(2 * moves, moves) + 1); 100];
        assert_eq!(games[0].winner(), Player::Bob, "an even number of moves");
        let id = |name| BenchmarkId::new(name, moves);
        let played = time(&mut group, id("simulation"), &games, Turn::winner);
        let solved = time(&mut group, id("closed_form"), &games, closed_form);
        (moves, played, solved)
    });
    group.finish();
    summary::by_moves("`moves`: time per answer as a game grows", &times);
}

/// Random games by the width of their opening, beside the lookup for scale.
fn by_opening_bits(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(3360);
    let mut group = group(criterion, "opening_bits");
    let piles: Vec<u64> = (0..INPUTS).map(|_| rng.u64(1..=50)).collect();
    let id = BenchmarkId::from_parameter("lookup");
    let mut times = vec![("lookup", time(&mut group, id, &piles, can_alice_win))];
    for (name, bits) in [
        ("8 bits", 8),
        ("32 bits", 32),
        ("33 bits", 33),
        ("64 bits", 64),
    ] {
        let widest = u64::MAX >> (64 - bits);
        let random_game = |_| {
            let opening = rng.u64(widest / 2 + 1..=widest);
            checked_game(opening, rng.u128(..taken(opening, opening).min(1 << 64)))
        };
        let games: Vec<Turn> = (0..INPUTS).map(random_game).collect();
        let id = BenchmarkId::new("closed_form", bits);
        times.push((name, time(&mut group, id, &games, closed_form)));
    }
    group.finish();
    let title = "`opening_bits`: the closed form on random games, by the opening's width";
    summary::against_the_lookup(title, &times);
}

fn main() {
    let mut criterion = criterion();
    by_moves(&mut criterion);
    by_opening_bits(&mut criterion);
    criterion.final_summary();
}
