//! A client for one game.

mod connection;
mod error;
mod event;
mod link;
mod mirror;
mod request;

use std::net::ToSocketAddrs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

pub use error::{ClientError, ClientErrorKind};
pub use event::Event;
pub use request::Request;

use crate::wire::{Command, Message, RoomName, Seat, Token};
use crate::{Coord, Player, Position, Record};
use ClientErrorKind::{Closed, OutOfTurn, Protocol, Refused, Unreachable};
use connection::{Connection, Sender};
use link::{Link, Report};
use mirror::{Mirror, another_game};

/// More than the messages of any game, so that the link never waits for a slow caller.
const MAX_REPORTS: usize = 2048;
/// How long a client that quits waits for the server's last word.
const FAREWELL: Duration = Duration::from_secs(1);

/// A player or a spectator of one game. See the [crate]'s example.
///
/// If the connection drops or falls silent, the client gets back by itself, and sends again a move
/// that did not arrive. Dropping the client leaves its seat open to its [token](Self::token).
#[derive(Debug)]
pub struct Client {
    sender: Sender,
    reports: Receiver<Report>,
    abandoned: Arc<AtomicBool>,
    room: Option<RoomName>,
    place: Option<(Seat, Token)>,
    mirror: Option<Mirror>,
    /// Whether the server waits for this client's move, as far as is known.
    has_turn: bool,
    /// A move that the server has not answered, and whether this connection has carried it.
    unanswered: Option<(Coord, bool)>,
    resigned: bool,
}

impl Client {
    /// Connects to a server and makes `request`, whose answer is the first [event](Self::next_event).
    ///
    /// # Errors
    /// If the request is malformed, or no gomoku server with room for another connection answers.
    pub fn connect(address: impl ToSocketAddrs, request: &Request) -> Result<Self, ClientError> {
        let entry = request.command().map_err(|error| Refused.error(error))?;
        let addresses = address.to_socket_addrs();
        let addresses: Vec<_> = addresses
            .map_err(|error| Unreachable.error(error))?
            .collect();
        let silence = request.silence();
        let connection = Connection::open(&addresses, silence)?;
        let sender = connection.sender().clone();
        sender.send(&entry);

        let (report, reports) = mpsc::sync_channel(MAX_REPORTS);
        let abandoned = Arc::default();
        let link = Link {
            addresses,
            entry,
            grace: request.grace,
            silence,
            reports: report,
            abandoned: Arc::clone(&abandoned),
        };
        let spawned = thread::Builder::new().spawn(|| link.run(connection));
        spawned.map_err(|error| Unreachable.error(error))?;
        Ok(Self {
            sender,
            reports,
            abandoned,
            room: None,
            place: None,
            mirror: None,
            has_turn: false,
            unanswered: None,
            resigned: false,
        })
    }

    /// What happened next, or nothing if `timeout` passes first.
    ///
    /// # Errors
    /// If the request was refused, the server is lost for good, or the game has ended.
    pub fn next_event(&mut self, timeout: Duration) -> Result<Option<Event>, ClientError> {
        let began = Instant::now();
        loop {
            let event = match self
                .reports
                .recv_timeout(timeout.saturating_sub(began.elapsed()))
            {
                Ok(Report::Message(message)) => self.hear(message)?,
                Ok(Report::Dropped) => Some(Event::Dropped),
                Ok(Report::Resumed(sender)) => {
                    self.resume(sender);
                    Some(Event::Resumed)
                }
                Ok(Report::Failed(error)) => {
                    self.has_turn = false;
                    return Err(error);
                }
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Closed.error("the connection has ended"));
                }
            };
            if event.is_some() {
                return Ok(event);
            }
        }
    }

    /// Asks to place a stone. The server answers with [`Event::Moved`] or [`Event::Refused`].
    ///
    /// # Errors
    /// Unless this client [is to move](Self::is_to_move).
    pub fn play(&mut self, point: Coord) -> Result<(), ClientError> {
        self.check_playing()?;
        if !self.is_to_move() {
            return Err(OutOfTurn.error("it is not your turn"));
        }
        self.send_move(point);
        Ok(())
    }

    /// Gives the game up, on either side's turn. The server answers with [`Event::Ended`].
    ///
    /// # Errors
    /// Unless this client has a seat in a game in play.
    pub fn resign(&mut self) -> Result<(), ClientError> {
        self.check_playing()?;
        self.resigned = true;
        self.sender.send(&Command::Resign);
        Ok(())
    }

    /// Leaves for good, which forfeits a game in play, and gives the game as the server ended it.
    /// If the server is slow to answer, that is the game as it stands.
    pub fn quit(mut self) -> Option<Record> {
        self.abandoned.store(true, Ordering::SeqCst);
        self.sender.send(&Command::Quit);
        while let Ok(Some(_)) = self.next_event(FAREWELL) {}
        self.record().cloned()
    }

    /// Whether the server waits for this client to [play](Self::play).
    pub fn is_to_move(&self) -> bool {
        self.has_turn && self.unanswered.is_none() && !self.resigned
    }

    /// The room's name, once the server has given it.
    pub fn room(&self) -> Option<&str> {
        self.room.as_ref().map(RoomName::as_str)
    }

    /// Which player this client is, once the game has begun. A spectator is none.
    pub fn player(&self) -> Option<Player> {
        self.place.map(|(seat, _)| seat.player())
    }

    /// The secret with which another client can [take this seat](Request::rejoin).
    pub fn token(&self) -> Option<String> {
        self.place.map(|(_, token)| token.to_string())
    }

    /// The game so far, once it has begun.
    pub fn record(&self) -> Option<&Record> {
        self.mirror.as_ref().map(Mirror::record)
    }

    fn check_playing(&self) -> Result<(), ClientError> {
        match self.record().map(|record| record.game().outcome()) {
            None => Err(OutOfTurn.error("the game has not begun")),
            Some(Some(_)) => Err(OutOfTurn.error("the game is over")),
            Some(None) if self.place.is_none() => Err(OutOfTurn.error("you are only watching")),
            Some(None) => Ok(()),
        }
    }

    fn send_move(&mut self, point: Coord) {
        self.unanswered = Some((point, true));
        self.sender.send(&Command::Move(point.to_string()));
    }

    /// An unanswered move waits for the server's account, which shows whether it arrived.
    fn resume(&mut self, sender: Sender) {
        self.sender = sender;
        self.unanswered = self.unanswered.map(|(point, _)| (point, false));
        if self.resigned {
            self.sender.send(&Command::Resign);
        }
    }

    fn hear(&mut self, message: Message) -> Result<Option<Event>, ClientError> {
        Ok(match (message, &mut self.mirror) {
            (Message::Wait(room), None) => {
                self.room = Some(room);
                Some(Event::Waiting)
            }
            (Message::Wait(_), Some(_)) => return Err(another_game()),
            (
                Message::Start {
                    room,
                    place,
                    side,
                    rule,
                },
                None,
            ) => {
                let start = Position::new(rule, side).map_err(|error| Protocol.error(error))?;
                self.mirror = Some(Mirror::new(start, room.as_str()));
                (self.room, self.place) = (Some(room), place);
                Some(Event::Started)
            }
            (Message::Start { .. }, Some(mirror)) => {
                mirror.rewind();
                None
            }
            (Message::Move(_, point), Some(mirror)) => mirror.hear(point)?.then(|| {
                (self.has_turn, self.unanswered) = (false, None);
                Event::Moved { point }
            }),
            (Message::Turn(seat), Some(mirror)) => {
                mirror.check_complete()?;
                let player = seat.player();
                self.has_turn = self.player() == Some(player);
                if let Some((point, false)) = self.unanswered {
                    self.send_move(point);
                }
                self.unanswered.is_none().then_some(Event::Turn { player })
            }
            (Message::End { winner, reason }, Some(mirror)) => {
                self.has_turn = false;
                let outcome = mirror.end(winner.map(Seat::player), &reason)?;
                Some(Event::Ended { outcome })
            }
            (Message::Error(reason), _) => {
                self.unanswered = None;
                Some(Event::Refused { reason })
            }
            (Message::Note(text), _) => Some(Event::Note {
                text: text.to_string(),
            }),
            _ => None,
        })
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::SeqCst);
        self.sender.hang_up();
    }
}
