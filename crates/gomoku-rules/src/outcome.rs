//! How a game ends.

use crate::{Foul, Player};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A player made a winning row.
    #[non_exhaustive]
    Five {
        /// Who made it.
        winner: Player,
    },
    /// A player made a move that Renju forbids.
    #[non_exhaustive]
    Forbidden {
        /// The other player.
        winner: Player,
        /// What the move made.
        foul: Foul,
    },
    /// A player gave up.
    #[non_exhaustive]
    Resign {
        /// The other player.
        winner: Player,
    },
    /// A player left, or ran out of time.
    #[non_exhaustive]
    Forfeit {
        /// The other player.
        winner: Player,
    },
    /// The board is full: a draw.
    Full,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Five { winner }
            | Self::Forbidden { winner, .. }
            | Self::Resign { winner }
            | Self::Forfeit { winner } => Some(winner),
            Self::Full => None,
        }
    }

    /// One word for programs: `five`, `forbidden`, `resign`, `forfeit` or `full`.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Five { .. } => "five",
            Self::Forbidden { .. } => "forbidden",
            Self::Resign { .. } => "resign",
            Self::Forfeit { .. } => "forfeit",
            Self::Full => "full",
        }
    }
}
