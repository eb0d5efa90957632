//! What a client asks for on arrival.

use std::time::Duration;

use crate::Options;
use crate::wire::Command;

/// The place that a [`Client`](crate::Client) asks for.
///
/// ```
/// # use gomoku_net::Request;
/// let anyone = Request::play();
/// let spectator = Request::watch().room("final");
/// ```
#[derive(Clone, Debug)]
pub struct Request {
    wish: Wish,
    room: Option<String>,
    pub(super) grace: Duration,
}

#[derive(Clone, Debug)]
enum Wish {
    Play,
    Watch,
    Rejoin(String),
}

impl Request {
    /// A seat, opposite whoever else names no [room](Self::room).
    pub fn play() -> Self {
        Self::new(Wish::Play)
    }

    /// A spectator's place, at the newest game unless a [room](Self::room) is named.
    pub fn watch() -> Self {
        Self::new(Wish::Watch)
    }

    /// The seat of an earlier client's [token](crate::Client::token), whatever its room.
    pub fn rejoin(token: &str) -> Self {
        Self::new(Wish::Rejoin(token.to_owned()))
    }

    /// Names the room: 1 to 32 ASCII letters, digits, `-` and `_`, in any letter case.
    #[must_use]
    pub fn room(mut self, name: &str) -> Self {
        self.room = Some(name.to_owned());
        self
    }

    /// Tries for `time` to get back after a drop, in place of [a server's
    /// default](Options::DEFAULT_GRACE). A connection that is silent for a sixth of that time, kept
    /// between half a second and ten, counts as dropped.
    #[must_use]
    pub fn grace(mut self, time: Duration) -> Self {
        self.grace = time;
        self
    }

    fn new(wish: Wish) -> Self {
        Self {
            wish,
            room: None,
            grace: Options::DEFAULT_GRACE,
        }
    }

    /// How long the server may say nothing before it is pinged, and then before it is given up.
    /// A dead connection has to be noticed with most of the grace still to run.
    pub(super) fn silence(&self) -> Duration {
        (self.grace / 12).clamp(Duration::from_millis(250), Duration::from_secs(5))
    }

    pub(super) fn command(&self) -> Result<Command, String> {
        let room = || self.room.as_deref().map(str::parse).transpose();
        Ok(match &self.wish {
            Wish::Play => Command::Play(room()?),
            Wish::Watch => Command::Watch(room()?),
            Wish::Rejoin(token) => Command::Rejoin(token.parse()?),
        })
    }
}
