//! What the server says.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use grid_core::{printable, quoted};

use super::{RoomName, Seat, Token};
use crate::{Coord, Rule};

pub(crate) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Hello(u32),
    Wait(RoomName),
    Start {
        room: RoomName,
        /// None for a spectator.
        place: Option<(Seat, Token)>,
        side: usize,
        rule: Rule,
    },
    Turn(Seat),
    Move(Seat, Coord),
    End {
        winner: Option<Seat>,
        reason: Cow<'static, str>,
    },
    Room {
        room: RoomName,
        state: &'static str,
        moves: usize,
        watchers: usize,
    },
    /// The end of a list, with the number of rooms that there are.
    Rooms(usize),
    Pong,
    Error(String),
    /// The server hangs up on purpose, for this reason if any.
    Bye(String),
    /// One or more lines for people.
    Note(Arc<str>),
}

impl Message {
    /// The message on `line`, if it is one that a client acts on. Other keywords, and fields past
    /// the known ones, are left to later versions.
    pub(crate) fn read(line: &str) -> Result<Option<Self>, String> {
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        let fields: Vec<_> = rest.split(' ').collect();
        let text = || printable(rest).into_owned();
        let message = match keyword {
            "#" => Some(Self::Note(text().into())),
            "ERROR" => Some(Self::Error(text())),
            "BYE" => Some(Self::Bye(text())),
            "HELLO" | "WAIT" | "START" | "TURN" | "MOVE" | "END" => Self::of(keyword, &fields),
            _ => return Ok(None),
        };
        let unreadable = || format!("cannot read the server's line {}", quoted(line));
        message.map(Some).ok_or_else(unreadable)
    }

    fn of(keyword: &str, fields: &[&str]) -> Option<Self> {
        Some(match (keyword, fields) {
            ("HELLO", ["gomoku", version, ..]) => Self::Hello(version.parse().ok()?),
            ("WAIT", [room, ..]) => Self::Wait(room.parse().ok()?),
            ("START", [room, seat, side, rule, token, ..]) => Self::Start {
                room: room.parse().ok()?,
                place: match Seat::from_number(seat)? {
                    Some(seat) => Some((seat, token.parse().ok()?)),
                    None => None,
                },
                side: side.parse().ok()?,
                rule: rule.parse().ok()?,
            },
            ("TURN", [seat, ..]) => Self::Turn(Seat::from_number(seat)??),
            ("MOVE", [seat, row, col, ..]) => Self::Move(
                Seat::from_number(seat)??,
                Coord::new(row.parse().ok()?, col.parse().ok()?),
            ),
            ("END", [winner, reason, ..]) => Self::End {
                winner: Seat::from_number(winner)?,
                reason: (*reason).to_owned().into(),
            },
            _ => return None,
        })
    }
}

/// Whole lines, with their ends.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(version) => writeln!(f, "HELLO gomoku {version}"),
            Self::Wait(room) => writeln!(f, "WAIT {room}"),
            Self::Start {
                room,
                place,
                side,
                rule,
            } => match place {
                Some((seat, token)) => writeln!(f, "START {room} {seat} {side} {rule} {token}"),
                None => writeln!(f, "START {room} 0 {side} {rule} -"),
            },
            Self::Turn(seat) => writeln!(f, "TURN {seat}"),
            Self::Move(seat, point) => writeln!(f, "MOVE {seat} {point}"),
            Self::End { winner, reason } => writeln!(f, "END {} {reason}", Seat::number(*winner)),
            Self::Room {
                room,
                state,
                moves,
                watchers,
            } => writeln!(f, "ROOM {room} {state} {moves} {watchers}"),
            Self::Rooms(count) => writeln!(f, "ROOMS {count}"),
            Self::Pong => writeln!(f, "PONG"),
            Self::Error(text) => writeln!(f, "ERROR {text}"),
            Self::Bye(reason) if reason.is_empty() => writeln!(f, "BYE"),
            Self::Bye(reason) => writeln!(f, "BYE {reason}"),
            Self::Note(text) => text.lines().try_for_each(|line| writeln!(f, "# {line}")),
        }
    }
}
