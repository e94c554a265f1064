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
    let whole_game = u64::MAX - Game::STANDARD.outcome(u64::MAX).stones_left();
    let mut pile = 0;
    while pile <= last_pile(whole_game) {
        assert!(
            can_alice_win(pile) == matches!(Turn::first(pile).winner(), Player::Alice),
            "the rules have changed since the core's table was made: run `cargo xtask`"
        );
        pile += 1;
    }
};

/// The last pile to check, given the stones that the game on the largest pile takes.
///
/// The piles just after a whole game are where a longer one would show. A fork's table
/// can run further still, but following the generator that far would add seconds to
/// each build. `cargo xtask check` covers every cell.
#[allow(dead_code, reason = "Rust 1.85 does not count a use in `const _`")]
const fn last_pile(whole_game: u64) -> u64 {
    // No table is longer, but a fork's last move may take all that is left of any pile.
    const MOST_CELLS: u64 = 10_000;
    if whole_game < MOST_CELLS {
        whole_game + 1_000
    } else {
        MOST_CELLS
    }
}

#[test]
fn a_game_that_empties_the_largest_pile_is_checked_as_far_as_the_longest_table() {
    assert_eq!(last_pile(u64::MAX), 10_000);
}
