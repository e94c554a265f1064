//! The table half: the standard game, from generated cells alone.

use crate::table;

/// Whether Alice wins the standard game, indexed by pile, from 0 to 50.
///
/// ```
/// assert_eq!(stone_removal_core::ALICE_WINS[9..=10], [false, true]);
/// ```
pub const ALICE_WINS: [bool; 51] = table::ALICE_WINS;

/// Every generated cell. The last stands for all larger piles too.
/// A reference, because a debug build copies a `const` array at each use.
pub(crate) const CELLS: &[bool] = &{
    let mut cells = [false; ALICE_WINS.len() + table::BEYOND.len()];
    let mut pile = 0;
    while pile < cells.len() {
        cells[pile] = match pile.checked_sub(ALICE_WINS.len()) {
            None => ALICE_WINS[pile],
            Some(beyond) => table::BEYOND[beyond],
        };
        pile += 1;
    }
    cells
};

/// Whether Alice wins the standard game on a pile of `stones`.
///
/// One compare and one load. Above 50, Alice wins on 51 and 54 only.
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
    // Clamping the index would spare the branch, but slows the problem's own piles.
    if stones < CELLS.len() as u64 {
        CELLS[stones as usize]
    } else {
        CELLS[CELLS.len() - 1]
    }
}
