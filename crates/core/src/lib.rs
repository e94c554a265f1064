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
mod lookup;
#[rustfmt::skip]
mod table; // Generated: if it is missing, run `cargo xtask`.

pub use game::{Game, Outcome};
pub use lookup::{ALICE_WINS, can_alice_win};

// The cells come from the simulation, which shares no code with the closed form,
// so each checks the other.
#[allow(long_running_const_eval, reason = "a fork may play move by move")]
const _: () = {
    const fn check(pile: u64) {
        assert!(
            can_alice_win(pile) == Game::STANDARD.outcome(pile).alice_wins(),
            "the table disagrees with the closed form: either the table is stale (run \
             `cargo xtask`), or the rules changed and crates/core/src/game.rs must follow them"
        );
    }
    let mut pile = 0;
    while pile < lookup::CELLS.len() as u64 {
        check(pile);
        // A 32-bit target would read this as `pile` if the lookup narrowed it unclamped.
        check((1 << 32) + pile);
        pile += 1;
    }
    check(u64::MAX);
};

// Not part of the game: see the workspace's .cargo/config.toml.
const _: Option<&str> = option_env!("STONE_REMOVAL_CHECKOUT");
