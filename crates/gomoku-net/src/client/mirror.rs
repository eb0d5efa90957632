//! The client's copy of the server's game.

use gomoku_rules::Game;

use super::ClientError;
use super::ClientErrorKind::{Closed, Protocol};
use crate::{Coord, Outcome, Player, Position, Record};

#[derive(Debug)]
pub(super) struct Mirror {
    record: Record,
    /// How many moves this connection has told. After a drop, the known ones come again.
    heard: usize,
}

impl Mirror {
    pub(super) fn new(start: Position, title: &str) -> Self {
        let mut record = Record::new(Game::from_position(start));
        record.set_title(title);
        Self { record, heard: 0 }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn rewind(&mut self) {
        self.heard = 0;
    }

    /// Takes a move from the server, and tells whether it is new.
    pub(super) fn hear(&mut self, point: Coord) -> Result<bool, ClientError> {
        let known = self.record.game().moves().get(self.heard).copied();
        self.heard += 1;
        match known {
            Some(known) if known == point => Ok(false),
            Some(_) => Err(another_game()),
            None => match self.record.game_mut().play_or_lose(point) {
                Ok(_) => Ok(true),
                Err(error) => Err(Protocol.error(format_args!(
                    "the server played an impossible move: {error}"
                ))),
            },
        }
    }

    /// Fails if the server has left out moves that it told before.
    pub(super) fn check_complete(&self) -> Result<(), ClientError> {
        let is_complete = self.heard == self.record.game().moves().len();
        is_complete.then_some(()).ok_or_else(another_game)
    }

    /// Takes the server's verdict. A reason that is unknown here counts as a forfeit.
    pub(super) fn end(
        &mut self,
        winner: Option<Player>,
        reason: &str,
    ) -> Result<Outcome, ClientError> {
        let game = self.record.game_mut();
        let outcome = game.outcome().or_else(|| match reason {
            "resign" => game.resign(winner?.opponent()).ok(),
            _ => game.forfeit(winner?.opponent()).ok(),
        });
        let agreed = outcome.filter(|outcome| outcome.winner() == winner);
        agreed.ok_or_else(|| Protocol.error("the server's verdict does not fit its moves"))
    }
}

/// A spectator comes back by the room's name, which a later game may have taken.
pub(super) fn another_game() -> ClientError {
    Closed.error("the game ended while the connection was down")
}
