//! Values worked from the rules, pinned to an opening of 10.

use stone_removal_core::{ALICE_WINS, Game, can_alice_win};

/// The running sums 10, 10 + 9, 10 + 9 + 8, ...: each allows one move more.
const BOUNDARIES: [u64; 10] = [10, 19, 27, 34, 40, 45, 49, 52, 54, 55];

fn moves_and_left(opening: u64, stones: u64) -> (u64, u64) {
    let outcome = Game::with_opening(opening).outcome(stones);
    (outcome.moves(), outcome.stones_left())
}

#[test]
fn the_standard_game_opens_with_ten() {
    assert_eq!(Game::STANDARD.opening(), 10);
    assert_eq!(Game::default(), Game::STANDARD);
}

#[test]
fn alice_wins_on_exactly_these_piles() {
    let wins = |pile| matches!(pile, 10..=18 | 27..=33 | 40..=44 | 49..=51 | 54);
    for (pile, cell) in (0..).zip(ALICE_WINS) {
        assert_eq!(cell, wins(pile), "cell {pile}");
    }
    // 2^32 + 10 would read as 10 if it were cut to a 32-bit index. An unclamped
    // `as usize` does that only on a 32-bit target, so only there would it show.
    for pile in (0..=300).chain([(1 << 32) + 10, u64::MAX]) {
        assert_eq!(can_alice_win(pile), wins(pile), "pile {pile}");
    }
}

#[test]
fn each_boundary_adds_a_move_and_changes_the_winner() {
    for (moves, pile) in (1..).zip(BOUNDARIES) {
        assert_eq!(moves_and_left(10, pile - 1), (moves - 1, 10 - moves));
        assert_eq!(moves_and_left(10, pile), (moves, 0));
        assert_ne!(can_alice_win(pile - 1), can_alice_win(pile), "pile {pile}");
    }
}

#[test]
fn an_empty_pile_or_opening_allows_no_move() {
    assert_eq!(moves_and_left(0, 0), (0, 0));
    assert_eq!(moves_and_left(0, u64::MAX), (0, u64::MAX));
    assert_eq!(moves_and_left(u64::MAX, 0), (0, 0));
}

#[test]
fn the_widest_games() {
    const MAX: u64 = u64::MAX;
    assert_eq!(moves_and_left(10, MAX), (10, MAX - 55));
    assert_eq!(moves_and_left(MAX, MAX), (1, 0));
    assert_eq!(moves_and_left(MAX, MAX - 1), (0, MAX - 1));
    // 2^63 + (2^63 - 1) is the largest pile exactly.
    assert_eq!(moves_and_left(1 << 63, MAX), (2, 0));
    assert_eq!(moves_and_left(1 << 63, MAX - 1), (1, (1 << 63) - 2));
}

#[test]
fn the_longest_game() {
    // The largest opening whose whole game, k(k + 1)/2 stones, fits in a `u64`.
    const K: u64 = 6_074_000_999;
    const WHOLE: u64 = K * K.div_ceil(2);
    assert_eq!(moves_and_left(K, u64::MAX), (K, u64::MAX - WHOLE));
    assert_eq!(moves_and_left(K, WHOLE), (K, 0));
    assert_eq!(moves_and_left(K, WHOLE - 1), (K - 1, 0));
    assert_eq!(moves_and_left(K, WHOLE - 2), (K - 2, 1));
}

#[test]
fn games_on_either_side_of_a_32_bit_opening() {
    // From 2^32 up, k(k + 1) overflows a `u64`. These games start or arrive there.
    for k in (1 << 32) - 2..=(1 << 32) + 3 {
        let mut pile = 0;
        for moves in 1..=5 {
            let take = k + 1 - moves;
            pile += take;
            assert_eq!(moves_and_left(k, pile - 1), (moves - 1, take - 1));
            assert_eq!(moves_and_left(k, pile), (moves, 0));
        }
        let whole = u64::try_from(u128::from(k) * u128::from(k + 1) / 2).unwrap();
        assert_eq!(moves_and_left(k, whole - 2), (k - 2, 1));
        assert_eq!(moves_and_left(k, whole), (k, 0));
        assert_eq!(moves_and_left(k, u64::MAX), (k, u64::MAX - whole));
    }
}
