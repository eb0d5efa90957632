//! The pieces.

use std::fmt;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// The English capital: one of `PNBRQK`.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }
}

/// A piece of one side. It displays as the assignment writes it.
///
/// ```
/// # use chess_replay::{Colour, Piece, Role};
/// assert_eq!(Piece::new(Colour::Black, Role::Knight).to_string(), "BN");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    colour: Colour,
    role: Role,
}

impl Piece {
    /// The `role` of `colour`.
    pub const fn new(colour: Colour, role: Role) -> Self {
        Self { colour, role }
    }

    /// Whose piece it is.
    pub const fn colour(self) -> Colour {
        self.colour
    }

    /// What kind of piece it is.
    pub const fn role(self) -> Role {
        self.role
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = match self.colour {
            Colour::White => 'W',
            Colour::Black => 'B',
        };
        write!(f, "{colour}{}", self.role.letter())
    }
}
