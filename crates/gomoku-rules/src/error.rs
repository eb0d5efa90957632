//! Why a board or a move was refused.

use crate::{Coord, Foul, Position, Size};

/// A board of a size that gomoku is not played on here.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(
    "expected a board size from {} to {}, found {side}",
    Position::MIN_SIDE,
    Position::MAX_SIDE
)]
pub struct SizeError {
    pub(crate) side: usize,
}

/// The rule that a refused move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveErrorKind {
    /// The point is not on the board.
    OffBoard,
    /// The point holds a stone.
    Occupied,
    /// Renju forbids the point to the first player; [`Position::foul`] names the foul.
    Forbidden,
    /// The game has ended.
    GameOver,
}

/// A refused move. It displays the reason, such as `7 7 is occupied`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(transparent)]
pub struct MoveError(pub(crate) Refusal);

impl MoveError {
    /// The rule that the move breaks.
    pub fn kind(&self) -> MoveErrorKind {
        match self.0 {
            Refusal::OffBoard(..) => MoveErrorKind::OffBoard,
            Refusal::Occupied(_) => MoveErrorKind::Occupied,
            Refusal::Forbidden(..) => MoveErrorKind::Forbidden,
            Refusal::GameOver => MoveErrorKind::GameOver,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0} is off the board: rows and columns go from 0 to {last}", last = .1.width() - 1)]
    OffBoard(Coord, Size),
    #[error("{0} is occupied")]
    Occupied(Coord),
    #[error("{0} is forbidden under Renju: {1}")]
    Forbidden(Coord, Foul),
    #[error("the game is over")]
    GameOver,
}
