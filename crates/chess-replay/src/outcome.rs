//! How a game ends: on the board, and on the score sheet.

use std::fmt;
use std::str::FromStr;

use crate::{Colour, ReadError, ReadErrorKind};

/// A rule that ends a game, or lets a player claim a draw. It displays as in `fifty-moves`.
///
/// Where several apply, the one listed first is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// The kings have at most one knight between them, or only bishops of one colour.
    InsufficientMaterial,
    /// Each side has made 75 moves without a capture or a pawn's move.
    SeventyFiveMoves,
    /// The position stands for the fifth time.
    FivefoldRepetition,
    /// Each side has made 50 moves without a capture or a pawn's move; a draw may be claimed.
    FiftyMoves,
    /// The position stands for the third time; a draw may be claimed.
    ThreefoldRepetition,
}

impl Ending {
    pub(crate) const ALL: [Self; 7] = [
        Self::Checkmate,
        Self::Stalemate,
        Self::InsufficientMaterial,
        Self::SeventyFiveMoves,
        Self::FivefoldRepetition,
        Self::FiftyMoves,
        Self::ThreefoldRepetition,
    ];
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::SeventyFiveMoves => "seventy-five-moves",
            Self::FivefoldRepetition => "fivefold-repetition",
            Self::FiftyMoves => "fifty-moves",
            Self::ThreefoldRepetition => "threefold-repetition",
        })
    }
}

/// The result of a game. It parses and displays as in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: unfinished, or not recorded.
    Unknown,
}

impl Outcome {
    pub(crate) const ALL: [Self; 4] = [Self::WhiteWins, Self::BlackWins, Self::Draw, Self::Unknown];

    /// Who won, if either side did.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::WhiteWins => Some(Colour::White),
            Self::BlackWins => Some(Colour::Black),
            Self::Draw | Self::Unknown => None,
        }
    }

    pub(crate) const fn text(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2", "*"][self as usize]
    }
}

impl FromStr for Outcome {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let found = Self::ALL.into_iter().find(|outcome| outcome.text() == text);
        found.ok_or_else(|| {
            let message = format!(
                "expected 1-0, 0-1, 1/2-1/2 or *, found {}",
                grid_core::quoted(text)
            );
            ReadError::new(ReadErrorKind::Syntax, message)
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
