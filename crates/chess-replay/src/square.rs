//! The 64 squares.

use std::fmt;
use std::str::FromStr;

use grid_core::quoted;

use crate::{Coord, ReadError, ReadErrorKind};

/// A square. It parses and displays as `e4`; as a [`Coord`], row 0 is Black's back rank.
///
/// ```
/// # use chess_replay::{Coord, Square};
/// let square: Square = "e2".parse()?;
/// assert_eq!(square.coord(), Coord::new(6, 4));
/// assert_eq!(Square::from_coord(Coord::new(0, 0)).unwrap().to_string(), "a8");
/// # Ok::<(), chess_replay::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at `coord`, if that is on the board.
    pub const fn from_coord(coord: Coord) -> Option<Self> {
        if coord.row() < 8 && coord.col() < 8 {
            Some(Self(((7 - coord.row()) * 8 + coord.col()) as u8))
        } else {
            None
        }
    }

    /// The row and column, from the top left as White sees the board.
    pub const fn coord(self) -> Coord {
        Coord::new(7 - self.rank() as usize, self.file() as usize)
    }

    /// The file, from 0 for a to 7 for h.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for White's back rank to 7 for Black's.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }
}

impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match *text.to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Self((rank - b'1') * 8 + (file - b'a'))),
            _ => {
                let message = format!("expected a square from a1 to h8, found {}", quoted(text));
                Err(ReadError::new(ReadErrorKind::Syntax, message))
            }
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
