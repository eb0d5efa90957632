//! What can go wrong in setting up or running a pattern.

use crate::{Board, Coord, Size};

/// A request that was refused, and changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board cannot have this size.
    #[error(
        "expected a width and height from 1 to {}, found {size}",
        Board::MAX_SIDE
    )]
    #[non_exhaustive]
    BadSize {
        /// The size asked for.
        size: Size,
    },
    /// The cell is not on the board.
    #[error("the cell {cell} is off the {size} board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell asked for.
        cell: Coord,
        /// The board's size.
        size: Size,
    },
    /// The generation would pass `u64::MAX`.
    #[error("the generation would pass the limit of 2^64 - 1")]
    GenerationOverflow,
}
