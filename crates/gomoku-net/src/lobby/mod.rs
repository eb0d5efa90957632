//! Everyone who is connected and every room, as a state machine without I/O. Each call leaves
//! [`Effect`]s for the server to carry out.

mod allowance;
mod commands;
mod rooms;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use crate::effect::{ClientId, Effect};
use crate::room::{Patience, Phase};
use crate::wire::{Command, Frame, MAX_LINE_BYTES, Message, VERSION};
use crate::{Options, Position};
use allowance::{Allowance, BURST, PER_SECOND};
use rooms::{RoomId, Rooms};

const GREETING: &str = "Type PLAY to meet an opponent, or HELP.";

#[derive(Debug)]
struct Visitor {
    room: Option<RoomId>,
    allowance: Allowance,
    /// When it last spoke or came out of a game.
    active_at: Instant,
    /// The end of its last game, for `BOARD`.
    last_board: Option<Arc<str>>,
}

#[derive(Debug)]
pub(crate) struct Lobby {
    start: Position,
    patience: Patience,
    /// Of connections, and of rooms, which outlast dropped connections.
    capacity: usize,
    visitors: HashMap<ClientId, Visitor>,
    rooms: Rooms,
    effects: Vec<Effect>,
}

impl Lobby {
    pub(crate) fn new(start: Position, options: &Options) -> Self {
        let (grace, idle) = (options.grace, options.idle);
        Self {
            start,
            patience: Patience { grace, idle },
            capacity: options.max_connections,
            visitors: HashMap::new(),
            rooms: Rooms::default(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn connect(&mut self, client: ClientId, now: Instant) {
        if self.visitors.len() >= self.capacity {
            let full = format!("the server is full, with {} connections", self.capacity);
            self.send(client, Message::Error(full));
            return self.effects.push(Effect::Close(client));
        }
        let visitor = Visitor {
            room: None,
            allowance: Allowance::full(now),
            active_at: now,
            last_board: None,
        };
        self.visitors.insert(client, visitor);
        self.send(client, Message::Hello(VERSION));
        self.send(client, Message::Note(GREETING.into()));
    }

    /// Takes what `client` sent. Before anyone is paired, `has_hung_up` is asked about whoever is
    /// waiting, since the news of that may be queued behind this line.
    pub(crate) fn receive(
        &mut self,
        client: ClientId,
        frame: Frame,
        now: Instant,
        has_hung_up: impl Fn(ClientId) -> bool,
    ) {
        let Some(visitor) = self.visitors.get_mut(&client) else {
            return;
        };
        visitor.active_at = now;
        if !visitor.allowance.spend(1, now) {
            let reason =
                format!("too many lines: the limit is {BURST} at once, and {PER_SECOND} a second");
            return self.dismiss(client, reason, now);
        }
        let command = match frame {
            Frame::Line(line) => Command::read(&line),
            Frame::TooLong => Err(format!("a line may be {MAX_LINE_BYTES} bytes long")),
            Frame::Skipped => Ok(None),
        };
        if let Ok(Some(Command::Play(name))) = &command
            && let Some(host) = self.waiting_player(name.as_ref())
            && host != client
            && has_hung_up(host)
        {
            self.disconnect(host, now);
            // As a spectator of that room, the client has been sent away with it.
            if !self.visitors.contains_key(&client) {
                return;
            }
        }
        let obeyed = command
            .and_then(|command| command.map_or(Ok(()), |command| self.obey(client, command, now)));
        if let Err(refusal) = obeyed {
            self.send(client, Message::Error(refusal));
        }
    }

    /// The connection of `client` is at an end, whoever ended it.
    pub(crate) fn disconnect(&mut self, client: ClientId, now: Instant) {
        let Some(visitor) = self.visitors.remove(&client) else {
            return;
        };
        self.effects.push(Effect::Close(client));
        if let Some(id) = visitor.room {
            self.rooms[id].drop_out(client, now, &mut self.effects);
            self.settle(id, now);
        }
    }

    /// Ends the waits that have run out.
    pub(crate) fn tick(&mut self, now: Instant) {
        let mut over = Vec::new();
        for (id, room) in self.rooms.iter_mut() {
            room.tick(now, &mut self.effects);
            over.extend((room.phase() == Phase::Over).then_some(id));
        }
        over.into_iter().for_each(|id| self.settle(id, now));

        let idle = self.patience.idle;
        let is_idle = |visitor: &Visitor| {
            now.duration_since(visitor.active_at) >= idle
                && visitor.room.is_none_or(|id| !self.rooms[id].has_begun())
        };
        let idlers = self.visitors.iter().filter(|(_, visitor)| is_idle(visitor));
        for client in idlers.map(|(&client, _)| client).collect::<Vec<_>>() {
            self.dismiss(client, format!("idle for {idle:?}"), now);
        }
    }

    /// Saves the games in play as they stand, and sends everyone away.
    pub(crate) fn shut_down(&mut self) {
        let rooms = std::mem::take(&mut self.rooms);
        let unfinished = rooms.in_phase(Phase::Playing);
        self.effects
            .extend(unfinished.map(|(_, room)| Effect::Save(room.record())));
        for client in std::mem::take(&mut self.visitors).into_keys() {
            self.send(client, Message::Bye("the server is shutting down".into()));
            self.effects.push(Effect::Close(client));
        }
    }

    fn send(&mut self, client: ClientId, message: Message) {
        self.effects.push(Effect::Send(client, message));
    }

    fn dismiss(&mut self, client: ClientId, reason: String, now: Instant) {
        if self.visitors.contains_key(&client) {
            self.send(client, Message::Bye(reason));
            self.disconnect(client, now);
        }
    }

    /// If the game of room `id` is over, saves it, lets everyone out, and forgets what it can.
    fn settle(&mut self, id: RoomId, now: Instant) {
        let room = &self.rooms[id];
        if room.phase() != Phase::Over {
            return;
        }
        let members: Vec<_> = room.members().collect();
        let board = (room.has_begun() && !members.is_empty()).then(|| room.board());
        if self.rooms.retire(id) && self.rooms[id].has_begun() {
            self.effects.push(Effect::Save(self.rooms[id].record()));
        }
        for client in members {
            self.rooms[id].remove(client);
            if let Some(visitor) = self.visitors.get_mut(&client) {
                (visitor.room, visitor.active_at) = (None, now);
                visitor.last_board.clone_from(&board);
            }
            match &board {
                Some(board) => self.send(client, Message::Note(Arc::clone(board))),
                None => self.dismiss(client, "the room's only player has left".into(), now),
            }
        }
        if self.rooms[id].is_deserted() {
            self.rooms.remove(id);
        }
    }
}
