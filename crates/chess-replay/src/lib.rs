#![doc = include_str!("../README.md")]

mod bitboard;
mod board;
mod captures;
mod game;
mod legal_numbers;
mod moves;
mod numbers;
mod outcome;
pub mod pgn;
mod piece;
mod position;
mod problem;
mod replay;
mod san;
mod square;
mod svg;
mod totals;

pub use board::Board;
pub use captures::Captures;
pub use game::Game;
pub use grid_core::{Coord, Location, ReadError, ReadErrorKind};
pub use moves::Move;
pub use numbers::{NumberMove, NumberMoves};
pub use outcome::{Ending, Outcome};
pub use piece::{Colour, Piece, Role};
pub use position::{MoveError, MoveErrorKind, Position};
pub use problem::{BadGame, Problem, ProblemKind};
pub use replay::{Effect, Replay};
pub use san::San;
pub use square::Square;
pub use svg::Svg;
pub use totals::Totals;
