//! The pieces.

use std::fmt;

/// A side. It displays as `White` or `Black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Colour {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// What follows the number of this side's move.
    pub(crate) const fn dots(self) -> &'static str {
        [".", "..."][self as usize]
    }

    /// `white` or `black`, to stand before a noun.
    pub(crate) const fn adjective(self) -> &'static str {
        ["white", "black"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self as usize])
    }
}

/// A kind of piece. It displays as its English name, such as `knight`.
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

    /// The role whose English capital is `letter`.
    pub(crate) const fn from_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b'P' => Self::Pawn,
            b'N' => Self::Knight,
            b'B' => Self::Bishop,
            b'R' => Self::Rook,
            b'Q' => Self::Queen,
            b'K' => Self::King,
            _ => return None,
        })
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize])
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
