//! Stops the build when the core's table is older than the simulation.
//!
//! The command answers from one and explains from the other, so it would
//! contradict itself. The core cannot check this: it never sees the simulation.
//!
//! The check is a sample, the piles up to 500 and the largest, because the compiler
//! plays slowly. `cargo xtask check` covers every cell.

use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{OPENING, Player, Turn};

// Keep `long_running_const_eval` on: without it, a game that never ends would hang
// the compiler.
const _: () = {
    const fn check(pile: u64) {
        assert!(
            can_alice_win(pile) == matches!(Turn::first(pile).winner(), Player::Alice),
            "the rules have changed since the core's table was made: run `cargo xtask`"
        );
    }
    assert!(
        Game::STANDARD.opening() == OPENING,
        "`OPENING` has changed since the core's table was made: run `cargo xtask`"
    );
    let mut pile = 0;
    while pile <= 500 {
        check(pile);
        pile += 1;
    }
    check(u64::MAX);
};
