//! Other ways to answer, typed in for the problem's own game. [`bare_mask`], [`ranges`]
//! and [`float_root`] use the techniques of public solutions, and like those rely on
//! its limit of 50.
#![expect(clippy::must_use_candidate, reason = "only benchmarks call these")]

/// One bit for each pile that Alice wins.
const WINS: u64 = 0x1ff << 10 | 0x7f << 27 | 0x1f << 40 | 0x7 << 49 | 1 << 54;

/// A clamped shift, which is right for every pile.
#[inline]
pub fn mask(pile: u64) -> bool {
    WINS >> pile.min(63) & 1 == 1
}

/// A shift with no clamp.
#[inline]
pub fn bare_mask(pile: u64) -> bool {
    WINS >> pile & 1 == 1
}

/// A `match` on the winning ranges.
#[inline]
pub fn ranges(pile: u64) -> bool {
    matches!(pile, 10..=18 | 27..=33 | 40..=44 | 49..=50)
}

/// The quadratic formula, in floats.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "piles are at most 50")]
pub fn float_root(pile: u64) -> bool {
    let moves = (21.0 - f64::from(441 - 8 * pile as i32).sqrt()) / 2.0;
    moves as i32 & 1 == 1
}

/// The answer in the problem's own game, worked from its rules. This is not timed:
/// it tells a fork from that game without trusting any rival.
pub fn expected(pile: u64) -> bool {
    // Each running sum of 10 + 9 + ... + 1 allows one move more.
    let sums = [10, 19, 27, 34, 40, 45, 49, 52, 54, 55];
    sums.partition_point(|&sum| sum <= pile) % 2 == 1
}

#[test]
fn the_rivals_answer_the_problems_own_game() {
    for pile in (0..=100).chain([u64::MAX]) {
        let wins = expected(pile);
        assert_eq!(mask(pile), wins, "mask on pile {pile}");
        if pile <= 50 {
            let answers = [bare_mask(pile), ranges(pile), float_root(pile)];
            assert_eq!(answers, [wins; 3], "pile {pile}");
        }
    }
}
