//! The games of a file, read only as far as the user turns.

use std::collections::VecDeque;

use chess_replay::pgn::Reader;
use chess_replay::{Game, NumberMoves, ReadError};
use grid_cli::{Diagnostic, Failure, Input};

use super::reel::{Reel, Sheet};
use crate::args::PlayArgs;
use crate::input::Opened;

/// A pipe cannot be read again, so this many games are kept to turn back to.
const KEPT_GAMES: usize = 10_000;
const MAX_NUMBER_MOVES: usize = 100_000;

pub(super) struct Shelf {
    /// `None` once the end is reached.
    reader: Option<Box<Reader<Input>>>,
    kept: VecDeque<Sheet>,
    games_read: u64,
    /// Why the file could not be read to its end.
    pub(super) failure: Option<ReadError>,
}

impl Shelf {
    /// The shelf, and the game to show first.
    pub(super) fn open(opened: Opened, args: &PlayArgs) -> Result<(Self, Reel), Failure> {
        let mut shelf = Self {
            reader: None,
            kept: VecDeque::new(),
            games_read: 0,
            failure: None,
        };
        let number = args.game.map_or(1, u64::from);
        let reel = match opened {
            Opened::Numbers(input) => {
                shelf.games_read = 1;
                Some(read_numbers(input, args)?)
            }
            Opened::Pgn(input) => {
                let (name, _progress) = (input.name().to_owned(), input.progress());
                shelf.reader = Some(Reader::new(input).start(args.start()).into());
                let reel = shelf.nearest(number);
                if let Some(failure) = shelf.failure.as_ref().filter(|_| shelf.games_read < number)
                {
                    return Err(Diagnostic::unreadable(&name, failure).into());
                }
                reel
            }
        };
        match reel.filter(|reel| reel.number == number) {
            Some(reel) => Ok((shelf, reel)),
            None => Err(Failure::no_such_game(number, shelf.games_read)),
        }
    }

    /// How many games there are, once that is known.
    pub(super) fn total(&self) -> Option<u64> {
        self.reader.is_none().then_some(self.games_read)
    }

    /// Game `number`, or the nearest that can be had.
    pub(super) fn nearest(&mut self, number: u64) -> Option<Reel> {
        // One game more shows whether this is the last.
        while self.games_read <= number
            && let Some(reader) = &mut self.reader
        {
            match reader.next_record() {
                Ok(Some(record)) => {
                    self.games_read = record.number();
                    if number.saturating_sub(record.number()) < KEPT_GAMES as u64 {
                        self.kept.push_back(Sheet::of(&record));
                    }
                    if self.kept.len() > KEPT_GAMES {
                        self.kept.pop_front();
                    }
                }
                end => (self.failure, self.reader) = (end.err(), None),
            }
        }
        let later = self.kept.iter().find(|sheet| sheet.number >= number);
        later.or(self.kept.back()).map(Reel::legal)
    }
}

fn read_numbers(mut input: Input, args: &PlayArgs) -> Result<Reel, Failure> {
    let moves: Vec<_> =
        input.read_with(|input| NumberMoves::new(input).take(MAX_NUMBER_MOVES + 1).collect())?;
    if moves.len() > MAX_NUMBER_MOVES {
        return Err(Failure::new(format_args!(
            "the screen's limit is {MAX_NUMBER_MOVES} moves"
        )));
    }
    let title = grid_core::printable(input.name()).into_owned();
    Ok(match args.legal {
        true => Reel::legal(&Sheet::of_numbers(
            title,
            Game::from_numbers(args.start(), moves),
        )),
        false => Reel::lenient(title, args.start().board(), &moves),
    })
}
