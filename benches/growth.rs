//! The simulation against the formula as games grow.
//!
//! `closed_form` times all of `Game::outcome`, including the batches that it plays for
//! an opening over 32 bits. Every game stops midway, since one played to its last move
//! needs no square root. Those that stop during the batches, as all the 64-bit ones do,
//! need none either. The timed loop hides the openings from the compiler.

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

fn game(opening: u64, stones: u128) -> Turn {
    let pile = u64::try_from(stones).unwrap();
    Turn {
        take: opening,
        ..Turn::first(pile)
    }
}

/// Whether `moves` moves fit the pile, and one more would not.
fn stops_after(turn: Turn, moves: u64) -> bool {
    let pile = u128::from(turn.stones);
    taken(turn.take, moves) <= pile && pile < taken(turn.take, moves + 1)
}

fn check_the_count_of_moves(turn: Turn) {
    let moves = closed_form(turn).moves();
    assert!(stops_after(turn, moves), "the formula on {turn:?}");
}

fn check_the_winner(turn: Turn) {
    let alice_wins = turn.winner() == Player::Alice;
    assert_eq!(closed_form(turn).alice_wins(), alice_wins, "{turn:?}");
}

/// One game, stopped after half of its moves, again and again.
fn by_moves(criterion: &mut Criterion) {
    let mut group = group(criterion, "moves");
    for moves in [10, 100, 1_000, 10_000, 100_000, 1_000_000] {
        let opening = 2 * moves;
        let turn = game(opening, taken(opening, moves) + 1);
        check_the_count_of_moves(turn);
        check_the_winner(turn);

        // Repeated, to spread the cost of starting a pass.
        let games = [turn; 128];
        let simulation_id = BenchmarkId::new("simulation", moves);
        time(&mut group, simulation_id, &games, Turn::winner);
        let closed_form_id = BenchmarkId::new("closed_form", moves);
        time(&mut group, closed_form_id, &games, closed_form);
    }
}

/// A game whose opening is `bits` wide, on a pile too small for all of its moves.
fn random_game(rng: &mut fastrand::Rng, bits: u32) -> Turn {
    let smallest = 1 << (bits - 1);
    let largest = u64::MAX >> (64 - bits);
    let opening = rng.u64(smallest..=largest);
    let whole_game = taken(opening, opening);
    let stones = rng.u128(..whole_game.min(1 << 64));
    game(opening, stones)
}

/// Random games by the width of their opening. The simulation is not timed, since
/// some have a billion moves.
fn by_opening_bits(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(3360);
    let mut group = group(criterion, "opening_bits");
    for bits in [8, 32, 33, 64] {
        let games: Vec<Turn> = (0..INPUTS).map(|_| random_game(&mut rng, bits)).collect();
        for &turn in &games {
            check_the_count_of_moves(turn);
        }
        let id = BenchmarkId::new("closed_form", bits);
        time(&mut group, id, &games, closed_form);
    }
}

/// Whether the simulation makes as many moves as `taken` predicts. This is a sample:
/// every game that stops midway with an opening of 20, and one of a million moves.
fn moves_follow_the_problems_rules() -> bool {
    let short_games = (0..taken(20, 20)).map(|stones| game(20, stones));
    let long_game = game(2_000_000, taken(2_000_000, 1_000_000));
    short_games.chain([long_game]).all(|turn| {
        // The last turn is the one that cannot be played.
        let moves = turn.turns().count() - 1;
        stops_after(turn, moves as u64)
    })
}

fn main() {
    let mut criterion = criterion();
    // This decides whether to run the benchmarks at all. Their games are built and
    // checked with `taken`, which is wrong for a fork that has changed the moves.
    if moves_follow_the_problems_rules() {
        by_moves(&mut criterion);
        by_opening_bits(&mut criterion);
    } else {
        eprintln!("moves and opening_bits are left out: their games are built for other rules");
    }
    criterion.final_summary();
}
