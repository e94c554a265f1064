//! Where the generator ends the table, tried on made-up games.

#[path = "../last_cell.rs"]
mod last_cell;

use crate::last_cell::Refusal::{self, StillInPlay, TooLarge, Unsettled};
use crate::last_cell::last_cell;

/// A count of moves that stands for a game with no end.
const ENDLESS: u64 = u64::MAX;

/// The decision on a game that has this many moves and this winner on each pile.
fn decide(moves: impl Fn(u64) -> u64, alice_wins: impl Fn(u64) -> bool) -> Result<u64, Refusal> {
    let turns = |pile| 0..=moves(pile);
    last_cell(turns, |pile| {
        assert_ne!(moves(pile), ENDLESS, "the simulation would hang on {pile}");
        alice_wins(pile)
    })
}

/// Bob always wins, so only the moves decide.
fn with_moves(moves: impl Fn(u64) -> u64) -> Result<u64, Refusal> {
    decide(moves, |_| false)
}

/// No pile allows a move, so only the winner decides.
fn with_winner(alice_wins: impl Fn(u64) -> bool) -> Result<u64, Refusal> {
    decide(|_| 0, alice_wins)
}

/// The moves in a game whose one move takes `size` stones.
fn one_move_of(size: u64) -> impl Fn(u64) -> u64 {
    move |pile| u64::from(pile >= size)
}

/// The moves in a game that has `moves` of them on one pile, and none on the others.
fn only_on(odd_pile: u64, moves: u64) -> impl Fn(u64) -> u64 {
    move |pile| if pile == odd_pile { moves } else { 0 }
}

#[test]
fn the_table_covers_the_problems_piles() {
    for (size, last) in [(0, 50), (49, 50), (50, 50), (51, 51)] {
        assert_eq!(with_winner(|pile| pile >= size), Ok(last));
    }
}

#[test]
fn moves_that_change_no_winner_add_no_cells() {
    let three_moves_of_100 = |pile: u64| (pile / 100).min(3);
    assert_eq!(with_moves(three_moves_of_100), Ok(50));
}

#[test]
fn a_pile_that_a_table_can_hold_must_allow_every_move() {
    assert_eq!(with_moves(one_move_of(9_999)), Ok(50));
    assert_eq!(with_moves(one_move_of(10_000)), Err(TooLarge));
    assert_eq!(with_moves(one_move_of(u64::MAX)), Err(TooLarge));
}

#[test]
fn the_largest_pile_may_allow_fewer_moves_than_any_small_one() {
    let moves = |pile| if pile < 10_000 { 2 } else { 1 };
    assert_eq!(with_moves(moves), Ok(50));
}

#[test]
fn a_game_of_two_huge_moves_is_too_large() {
    // Bob wins on every pile that the generator plays, but not on a million.
    let moves = |pile: u64| (pile / 1_000_000).min(2);
    assert_eq!(decide(moves, |pile| moves(pile) == 1), Err(TooLarge));
}

#[test]
fn a_game_that_grows_with_its_pile_is_too_large_rather_than_endless() {
    let moves_of_100 = |pile| pile / 100;
    assert_eq!(with_moves(moves_of_100), Err(TooLarge));
}

#[test]
fn the_table_grows_until_the_winner_settles() {
    assert_eq!(with_winner(|pile| pile == 55), Ok(56));
    assert_eq!(with_winner(|pile| pile != 55), Ok(56));
    assert_eq!(with_winner(|pile| pile == 60 || pile == 210), Ok(211));
    assert_eq!(with_winner(|pile| pile >= 9_999), Ok(9_999));
}

#[test]
fn a_winner_that_settles_too_late_or_never_is_refused() {
    assert_eq!(with_winner(|pile| pile >= 10_000), Err(Unsettled(10_000)));
    assert_eq!(with_winner(|pile| pile % 2 == 1), Err(Unsettled(10_000)));
}

#[test]
fn the_winner_is_sampled_on_piles_under_20_000_and_on_the_largest() {
    for odd_pile in [10_000, 19_999, u64::MAX] {
        let decision = with_winner(|pile| pile == odd_pile);
        assert_eq!(decision, Err(Unsettled(odd_pile)));
    }
    // The manual warns of this: the generator cannot play every pile.
    assert_eq!(with_winner(|pile| pile == 20_000), Ok(50));
}

#[test]
fn a_game_may_have_10_000_moves_and_no_more() {
    assert_eq!(with_moves(only_on(20, 10_000)), Ok(50));
    assert_eq!(with_moves(only_on(20, 10_001)), Err(StillInPlay(20)));
}

#[test]
fn a_game_that_never_ends_is_refused() {
    assert_eq!(with_moves(|_| ENDLESS), Err(StillInPlay(0)));
    for pile in [20, 200, 9_999, 10_000, 19_999] {
        assert_eq!(with_moves(only_on(pile, ENDLESS)), Err(StillInPlay(pile)));
    }
    // From outside, this cannot be told from a game that is only very long.
    assert_eq!(with_moves(only_on(u64::MAX, ENDLESS)), Err(TooLarge));
}

#[test]
fn each_refusal_gives_its_own_cause_and_advice() {
    assert_eq!(
        StillInPlay(20).to_string(),
        "pile 20 is still in play after 10000 moves\n\
         make `Turn::play` end every game within that many moves"
    );
    assert_eq!(
        TooLarge.to_string(),
        "this game is too large for a table: no pile up to 9999 allows as many moves as \
         the largest pile\n\
         make the game smaller; for a large opening, restore `OPENING` and call \
         `Game::with_opening`"
    );
    assert_eq!(
        Unsettled(12_345).to_string(),
        "the winner does not settle in time: a table must end by pile 9999, but pile 12345 \
         has the other winner\n\
         give all piles from 9999 up the same winner, or call `Turn::winner`, which needs \
         no table"
    );
}
