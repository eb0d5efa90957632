//! What a client says.

use std::fmt;

use grid_core::quoted;

use super::{RoomName, Token};

pub(crate) const HELP: &str = "\
PLAY          play whoever comes next
PLAY room     play in the room of that name
row col       place a stone, counting from 0 at the top left; h8 works too
BOARD         show the board
RESIGN        give the game up
REJOIN token  take your seat again, with the last word of START
REVIEW token  hear your game again, once it has ended
LIST          name the rooms
WATCH [room]  follow a game
PING          ask for PONG
QUIT          leave, which forfeits a game in play";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play(Option<RoomName>),
    Watch(Option<RoomName>),
    Rejoin(Token),
    Review(Token),
    /// As written, since only the room knows the board that it is read for.
    Move(String),
    List,
    Board,
    Resign,
    Help,
    Ping,
    Quit,
}

impl Command {
    /// The command on `line`, unless that is empty or a comment.
    pub(crate) fn read(line: &str) -> Result<Option<Self>, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
            return Ok(None);
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (keyword, rest) = (word.to_ascii_uppercase(), rest.trim_start());
        let room = || (!rest.is_empty()).then(|| rest.parse()).transpose();
        let alone = |command| match rest {
            "" => Ok(command),
            _ => Err(format!("expected {keyword} alone, found {}", quoted(line))),
        };
        let command = match keyword.as_str() {
            "PLAY" => Self::Play(room()?),
            "WATCH" => Self::Watch(room()?),
            "REJOIN" => Self::Rejoin(rest.parse()?),
            "REVIEW" => Self::Review(rest.parse()?),
            "LIST" => alone(Self::List)?,
            "BOARD" => alone(Self::Board)?,
            "RESIGN" => alone(Self::Resign)?,
            "HELP" => alone(Self::Help)?,
            "PING" => alone(Self::Ping)?,
            "QUIT" => alone(Self::Quit)?,
            _ if word.chars().take(2).any(|c| c.is_ascii_digit()) => Self::Move(line.to_owned()),
            _ => {
                let found = quoted(line);
                return Err(format!(
                    "expected a move such as `7 7` or a command from HELP, found {found}"
                ));
            }
        };
        Ok(Some(command))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(None) => f.write_str("PLAY"),
            Self::Play(Some(room)) => write!(f, "PLAY {room}"),
            Self::Watch(None) => f.write_str("WATCH"),
            Self::Watch(Some(room)) => write!(f, "WATCH {room}"),
            Self::Rejoin(token) => write!(f, "REJOIN {token}"),
            Self::Review(token) => write!(f, "REVIEW {token}"),
            Self::Move(text) => f.write_str(text),
            Self::List => f.write_str("LIST"),
            Self::Board => f.write_str("BOARD"),
            Self::Resign => f.write_str("RESIGN"),
            Self::Help => f.write_str("HELP"),
            Self::Ping => f.write_str("PING"),
            Self::Quit => f.write_str("QUIT"),
        }
    }
}
