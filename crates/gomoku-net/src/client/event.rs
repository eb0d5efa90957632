//! What a client learns.

use crate::{Coord, Outcome, Player};

/// Something that has happened. The [`Client`](crate::Client) is already up to date with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The room is open, and its game has not begun.
    Waiting,
    /// The game has begun. Any moves made already follow.
    Started,
    /// A stone was placed. Each is reported once, however often the connection drops.
    #[non_exhaustive]
    Moved {
        /// Where.
        point: Coord,
    },
    /// The server waits for a move.
    #[non_exhaustive]
    Turn {
        /// Whose.
        player: Player,
    },
    /// The server refused this client's move, and waits for another.
    #[non_exhaustive]
    Refused {
        /// Why, in words that are safe to print.
        reason: String,
    },
    /// A line for people, such as the news that the opponent has dropped out.
    #[non_exhaustive]
    Note {
        /// The line, which is safe to print.
        text: String,
    },
    /// The connection is lost, and the client is trying to get back.
    Dropped,
    /// It is back. Any moves that it missed follow.
    Resumed,
    /// The game is over. This is the last event.
    #[non_exhaustive]
    Ended {
        /// How.
        outcome: Outcome,
    },
}
