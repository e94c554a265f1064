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
    *cells.first_chunk_mut().unwrap() = ALICE_WINS;
    *cells.last_chunk_mut().unwrap() = table::BEYOND;
    cells
};

/// Whether Alice wins the standard game on a pile of `stones`.
///
/// One load, at an index clamped to the table, so a large pile costs no more than
/// a small one. Above 50, Alice wins on 51 and 54 only.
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
#[expect(clippy::cast_possible_truncation, reason = "clamped first")]
pub const fn can_alice_win(stones: u64) -> bool {
    const LAST: u64 = CELLS.len() as u64 - 1;
    // `Ord::min` is not `const`.
    let cell = if stones < LAST { stones } else { LAST };
    CELLS[cell as usize]
}
