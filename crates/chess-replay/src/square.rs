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

    /// The square on `file` and `rank`, both below 8.
    pub(crate) const fn new(file: u8, rank: u8) -> Self {
        Self(rank * 8 + file)
    }

    /// The square of a bitboard's bit: 0 is a1, 7 is h1 and 63 is h8.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    /// The mask shows the compiler that a table of 64 needs no bounds check.
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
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
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
