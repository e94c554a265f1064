//! What the command prints: answers, explained games and ranges.

use std::io::{self, Write};

use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

use crate::args::{Args, Format};

/// Prints one run's results as they are found.
pub struct Printer<W> {
    out: W,
    game: Game,
    format: Format,
    explain: bool,
    explained_one: bool,
}

impl<W: Write> Printer<W> {
    /// Prints to `out` in the way that `args` ask.
    pub fn new(out: W, args: &Args) -> Self {
        Self {
            out,
            game: Game::with_opening(args.opening),
            format: args.format,
            explain: args.explain,
            explained_one: false,
        }
    }

    /// Sends on all that has been printed.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Prints the answer for one pile.
    pub fn answer(&mut self, stones: u64) -> io::Result<()> {
        if self.explain {
            self.explanation(stones)?;
        }
        match self.format {
            Format::Text => writeln!(self.out, "{stones}: {} wins", self.winner(stones)),
            Format::Bool => self.out.write_all(match self.winner(stones) {
                Player::Alice => b"true\n",
                Player::Bob => b"false\n",
            }),
            Format::Json => {
                let outcome = self.game.outcome(stones);
                writeln!(
                    self.out,
                    r#"{{"stones":{stones},"opening":{},"alice_wins":{},"moves":{},"stones_left":{}}}"#,
                    self.game.opening(),
                    outcome.alice_wins(),
                    outcome.moves(),
                    outcome.stones_left(),
                )
            }
        }
    }

    /// Prints who wins on every pile, one run of piles a line.
    pub fn ranges(&mut self) -> io::Result<()> {
        // Every game is a prefix of the one on the largest pile, so each of its
        // turns ends the games on one run of piles: those that are big enough
        // for the moves before it and too small for its own.
        for turn in self.first_turn(u64::MAX).turns() {
            let first = u64::MAX - turn.stones;
            let winner = self.winner(first);
            let more = turn.take.checked_sub(1);
            match more.map(|more| first.saturating_add(more)) {
                None => write!(self.out, "{first}+"),
                Some(last) if last == first => write!(self.out, "{first}"),
                Some(last) => write!(self.out, "{first}-{last}"),
            }?;
            writeln!(self.out, ": {winner} wins")?;
        }
        Ok(())
    }

    fn explanation(&mut self, stones: u64) -> io::Result<()> {
        if self.explained_one {
            writeln!(self.out)?;
        }
        self.explained_one = true;

        // The closed form sizes the columns, so that no row has to wait for the rest.
        let moves = self.game.outcome(stones).moves();
        let width = |heading: &str, most: u64| heading.len().max(most.to_string().len());
        let (turns, takes) = (width("turn", moves), width("takes", self.game.opening()));
        let (before, after) = (width("before", stones), width("after", stones));
        if moves > 0 {
            writeln!(
                self.out,
                "{:>turns$}  player  {:>takes$}  {:>before$}  {:>after$}",
                "turn", "takes", "before", "after"
            )?;
        }
        for (number, turn) in (1u64..).zip(self.first_turn(stones).turns()) {
            let (player, take, pile) = (turn.player, turn.take, turn.stones);
            match turn.play() {
                Some(Turn { stones: left, .. }) => writeln!(
                    self.out,
                    "{number:>turns$}  {player:6}  {take:>takes$}  {pile:>before$}  {left:>after$}"
                ),
                None if take == 0 => writeln!(
                    self.out,
                    "{player} cannot move: the move would take 0, and a move takes at least 1."
                ),
                None => writeln!(
                    self.out,
                    "{player} cannot move: the move would take {take}, and the pile holds {pile}."
                ),
            }?;
        }
        Ok(())
    }

    fn first_turn(&self, stones: u64) -> Turn {
        Turn {
            take: self.game.opening(),
            ..Turn::first(stones)
        }
    }

    fn winner(&self, stones: u64) -> Player {
        let alice_wins = if self.game == Game::STANDARD {
            can_alice_win(stones)
        } else {
            self.game.outcome(stones).alice_wins()
        };
        if alice_wins {
            Player::Alice
        } else {
            Player::Bob
        }
    }
}
