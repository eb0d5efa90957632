//! Game records: a game with what a file says around it.

mod charset;
mod describe;
mod details;
mod format;
mod list;
mod play;
mod playok;
mod psq;
mod reader;
mod result;
mod sgf;
mod source;
#[cfg(feature = "serde")]
mod summary;
mod tree;
mod variations;

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::{self, BufRead, Write};
use std::str::FromStr;
use std::sync::Arc;

pub use format::Format;
pub use reader::Records;
use result::Ending;
pub use result::{Cause, RecordedResult};
#[cfg(feature = "serde")]
pub use summary::Summary;
pub use tree::{GameTree, NodeId, Turn};
use variations::StoredTree;

use crate::{Colour, Coord, Game, Location, Player, Position, ReadError, Rule};

/// A move in a record that the rules refuse. The record's game stops before it.
///
/// ```
/// # use gomoku_rules::Record;
/// let record: Record = "h8 i9 h8".parse()?;
/// let illegal = record.illegal_move().unwrap();
/// assert_eq!(illegal.to_string(), "line 1, column 7: move 3 is illegal: 7 7 is occupied");
/// assert_eq!(record.game().moves().len(), 2);
/// # Ok::<(), gomoku_rules::ReadError>(())
/// ```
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

/// A game with its colours, its players' names and its [variations](Self::tree), as a file holds
/// it. It parses from any format that [`Records`] reads, and displays as SGF.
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
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    first_colour: Colour,
    names: [Option<String>; 2],
    illegal_move: Option<IllegalMove>,
    ending: Ending,
    /// SGF's properties of the whole game, such as its date.
    details: BTreeMap<&'static str, String>,
    /// The milliseconds that each move took, without trailing zeros.
    times: Vec<u64>,
    stored: Option<Arc<StoredTree>>,
}

impl Record {
    /// A record of `game`, in [its rule's colours](crate::Rule::first_colour).
    pub fn new(game: Game) -> Self {
        Self {
            first_colour: game.position().rule().first_colour(),
            game,
            names: [None, None],
            illegal_move: None,
            ending: Ending::default(),
            details: BTreeMap::new(),
            times: Vec::new(),
            stored: None,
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

    /// The game, to change freely. The record forgets its times and what the file said of the
    /// result; [`play`](Self::play) and [`truncate`](Self::truncate) keep what still holds.
    pub fn game_mut(&mut self) -> &mut Game {
        self.forget_ending();
        self.times.clear();
        &mut self.game
    }

    /// The colour of the first player's stones.
    #[doc(alias = "first_color")]
    pub fn first_colour(&self) -> Colour {
        self.first_colour
    }

    /// Gives the first player `colour`, and the second the other one.
    pub fn set_first_colour(&mut self, colour: Colour) {
        self.first_colour = colour;
    }

    /// The move at which the file's game had to stop, if there is one.
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.illegal_move.as_ref()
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
            Format::H8 => {
                list::write_h8(&self.moves_in_turn()?, self.game.position().size(), writer)
            }
            Format::Moves => list::write(&self.moves_in_turn()?, writer),
        }
    }

    /// Whether `format` can hold all of this record, so that it would be read back the same.
    ///
    /// ```
    /// # use gomoku_rules::{Format, Record};
    /// let timed = Record::read("Piskvorky 15x15, 11:11, 0\n8,8,1200".as_bytes())?;
    /// assert!(timed.fits(Format::Psq));
    /// assert!(!timed.fits(Format::Moves));
    /// # Ok::<(), gomoku_rules::ReadError>(())
    /// ```
    pub fn fits(&self, format: Format) -> bool {
        let mut text = Vec::new();
        let is_written = self.write(format, &mut text).is_ok();
        is_written && Self::read(&text[..]).is_ok_and(|again| again == *self)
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

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.first_colour == other.first_colour
            && self.names == other.names
            && self.illegal_move == other.illegal_move
            && self.ending == other.ending
            && self.details == other.details
            && self.times == other.times
            && (self.stored == other.stored || self.tree() == other.tree())
    }
}

impl Eq for Record {}

impl Hash for Record {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.hash(state);
        self.names.hash(state);
    }
}

/// A record of the assignment's game, before its first move.
impl Default for Record {
    fn default() -> Self {
        Self::new(Game::new())
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self::new(game)
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        sgf::write(self, &mut text).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// A rule's name as files spell it.
fn title_case(rule: Rule) -> String {
    let (initial, rest) = rule.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}
