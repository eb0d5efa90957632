//! Passes news to the lobby, and carries out what it asks for.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::Instant;

use super::archive::Archive;
use super::peer::Peer;
use crate::effect::{ClientId, Effect};
use crate::lobby::Lobby;
use crate::wire::Frame;

pub(super) struct Hub {
    lobby: Lobby,
    peers: HashMap<ClientId, Rc<Peer>>,
    archive: Option<Archive>,
    connections_made: u64,
}

impl Hub {
    pub(super) fn new(lobby: Lobby, archive: Option<Archive>) -> Self {
        Self {
            lobby,
            peers: HashMap::new(),
            archive,
            connections_made: 0,
        }
    }

    pub(super) fn connect(&mut self, peer: Rc<Peer>) -> ClientId {
        self.connections_made += 1;
        let client = ClientId(self.connections_made);
        self.peers.insert(client, peer);
        self.lobby.connect(client, Instant::now());
        self.carry_out();
        client
    }

    pub(super) fn receive(&mut self, client: ClientId, frame: Frame) {
        let has_hung_up = |other| self.peers.get(&other).is_none_or(|peer| peer.has_hung_up());
        self.lobby
            .receive(client, frame, Instant::now(), has_hung_up);
        self.carry_out();
    }

    pub(super) fn disconnect(&mut self, client: ClientId) {
        self.lobby.disconnect(client, Instant::now());
        self.carry_out();
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.lobby.tick(now);
        self.carry_out();
    }

    /// Returns when every record is on the disk.
    pub(super) fn shut_down(&mut self) -> io::Result<()> {
        self.lobby.shut_down();
        self.carry_out();
        self.archive.take().map_or(Ok(()), Archive::close)
    }

    /// A client that cannot be written to is dropped, which may give more to do.
    fn carry_out(&mut self) {
        loop {
            let effects = self.lobby.take_effects();
            if effects.is_empty() {
                return;
            }
            for (client, peer) in self.enqueue(effects) {
                if peer.flush().is_err() {
                    self.lobby.disconnect(client, Instant::now());
                } else if peer.has_queue() {
                    peer.changed.notify_one();
                }
            }
        }
    }

    /// Gives the peers that have something to send. All of a peer's lines then take one write.
    fn enqueue(&mut self, effects: Vec<Effect>) -> Vec<(ClientId, Rc<Peer>)> {
        let mut addressed = Vec::new();
        for effect in effects {
            match effect {
                Effect::Send(client, message) => {
                    let Some(peer) = self.peers.get(&client) else {
                        continue;
                    };
                    peer.enqueue(&message);
                    if addressed.last().is_none_or(|&(last, _)| last != client) {
                        addressed.push((client, Rc::clone(peer)));
                    }
                }
                Effect::Close(client) => self
                    .peers
                    .remove(&client)
                    .iter()
                    .for_each(|peer| peer.close()),
                Effect::Save(record) => self
                    .archive
                    .iter()
                    .for_each(|archive| archive.save(&record)),
            }
        }
        addressed
    }
}
