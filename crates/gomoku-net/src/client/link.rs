//! The thread that listens to the server, and gets back to it after a drop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use super::ClientError;
use super::ClientErrorKind::{Closed, Refused, Unreachable};
use super::connection::{Connection, Sender};
use crate::wire::{Command, Message};

const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) enum Report {
    Message(Message),
    Dropped,
    /// The server has taken the client back, on this connection.
    Resumed(Sender),
    Failed(ClientError),
}

pub(super) struct Link {
    pub(super) addresses: Vec<SocketAddr>,
    /// What gives the client its place, or gives it back.
    pub(super) entry: Command,
    pub(super) grace: Duration,
    pub(super) silence: Duration,
    pub(super) reports: SyncSender<Report>,
    /// The client is gone, and its seat must not be claimed again.
    pub(super) abandoned: Arc<AtomicBool>,
}

impl Link {
    /// Reports on `connection`, which has been sent the entry, and on those that replace it.
    pub(super) fn run(mut self, connection: Connection) {
        if let Err(error) = self.follow(connection) {
            // If nobody listens any more, nobody needs to know.
            let _ = self.report(Report::Failed(error));
        }
    }

    fn follow(&mut self, mut connection: Connection) -> Result<(), ClientError> {
        let mut next = self.admission(&mut connection);
        loop {
            let message = match next {
                Err(error) if error.kind() == Unreachable => {
                    drop(connection);
                    self.report(Report::Dropped)?;
                    let (new, message) = self.get_back()?;
                    connection = new;
                    self.report(Report::Resumed(connection.sender().clone()))?;
                    message
                }
                other => other?,
            };
            match &message {
                Message::Start {
                    place: Some((_, token)),
                    ..
                } => self.entry = Command::Rejoin(*token),
                Message::Start { room, .. } | Message::Wait(room) => {
                    if let Command::Watch(name) = &mut self.entry {
                        *name = Some(room.clone());
                    }
                }
                Message::End { .. } => return self.report(Report::Message(message)),
                Message::Bye(reason) => return Err(farewell(reason)),
                _ => {}
            }
            self.report(Report::Message(message))?;
            next = connection.next_message();
        }
    }

    /// A new connection, and the server's first answer to the entry.
    fn get_back(&self) -> Result<(Connection, Message), ClientError> {
        let (dropped_at, mut pause) = (Instant::now(), FIRST_PAUSE);
        loop {
            thread::sleep(pause);
            pause = LONGEST_PAUSE.min(2 * pause);
            self.check_wanted()?;
            let trouble = match Connection::open(&self.addresses, self.silence) {
                Ok(mut connection) => {
                    self.check_wanted()?;
                    connection.sender().send(&self.entry);
                    match self.admission(&mut connection) {
                        Err(error) if error.kind() == Unreachable => error,
                        answer => return Ok((connection, answer?)),
                    }
                }
                Err(error) => error,
            };
            if dropped_at.elapsed() >= self.grace {
                let grace = self.grace;
                return Err(Unreachable.error(format_args!(
                    "cannot get back to the server in {grace:?}: {trouble}"
                )));
            }
        }
    }

    /// The answer to the entry. A seat that is refused may belong to a game whose end was missed.
    fn admission(&self, connection: &mut Connection) -> Result<Message, ClientError> {
        match (opening(connection), &self.entry) {
            (Err(error), &Command::Rejoin(token)) if error.kind() == Refused => {
                connection.sender().send(&Command::Review(token));
                opening(connection)
            }
            (answer, _) => answer,
        }
    }

    fn check_wanted(&self) -> Result<(), ClientError> {
        match self.abandoned.load(Ordering::SeqCst) {
            true => Err(Closed.error("the client is gone")),
            false => Ok(()),
        }
    }

    fn report(&self, report: Report) -> Result<(), ClientError> {
        self.reports
            .send(report)
            .map_err(|error| Closed.error(error))
    }
}

/// The next `WAIT` or `START`, unless a refusal comes first.
fn opening(connection: &mut Connection) -> Result<Message, ClientError> {
    loop {
        match connection.next_message()? {
            message @ (Message::Wait(_) | Message::Start { .. }) => return Ok(message),
            Message::Error(reason) => return Err(Refused.error(reason)),
            Message::Bye(reason) => return Err(farewell(&reason)),
            _ => {}
        }
    }
}

fn farewell(reason: &str) -> ClientError {
    match reason {
        "" => Closed.error("the server hung up"),
        _ => Closed.error(format_args!("the server hung up: {reason}")),
    }
}
