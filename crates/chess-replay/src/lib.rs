#![doc = include_str!("../README.md")]

mod captures;
mod numbers;
mod piece;
mod replay;
mod square;

pub use captures::Captures;
pub use grid_core::{Coord, Location, ReadError, ReadErrorKind};
pub use numbers::{NumberMove, NumberMoves};
pub use piece::{Colour, Piece, Role};
pub use replay::{Effect, Replay};
pub use square::Square;
