#![doc = include_str!("../README.md")]

mod assignment;
mod board;
mod bounds;
mod engine;
mod error;

pub use assignment::Assignment;
pub use board::Board;
pub use bounds::Bounds;
pub use error::Error;
pub use grid_core::{Coord, Location, ReadError, ReadErrorKind, Size};
