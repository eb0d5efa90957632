//! Game records: a game with what a file says around it.

mod list;
mod psq;
mod reader;
mod sgf;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};

pub use reader::Records;

use crate::{Colour, Coord, Game, Location, Player, Position, ReadError, Rule};

/// A way of writing a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// SGF. It keeps the rule, the colours, the set-up and the outcome.
    Sgf,
    /// .psq, as Gomocup writes it. The first player becomes Black, and set-up stones the opening moves.
    Psq,
    /// A `row col` line for each set-up stone and move, and nothing else.
    Moves,
}

/// A move in a record that the rules refuse. The record's game stops before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{location}: {message}")]
pub struct IllegalMove {
    message: String,
    location: Location,
}

impl IllegalMove {
    /// Which move it is and what is wrong with it, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the move is written.
    pub fn location(&self) -> &Location {
        &self.location
    }
}

/// A game with its colours and its players' names, as a file holds it.
///
/// ```
/// # use gomoku_rules::{Colour, Format, Record};
/// let record = Record::read("h8 i9 j10".as_bytes())?;
/// assert_eq!(record.first_colour(), Colour::Black);
///
/// let mut sgf = Vec::new();
/// record.write(Format::Sgf, &mut sgf)?;
/// assert!(sgf.ends_with(b";B[hh];W[ig];B[jf])\n"));
/// assert_eq!(Record::read(&sgf[..])?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    game: Game,
    first_colour: Colour,
    names: [Option<String>; 2],
    illegal_move: Option<IllegalMove>,
    /// A result that the file gives and its moves do not bear out.
    stated_result: Option<String>,
    /// SGF's properties of the whole game, such as its date.
    details: BTreeMap<&'static str, String>,
    /// The milliseconds that each move took, or none if all are 0.
    times: Vec<u64>,
}

impl Record {
    /// A record of `game`, in [its rule's colours](crate::Rule::first_colour).
    pub fn new(game: Game) -> Self {
        Self {
            first_colour: game.position().rule().first_colour(),
            game,
            names: [None, None],
            illegal_move: None,
            stated_result: None,
            details: BTreeMap::new(),
            times: Vec::new(),
        }
    }

    /// Reads the first game of a file; [`Records`] reads them all, and lists the formats.
    ///
    /// # Errors
    /// If the text is in none of the formats. An [illegal move](Self::illegal_move) is no error.
    pub fn read(reader: impl BufRead) -> Result<Self, ReadError> {
        let first = Records::new(reader).next();
        first.expect("every text gives a game or an error")
    }

    /// The game, as far as its moves are legal.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on. The record forgets what the file said of its moves and result.
    pub fn game_mut(&mut self) -> &mut Game {
        self.illegal_move = None;
        self.stated_result = None;
        self.times.clear();
        &mut self.game
    }

    /// What the first player wears.
    pub fn first_colour(&self) -> Colour {
        self.first_colour
    }

    /// Dresses the first player in `colour`.
    pub fn set_first_colour(&mut self, colour: Colour) {
        self.first_colour = colour;
    }

    /// The name of `player`, if known.
    pub fn name(&self, player: Player) -> Option<&str> {
        self.names[player as usize].as_deref()
    }

    /// Names `player`. Line ends become spaces, and a blank name is none.
    pub fn set_name(&mut self, player: Player, name: &str) {
        self.names[player as usize] = one_line(name);
    }

    /// The game's own name, if it has one: `GN` in SGF.
    pub fn title(&self) -> Option<&str> {
        self.details.get(sgf::TITLE).map(String::as_str)
    }

    /// Names the game. Line ends become spaces, and a blank title is none.
    pub fn set_title(&mut self, title: &str) {
        match one_line(title) {
            Some(title) => self.details.insert(sgf::TITLE, title),
            None => self.details.remove(sgf::TITLE),
        };
    }

    /// The move at which the file's game had to stop, if there is one.
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.illegal_move.as_ref()
    }

    /// The result that an SGF file gives for a game whose moves do not finish it, such as `B+`.
    pub fn stated_result(&self) -> Option<&str> {
        self.stated_result.as_deref()
    }

    /// Writes the record, with as much as `format` can hold.
    ///
    /// # Errors
    /// If the writer fails. If the format has only moves in turn and none give this position, the
    /// error is [`InvalidInput`](io::ErrorKind::InvalidInput) and nothing is written.
    pub fn write(&self, format: Format, writer: impl Write) -> io::Result<()> {
        match format {
            Format::Sgf => sgf::write(self, writer),
            Format::Psq => psq::write(self, &self.moves_in_turn()?, writer),
            Format::Moves => list::write(&self.moves_in_turn()?, writer),
        }
    }

    /// Moves that lead from an empty board to the position.
    fn moves_in_turn(&self) -> io::Result<Vec<Coord>> {
        let start = self.game.start();
        let stones_of = |player| start.stones().filter(move |&(_, owner)| owner == player);
        let mut answers = stones_of(Player::Second);
        let opening = stones_of(Player::First).flat_map(|stone| [Some(stone), answers.next()]);
        let mut moves: Vec<_> = opening.flatten().map(|(point, _)| point).collect();
        moves.extend(self.game.moves());

        let empty = Position::new(start.rule(), start.size().width()).map_err(io::Error::other)?;
        let mut game = Game::from_position(empty);
        let legal = moves.iter().all(|&point| game.play_or_lose(point).is_ok());
        if legal && game.position() == self.game.position() {
            return Ok(moves);
        }
        let message = "only SGF can hold this game, whose set-up or passes are not moves in turn";
        Err(io::Error::new(io::ErrorKind::InvalidInput, message))
    }

    /// Plays a move from a file, unless an earlier one was illegal. In place of a point there may
    /// be the reason why there is none.
    fn replay(&mut self, point: Result<Coord, String>, location: impl FnOnce() -> Location) {
        if self.illegal_move.is_some() {
            return;
        }
        let number = self.game.moves().len() + 1;
        let played = point.and_then(|point| {
            let played = self.game.play_or_lose(point);
            played.map_err(|error| error.to_string())
        });
        if let Err(reason) = played {
            self.illegal_move = Some(IllegalMove {
                message: format!("move {number} is illegal: {reason}"),
                location: location(),
            });
        }
    }
}

fn one_line(text: &str) -> Option<String> {
    let line = text.replace(['\r', '\n', '\0'], " ");
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}

/// A rule's name as files spell it.
fn title_case(rule: Rule) -> String {
    let (initial, rest) = rule.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}
