#![doc = include_str!("../README.md")]

mod brain;
mod engine;
mod facade;
mod level;
mod options;
mod solution;

pub use brain::run_brain;
pub use facade::Engine;
pub use gomoku_rules::{Coord, Game, Player, Position, ReadError, Rule};
pub use level::Level;
pub use options::Options;
pub use solution::{Solution, Verdict};
