#![doc = include_str!("../README.md")]

mod diagram;
mod game;
mod notation;
mod player;
mod position;
mod rule;

pub use diagram::Diagram;
pub use game::{Game, MoveError, Outcome};
pub use grid_core::{Coord, Line, Lines, Location, ReadError, ReadErrorKind, Size};
pub use notation::read_point;
pub use player::Player;
pub use position::{Position, SizeError};
pub use rule::Rule;
