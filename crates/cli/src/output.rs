//! What the command prints: answers, explained games and ranges.

use std::fmt;
use std::io::{self, BufWriter, Write};

use stone_removal_core::{Game, can_alice_win};
use stone_removal_sim::{Player, Turn};

use crate::args::{Args, Format};

/// The most bytes that a pipe keeps in one piece. POSIX promises only 512.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// Prints one run's results as they are found.
pub struct Printer<W: Write> {
    /// Takes each line in one `write_all`, so that it never sends part of one. In a
    /// shared pipe, another run's write can land between two of ours, and two halves
    /// of lines can join into a wrong answer.
    out: BufWriter<W>,
    /// Reused, so that formatting a line allocates nothing.
    line: Vec<u8>,
    game: Game,
    format: Format,
    explain: bool,
    explained_one: bool,
}

impl<W: Write> Printer<W> {
    /// Prints to `out` in the way that `args` ask.
    pub fn new(out: W, args: &Args) -> Self {
        Self {
            out: BufWriter::with_capacity(PIPE_BUF, out),
            line: Vec::new(),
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
            Format::Text => writeln!(self, "{stones}: {} wins", self.winner(stones)),
            Format::Bool => match self.winner(stones) {
                Player::Alice => self.out.write_all(b"true\n"),
                Player::Bob => self.out.write_all(b"false\n"),
            },
            Format::Json => {
                let outcome = self.game.outcome(stones);
                writeln!(
                    self,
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
            if turn.take == 0 {
                // No pile allows this move, so the run has no end.
                writeln!(self, "{first}+: {winner} wins")?;
                break;
            }
            let last = first.saturating_add(turn.take - 1);
            if last == first {
                writeln!(self, "{first}: {winner} wins")?;
            } else {
                writeln!(self, "{first}-{last}: {winner} wins")?;
            }
        }
        Ok(())
    }

    fn explanation(&mut self, stones: u64) -> io::Result<()> {
        if self.explained_one {
            writeln!(self)?;
        }
        self.explained_one = true;

        // The formula sizes the columns, so that no row has to wait for the rest.
        let moves = self.game.outcome(stones).moves();
        let turn_width = column_width("turn", moves);
        let take_width = column_width("takes", self.game.opening());
        let before_width = column_width("before", stones);
        let after_width = column_width("after", stones);
        if moves > 0 {
            writeln!(
                self,
                "{:>turn_width$}  player  {:>take_width$}  {:>before_width$}  {:>after_width$}",
                "turn", "takes", "before", "after"
            )?;
        }

        let mut turn = self.first_turn(stones);
        let mut number: u64 = 1;
        while let Some(next) = turn.play() {
            writeln!(
                self,
                "{:>turn_width$}  {:6}  {:>take_width$}  {:>before_width$}  {:>after_width$}",
                number, turn.player, turn.take, turn.stones, next.stones
            )?;
            turn = next;
            number += 1;
        }

        let obstacle = if turn.take == 0 {
            "a move takes at least 1"
        } else {
            &format!("the pile holds {}", turn.stones)
        };
        writeln!(
            self,
            "{} cannot move: the move would take {}, and {obstacle}.",
            turn.player, turn.take
        )
    }

    /// What `writeln!(self, ...)` calls. It joins a line's pieces before `out` sees them.
    fn write_fmt(&mut self, line: fmt::Arguments) -> io::Result<()> {
        self.line.clear();
        self.line.write_fmt(line)?;
        self.out.write_all(&self.line)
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

/// Wide enough for `heading` and for every number up to `largest`.
fn column_width(heading: &str, largest: u64) -> usize {
    let digits = largest.to_string().len();
    heading.len().max(digits)
}

#[test]
fn every_kind_of_line_reaches_the_buffer_whole() {
    struct WholeLines;
    impl Write for WholeLines {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            assert!(bytes.ends_with(b"\n"), "cut: {}", bytes.escape_ascii());
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    for flag in [
        "--format=text",
        "--format=bool",
        "--format=json",
        "--explain",
    ] {
        let args = clap::Parser::parse_from(["stone-removal", "--opening=10", flag]);
        let mut printer = Printer::new(WholeLines, &args);
        // A buffer with no room passes on each piece just as it gets it.
        printer.out = BufWriter::with_capacity(0, WholeLines);
        printer.answer(12).unwrap();
        printer.answer(1).unwrap();
        printer.ranges().unwrap();
    }
}
