//! The simulation against the closed form as games grow.
//!
//! Every game stops midway, since one played to its last move needs no square
//! root, and the timed loop hides the openings from the compiler.

use criterion::{BenchmarkId, Criterion};
use stone_removal_benches::{INPUTS, criterion, group, time};
use stone_removal_core::{Game, Outcome};
use stone_removal_sim::{Player, Turn};

fn closed_form(turn: Turn) -> Outcome {
    Game::with_opening(turn.take).outcome(turn.stones)
}

/// The stones that the first `moves` moves take: their count times their mean.
fn taken(opening: u64, moves: u64) -> u128 {
    let (k, m) = (u128::from(opening), u128::from(moves));
    m * (2 * k + 1 - m) / 2
}

fn game(take: u64, stones: u128) -> Turn {
    let first = Turn::first(stones.try_into().unwrap());
    Turn { take, ..first }
}

/// Whether `moves` moves fit the pile, and one more would not.
fn stops_after(turn: Turn, moves: u64) -> bool {
    (taken(turn.take, moves)..taken(turn.take, moves + 1)).contains(&turn.stones.into())
}

fn checked(turn: Turn) -> Turn {
    let moves = closed_form(turn).moves();
    assert!(stops_after(turn, moves), "closed form on {turn:?}");
    turn
}

/// One game, stopped after half of its moves, again and again.
fn by_moves(criterion: &mut Criterion) {
    let mut group = group(criterion, "moves");
    for moves in [10, 100, 1_000, 10_000, 100_000, 1_000_000] {
        let turn = checked(game(2 * moves, taken(2 * moves, moves) + 1));
        let alice_wins = turn.winner() == Player::Alice;
        assert_eq!(closed_form(turn).alice_wins(), alice_wins, "{turn:?}");
        // Repeated, to spread the cost of starting a pass.
        let games = [turn; 128];
        let id = |name| BenchmarkId::new(name, moves);
        time(&mut group, id("simulation"), &games, Turn::winner);
        time(&mut group, id("closed_form"), &games, closed_form);
    }
}

/// Random games by the width of their opening.
fn by_opening_bits(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(3360);
    let mut group = group(criterion, "opening_bits");
    for bits in [8, 32, 33, 64] {
        let widest = u64::MAX >> (64 - bits);
        let random_game = |_| {
            let k = rng.u64(widest / 2 + 1..=widest);
            checked(game(k, rng.u128(..taken(k, k).min(1 << 64))))
        };
        let games: Vec<Turn> = (0..INPUTS).map(random_game).collect();
        let id = BenchmarkId::new("closed_form", bits);
        time(&mut group, id, &games, closed_form);
    }
}

fn main() {
    let mut criterion = criterion();
    // `taken` builds and checks every game, so it must describe a fork's rules too.
    let short = (0..taken(20, 20)).map(|stones| game(20, stones));
    let mut games = short.chain([game(2_000_000, taken(2_000_000, 1_000_000))]);
    if games.all(|turn| stops_after(turn, turn.turns().count() as u64 - 1)) {
        by_moves(&mut criterion);
        by_opening_bits(&mut criterion);
    } else {
        eprintln!("moves and opening_bits are left out: their games are built for other rules");
    }
    criterion.final_summary();
}
