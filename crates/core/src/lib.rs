//! Does Alice win the Stone Removal Game? Exact answers in constant time.
//!
//! Alice opens by taking 10 stones from a pile. The players then alternate,
//! each taking one stone fewer than the last move. A move takes at least one
//! stone, and whoever cannot move loses.
//!
//! ```
//! use stone_removal_core::{Game, can_alice_win};
//!
//! assert!(can_alice_win(12));
//!
//! // Alice takes 7 and Bob 6, and then she cannot take 5 from 2.
//! let outcome = Game::with_opening(7).outcome(15);
//! assert!(!outcome.alice_wins());
//! assert_eq!((outcome.moves(), outcome.stones_left()), (2, 2));
//! ```
//!
//! Every function is a `const fn`, and none panics or overflows on any input.
//!
//! # The problem's own signature
//!
//! Problem 3360 passes an `i32`. Here a negative pile, which allows no move, is
//! a loss for Alice.
//!
//! ```
//! struct Solution;
//!
//! impl Solution {
//!     pub fn can_alice_win(n: i32) -> bool {
//!         u64::try_from(n).is_ok_and(stone_removal_core::can_alice_win)
//!     }
//! }
//!
//! assert!(Solution::can_alice_win(12));
//! assert!(!Solution::can_alice_win(1));
//! assert!(!Solution::can_alice_win(-12));
//! ```

#![no_std]

mod game;
mod table; // Generated: if it is missing, run `cargo xtask`.

pub use game::{Game, Outcome};

/// Whether Alice wins the standard game, indexed by pile, from 0 to 50.
///
/// ```
/// use stone_removal_core::ALICE_WINS;
///
/// assert_eq!(ALICE_WINS[9..=10], [false, true]);
/// ```
pub const ALICE_WINS: [bool; 51] = table::ALICE_WINS;

/// Whether Alice wins the standard game on a pile of `stones`.
///
/// Piles of up to 50 are read from [`ALICE_WINS`], and larger ones go to
/// [`Game::outcome`]. Above 50, Alice wins on 51 and 54 only.
///
/// ```
/// use stone_removal_core::can_alice_win;
///
/// const TWELVE: bool = can_alice_win(12);
/// assert!(TWELVE);
/// assert!(!can_alice_win(u64::MAX));
/// ```
#[inline]
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "cast only when in range")]
pub const fn can_alice_win(stones: u64) -> bool {
    if stones < ALICE_WINS.len() as u64 {
        ALICE_WINS[stones as usize]
    } else {
        beyond_the_table(stones)
    }
}

/// Out of line, so that a caller inlines only a compare and a load.
#[cold]
#[inline(never)]
const fn beyond_the_table(stones: u64) -> bool {
    Game::STANDARD.outcome(stones).alice_wins()
}

// The table comes from the simulation, which shares no code with the closed
// form, so each checks the other.
const _: () = {
    let mut pile = 0;
    while pile < ALICE_WINS.len() {
        assert!(
            ALICE_WINS[pile] == Game::STANDARD.outcome(pile as u64).alice_wins(),
            "the table disagrees with the closed form: either the table is stale (run \
             `cargo xtask`), or the rules changed and `Game::outcome` must follow them"
        );
        pile += 1;
    }
};
