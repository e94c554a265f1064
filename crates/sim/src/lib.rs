//! The rules of the Stone Removal Game, played move by move.
//!
//! Alice opens by taking [`OPENING`] stones from a pile. The players then
//! alternate, each taking one stone fewer than the last move. A move takes at
//! least one stone, and whoever cannot move loses.
//!
//! ```
//! use stone_removal_sim::{Player, Turn};
//!
//! let first = Turn::first(12);
//! let second = first.play().unwrap();
//! assert_eq!(second, Turn { player: Player::Bob, take: 9, stones: 2 });
//! assert_eq!(second.play(), None);
//! assert_eq!(first.winner(), Player::Alice);
//! ```

#![no_std]

use core::{fmt, iter};

/// How many stones Alice takes on the first move of the standard game.
pub const OPENING: u64 = 10;

/// One of the two players. Displays as the name, honouring padding.
///
/// ```
/// use stone_removal_sim::Player;
///
/// assert_eq!(format!("{}|{:>5}", Player::Alice, Player::Bob), "Alice|  Bob");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Alice,
    /// Moves second.
    Bob,
}

impl Player {
    const fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}

/// A position: who must take how many stones from what pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Who is to move.
    pub player: Player,
    /// How many stones the move must take.
    pub take: u64,
    /// How many stones the pile holds before the move.
    pub stones: u64,
}

impl Turn {
    /// The start of a game: Alice is to take [`OPENING`] from `stones`.
    ///
    /// For another opening, replace `take`:
    ///
    /// ```
    /// use stone_removal_sim::{Player, Turn};
    ///
    /// assert_eq!(Turn { take: 7, ..Turn::first(13) }.winner(), Player::Bob);
    /// ```
    #[inline]
    #[must_use]
    pub const fn first(stones: u64) -> Self {
        Self {
            player: Player::Alice,
            take: OPENING,
            stones,
        }
    }

    /// Makes the move and returns the next turn, or `None` when this player
    /// cannot move: the pile is too small, or the move would take nothing.
    #[inline]
    #[must_use]
    pub const fn play(self) -> Option<Self> {
        if self.take == 0 || self.take > self.stones {
            return None;
        }
        Some(Self {
            player: self.player.opponent(),
            take: self.take - 1,
            stones: self.stones - self.take,
        })
    }

    /// This turn and all that follow, ending with the one that cannot be played.
    ///
    /// ```
    /// use stone_removal_sim::Turn;
    ///
    /// let turns = Turn::first(20).turns().map(|turn| (turn.take, turn.stones));
    /// assert_eq!(Vec::from_iter(turns), [(10, 20), (9, 10), (8, 1)]);
    /// assert_eq!(Turn::first(9).turns().count(), 1);
    /// ```
    #[inline]
    pub fn turns(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |turn| turn.play())
    }

    /// Plays to the end and returns the winner.
    ///
    /// The time grows with the number of moves, which is at most `take`. The
    /// longest game that a `u64` pile allows has about six billion.
    #[inline]
    #[must_use]
    pub const fn winner(mut self) -> Player {
        while let Some(next) = self.play() {
            self = next;
        }
        self.player.opponent()
    }
}

// Not part of the game: see the workspace's .cargo/config.toml.
const _: Option<&str> = option_env!("STONE_REMOVAL_CHECKOUT");
