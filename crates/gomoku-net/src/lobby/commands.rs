//! What each command does.

use std::time::Instant;

use super::rooms::RoomId;
use super::{Lobby, Visitor};
use crate::effect::{ClientId, Effect, Refusal};
use crate::room::{Phase, Room};
use crate::wire::{Command, HELP, Message, RoomName, Token};

/// Few enough that a list fits a connection's queue.
const MAX_LISTED: usize = 500;
/// A list costs its asker one more line for this many of the server's rooms.
const ROOMS_TO_A_LINE: usize = 100;
/// An accepted move pays for itself and for the next `PLAY`, so programs may play at full speed.
const MOVE_REWARD: f64 = 2.0;

impl Lobby {
    pub(super) fn obey(
        &mut self,
        client: ClientId,
        command: Command,
        now: Instant,
    ) -> Result<(), Refusal> {
        match command {
            Command::Play(name) => self.play(client, name, now)?,
            Command::Watch(name) => self.watch(client, name.as_ref())?,
            Command::Rejoin(token) => self.rejoin(client, token, now)?,
            Command::Review(token) => {
                let room = self.rooms.finished(token);
                let room = room.ok_or("no recently ended game has that token")?;
                room.review(client, token, &mut self.effects);
            }
            Command::Move(text) => {
                let id = self.room_of(client)?;
                self.rooms[id].play(client, &text, now, &mut self.effects)?;
                self.visitor(client).allowance.earn(MOVE_REWARD);
                self.settle(id, now);
            }
            Command::Resign => {
                let id = self.room_of(client)?;
                self.rooms[id].resign(client, &mut self.effects)?;
                self.settle(id, now);
            }
            Command::Board => {
                let board = match self.room_of(client) {
                    Ok(id) => self.rooms[id].board(),
                    Err(refusal) => self.visitor(client).last_board.clone().ok_or(refusal)?,
                };
                self.send(client, Message::Note(board));
            }
            Command::List => self.list(client, now),
            Command::Help => self.send(client, Message::Note(HELP.into())),
            Command::Ping => self.send(client, Message::Pong),
            Command::Quit => {
                if let Some(id) = self.visitor(client).room.take() {
                    self.rooms[id].quit(client, &mut self.effects);
                    self.settle(id, now);
                }
                self.dismiss(client, String::new(), now);
            }
        }
        Ok(())
    }

    /// Who `PLAY`, with or without a name, would be paired with.
    pub(super) fn waiting_player(&self, name: Option<&RoomName>) -> Option<ClientId> {
        let room = &self.rooms[self.rooms.for_play(name)?];
        room.members().next().filter(|_| !room.has_begun())
    }

    fn play(
        &mut self,
        client: ClientId,
        name: Option<RoomName>,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.check_unseated(client)?;
        let token = Token::random()?;
        let id = match self.rooms.for_play(name.as_ref()) {
            Some(id) => id,
            None if self.rooms.count() >= self.capacity => {
                return Err(format!("the server is full, with {} rooms", self.capacity));
            }
            None => {
                let make = |name| Room::new(name, self.start.clone(), self.patience, now);
                self.rooms.open(name, make)
            }
        };
        self.rooms[id].sit(client, token, now, &mut self.effects)?;
        self.rooms.add_token(token, id);
        self.enter(client, id);
        Ok(())
    }

    fn watch(&mut self, client: ClientId, name: Option<&RoomName>) -> Result<(), Refusal> {
        self.check_unseated(client)?;
        let newest = |phase| self.rooms.in_phase(phase).next_back().map(|(id, _)| id);
        let id = match name {
            Some(name) => self
                .rooms
                .for_play(Some(name))
                .ok_or(format!("there is no room {name}"))?,
            None => newest(Phase::Playing)
                .or_else(|| newest(Phase::Waiting))
                .ok_or("there is no game to watch")?,
        };
        self.rooms[id].watch(client, &mut self.effects)?;
        self.enter(client, id);
        Ok(())
    }

    fn rejoin(&mut self, client: ClientId, token: Token, now: Instant) -> Result<(), Refusal> {
        self.check_unseated(client)?;
        let id = self.rooms.of_token(token);
        let id = id.ok_or("no game has that token; it may have ended")?;
        if let Some(old) = self.rooms[id].rejoin(client, token, &mut self.effects)? {
            self.visitor(old).room = None;
            self.dismiss(
                old,
                "your token took this seat from another connection".into(),
                now,
            );
        }
        self.enter(client, id);
        self.settle(id, now);
        Ok(())
    }

    fn list(&mut self, client: ClientId, now: Instant) {
        let (waiting, playing) = (
            self.rooms.in_phase(Phase::Waiting),
            self.rooms.in_phase(Phase::Playing),
        );
        let mut rooms = waiting.chain(playing).map(|(_, room)| room);
        let shown: Vec<_> = rooms.by_ref().take(MAX_LISTED).map(Room::listing).collect();
        let count = shown.len() + rooms.count();
        let lines = shown.into_iter().chain([Message::Rooms(count)]);
        self.effects
            .extend(lines.map(|line| Effect::Send(client, line)));
        // An overdraft is noticed at the next line.
        self.visitor(client)
            .allowance
            .spend((count / ROOMS_TO_A_LINE) as u32, now);
    }

    /// Notes that `client` is now in room `id`, and no longer watches another.
    fn enter(&mut self, client: ClientId, id: RoomId) {
        if let Some(old) = self
            .visitor(client)
            .room
            .replace(id)
            .filter(|&old| old != id)
        {
            self.rooms[old].remove(client);
        }
    }

    fn check_unseated(&self, client: ClientId) -> Result<(), Refusal> {
        match self.room_of(client).map(|id| &self.rooms[id]) {
            Ok(room) if room.seat_of(client).is_some() => {
                Err(format!("you have a seat in room {} already", room.name()))
            }
            _ => Ok(()),
        }
    }

    fn room_of(&self, client: ClientId) -> Result<RoomId, Refusal> {
        let room = self.visitors[&client].room;
        room.ok_or_else(|| "you are in no game; PLAY finds one".into())
    }

    fn visitor(&mut self, client: ClientId) -> &mut Visitor {
        self.visitors
            .get_mut(&client)
            .expect("only a connected client speaks or has a seat")
    }
}
