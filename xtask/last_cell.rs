//! Decides where the table ends, or why a game can have no table.
//!
//! This knows nothing of the simulation, so `tests/last_cell.rs` can try it on
//! made-up games.

use std::fmt;

/// The problem allows piles of up to 50. A cell for 0 lets the pile be the index.
pub const PROBLEM_CELLS: u64 = 51;

/// The most cells that a table may have. The compiler checks each, which takes time.
const MOST_CELLS: u64 = 10_000;

/// How many piles after the longest table must be seen to share its last winner.
const PILES_PAST: u64 = 10_000;

/// The most moves in a game. A pile that has a cell is too small for more, unless
/// some moves take no stones.
const MOVE_LIMIT: usize = 10_000;

/// The pile of the table's last cell, which also answers for every larger pile.
///
/// `turns` gives the turns of the game on a pile, ending with the one that cannot be
/// played. `alice_wins` is asked only about games that have been seen to end.
pub fn last_cell<Turns: Iterator>(
    turns: impl Fn(u64) -> Turns,
    alice_wins: impl Fn(u64) -> bool,
) -> Result<u64, Refusal> {
    // The count stops just past the limit, since a fork's game may never end.
    let moves = |pile| turns(pile).skip(1).take(MOVE_LIMIT + 1).count();
    let must_end = |pile| match moves(pile) {
        0..=MOVE_LIMIT => Ok(()),
        _ => Err(Refusal::StillInPlay(pile)),
    };
    (0..MOST_CELLS).try_for_each(must_end)?;

    // Some pile that can have a cell must allow every move. Otherwise a few huge moves
    // could change the winner far beyond the piles that are played here.
    let every_move = moves(u64::MAX);
    if !(0..MOST_CELLS).any(|pile| moves(pile) >= every_move) {
        return Err(Refusal::TooLarge);
    }

    // Rules that look at the pile can change the winner even after such a pile.
    let settled = alice_wins(MOST_CELLS - 1);
    for pile in (MOST_CELLS..MOST_CELLS + PILES_PAST).chain([u64::MAX]) {
        must_end(pile)?;
        if alice_wins(pile) != settled {
            return Err(Refusal::Unsettled(pile));
        }
    }
    let last_change = (1..MOST_CELLS)
        .rfind(|&pile| alice_wins(pile - 1) != settled)
        .unwrap_or(0);

    Ok(last_change.max(PROBLEM_CELLS - 1))
}

/// Why a game gets no table. Displays as a line of cause and a line of advice.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game on this pile has more moves than the limit.
    StillInPlay(u64),
    /// No pile that a table can hold allows every move.
    TooLarge,
    /// The winner changes on this pile, which no table can hold.
    Unsettled(u64),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = MOST_CELLS - 1;
        match self {
            Self::StillInPlay(pile) => write!(
                f,
                "pile {pile} is still in play after {MOVE_LIMIT} moves\n\
                 make `Turn::play` end every game within that many moves"
            ),
            Self::TooLarge => write!(
                f,
                "this game is too large for a table: no pile up to {last} allows as many \
                 moves as the largest pile\n\
                 make the game smaller; for a large opening, restore `OPENING` and call \
                 `Game::with_opening`"
            ),
            Self::Unsettled(pile) => write!(
                f,
                "the winner does not settle in time: a table must end by pile {last}, but \
                 pile {pile} has the other winner\n\
                 give all piles from {last} up the same winner, or call `Turn::winner`, \
                 which needs no table"
            ),
        }
    }
}
