//! The simulation against the closed form as games grow.
//!
//! Every game stops midway, since one played to its last move needs no square
//! root, and the timed loop hides the openings from the compiler.

use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration};
use stone_removal_benches::{MILLION, criterion, time};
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

/// One game a pass, stopped after half of its moves.
fn by_moves(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("moves");
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for moves in [10, 100, 1_000, 10_000, 100_000, 1_000_000] {
        let games = [checked_game(2 * moves, taken(2 * moves, moves) + 1)];
        assert_eq!(games[0].winner(), Player::Bob, "an even number of moves");
        let id = |name| BenchmarkId::new(name, moves);
        time(group, id("simulation"), &games, Turn::winner);
        time(group, id("closed_form"), &games, closed_form);
    }
}

/// A million random games a pass, too many for the branch predictor to learn.
fn by_opening_bits(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(3360);
    let group = &mut criterion.benchmark_group("opening_bits");
    for bits in [8, 16, 24, 32, 33, 40, 48, 64] {
        let widest = u64::MAX >> (64 - bits);
        let random_game = |_| {
            let opening = rng.u64(widest / 2 + 1..=widest);
            checked_game(opening, rng.u128(..taken(opening, opening).min(1 << 64)))
        };
        let games: Vec<Turn> = (0..MILLION).map(random_game).collect();
        time(
            group,
            BenchmarkId::new("closed_form", bits),
            &games,
            closed_form,
        );
    }
}

fn main() {
    let mut criterion = criterion();
    by_moves(&mut criterion);
    by_opening_bits(&mut criterion);
    criterion.final_summary();
}
