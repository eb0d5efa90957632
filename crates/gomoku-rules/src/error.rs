//! Why a board or a move was refused.

use crate::{Coord, Foul, Position, Size};

/// A board of a size that gomoku is not played on here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a board size from {} to {}, found {side}",
    Position::MIN_SIDE,
    Position::MAX_SIDE
)]
pub struct SizeError {
    pub(crate) side: usize,
}

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point is not on the board.
    #[error("{point} is off the board: rows and columns go from 0 to {}", size.width() - 1)]
    #[non_exhaustive]
    OffBoard {
        /// The point asked for.
        point: Coord,
        /// The board's size.
        size: Size,
    },
    /// The point holds a stone.
    #[error("{point} is occupied")]
    #[non_exhaustive]
    Occupied {
        /// The point asked for.
        point: Coord,
    },
    /// Renju forbids the point to the first player.
    #[error("{point} is forbidden under Renju: {foul}")]
    #[non_exhaustive]
    Forbidden {
        /// The point asked for.
        point: Coord,
        /// What the stone would make.
        foul: Foul,
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
