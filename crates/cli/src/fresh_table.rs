//! Stops the build when the core's table is older than the simulation.
//!
//! The command answers from one and explains from the other, so it would
//! contradict itself. The core cannot check this: it never sees the simulation.

use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{OPENING, Player, Turn};

// Keep `long_running_const_eval` on, though a very long game can trip it: without
// it, a game that never ends would hang the compiler.
const _: () = {
    assert!(
        Game::STANDARD.opening() == OPENING,
        "`OPENING` has changed since the core's table was made: run `cargo xtask`"
    );
    // Every cell, and piles after them, where a longer game would show. The
    // generator looks further, which here would add seconds to each build.
    let whole_game = u64::MAX - Game::STANDARD.outcome(u64::MAX).stones_left();
    let mut pile = 0;
    while pile <= whole_game + 1_000 {
        assert!(
            can_alice_win(pile) == matches!(Turn::first(pile).winner(), Player::Alice),
            "the rules have changed since the core's table was made: run `cargo xtask`"
        );
        pile += 1;
    }
};
