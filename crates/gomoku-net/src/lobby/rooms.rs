//! The rooms of a server, found by number, by name or by token.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::{Index, IndexMut};

use crate::room::{Phase, Room};
use crate::wire::{RoomName, Token};

/// A fixed number, so that memory does not grow with finished games.
const MAX_FINISHED: usize = 1000;

/// A room. No number is used twice, and older rooms have lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RoomId(u64);

#[derive(Debug, Default)]
pub(super) struct Rooms {
    all: BTreeMap<RoomId, Box<Room>>,
    /// Only those whose game is not over: a finished game gives up its name at once.
    by_name: HashMap<String, RoomId>,
    by_token: HashMap<Token, RoomId>,
    /// Where the next player goes who names no room.
    unnamed: Option<RoomId>,
    /// The latest games to end, for a player whose connection was dead before anyone knew.
    finished: VecDeque<Box<Room>>,
    opened: u64,
    numbered: u64,
}

impl Rooms {
    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    /// The room that `PLAY` leads to, with or without a name, if it exists.
    pub(super) fn for_play(&self, name: Option<&RoomName>) -> Option<RoomId> {
        match name {
            Some(name) => self.by_name.get(&name.key()).copied(),
            None => self
                .unnamed
                .filter(|&id| self[id].phase() == Phase::Waiting),
        }
    }

    pub(super) fn of_token(&self, token: Token) -> Option<RoomId> {
        self.by_token.get(&token).copied()
    }

    /// The rooms in `phase`, from the oldest.
    pub(super) fn in_phase(
        &self,
        phase: Phase,
    ) -> impl DoubleEndedIterator<Item = (RoomId, &Room)> {
        let rooms = self.all.iter().map(|(&id, room)| (id, &**room));
        rooms.filter(move |(_, room)| room.phase() == phase)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (RoomId, &mut Room)> {
        self.all.iter_mut().map(|(&id, room)| (id, &mut **room))
    }

    /// Adds the room that `make` builds for `name`, or for a name that is free.
    pub(super) fn open(
        &mut self,
        name: Option<RoomName>,
        make: impl FnOnce(RoomName) -> Room,
    ) -> RoomId {
        self.opened += 1;
        let id = RoomId(self.opened);
        let name = name.unwrap_or_else(|| {
            self.unnamed = Some(id);
            self.free_name()
        });
        self.by_name.insert(name.key(), id);
        self.all.insert(id, make(name).into());
        id
    }

    pub(super) fn add_token(&mut self, token: Token, id: RoomId) {
        self.by_token.insert(token, id);
    }

    /// Frees the name of room `id`, and tells whether it still had it.
    pub(super) fn retire(&mut self, id: RoomId) -> bool {
        self.unnamed.take_if(|unnamed| *unnamed == id);
        let key = self[id].name().key();
        self.by_name.get(&key) == Some(&id) && self.by_name.remove(&key).is_some()
    }

    /// Closes a retired room.
    pub(super) fn remove(&mut self, id: RoomId) {
        let Some(room) = self.all.remove(&id) else {
            return;
        };
        for token in room.tokens() {
            self.by_token.remove(&token);
        }
        if room.has_begun() {
            self.finished.truncate(MAX_FINISHED - 1);
            self.finished.push_front(room);
        }
    }

    /// The finished game of `token`, if it is still remembered.
    pub(super) fn finished(&self, token: Token) -> Option<&Room> {
        let holds_token = |room: &&Room| room.tokens().any(|own| own == token);
        let room = match self.of_token(token) {
            Some(id) => &self[id],
            None => self.finished.iter().map(Box::as_ref).find(holds_token)?,
        };
        (room.phase() == Phase::Over).then_some(room)
    }

    /// How many open rooms, names and tokens there are.
    #[cfg(test)]
    pub(super) fn entries(&self) -> usize {
        self.all.len() + self.by_name.len() + self.by_token.len()
    }

    fn free_name(&mut self) -> RoomName {
        loop {
            self.numbered += 1;
            let name = RoomName::numbered(self.numbered);
            if !self.by_name.contains_key(&name.key()) {
                return name;
            }
        }
    }
}

impl Index<RoomId> for Rooms {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.all[&id]
    }
}

impl IndexMut<RoomId> for Rooms {
    fn index_mut(&mut self, id: RoomId) -> &mut Room {
        self.all
            .get_mut(&id)
            .expect("a room outlives every mention of it")
    }
}
