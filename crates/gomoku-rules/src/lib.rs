#![doc = include_str!("../README.md")]

mod diagram;
mod error;
mod game;
mod header;
mod notation;
mod outcome;
mod player;
mod position;
mod record;
mod renju;
mod rule;
mod stones;
mod svg;

pub use diagram::Diagram;
pub use error::{MoveError, MoveErrorKind, SizeError};
pub use game::Game;
pub use grid_core::{Coord, Line, Lines, Location, ReadError, ReadErrorKind, Size};
pub use notation::{PointReader, h8_name};
pub use outcome::Outcome;
pub use player::{Colour, Player};
pub use position::Position;
pub use record::{Format, IllegalMove, Record, Records};
pub use renju::Foul;
pub use rule::Rule;
pub use svg::Svg;
