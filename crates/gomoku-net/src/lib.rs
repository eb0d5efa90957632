#![doc = include_str!("../README.md")]

mod client;
mod effect;
mod lobby;
mod options;
mod room;
mod server;
mod wire;

pub use client::{Client, ClientError, ClientErrorKind, Event, Request};
pub use gomoku_rules::{Coord, Outcome, Player, Position, Record, Rule};
pub use options::Options;
pub use server::Server;

/// The port that the `gomoku` program uses unless told otherwise.
pub const DEFAULT_PORT: u16 = 5515;
