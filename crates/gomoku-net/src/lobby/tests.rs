use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{Outcome, Record};

/// A lobby, and what it has done, with a clock in whole seconds.
struct Rig {
    lobby: Lobby,
    now: Instant,
    unread: BTreeMap<u64, Vec<String>>,
    tokens: Vec<String>,
    closed: BTreeSet<u64>,
    /// Clients whose connection has ended without the lobby's knowing.
    hung_up: Vec<u64>,
    saved: Vec<Record>,
}

impl Rig {
    fn new(options: &Options, clients: u64) -> Self {
        let mut rig = Self {
            lobby: Lobby::new(Position::default(), options),
            now: Instant::now(),
            unread: BTreeMap::new(),
            tokens: Vec::new(),
            closed: BTreeSet::new(),
            hung_up: Vec::new(),
            saved: Vec::new(),
        };
        for client in 1..=clients {
            assert_eq!(rig.connect(client), "HELLO gomoku 1");
        }
        rig
    }

    fn connect(&mut self, client: u64) -> String {
        self.lobby.connect(ClientId(client), self.now);
        self.read(client)
    }

    fn disconnect(&mut self, client: u64) {
        self.lobby.disconnect(ClientId(client), self.now);
    }

    fn say(&mut self, client: u64, line: &str) -> String {
        let has_hung_up = |other: ClientId| self.hung_up.contains(&other.0);
        self.lobby.receive(
            ClientId(client),
            Frame::Line(line.into()),
            self.now,
            has_hung_up,
        );
        self.read(client)
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.lobby.tick(self.now);
    }

    /// What `client` has been sent since it last read, without tokens and lines for people.
    fn read(&mut self, client: u64) -> String {
        for effect in self.lobby.take_effects() {
            match effect {
                Effect::Send(_, Message::Note(_)) => {}
                Effect::Send(ClientId(to), message) => {
                    assert!(!self.closed.contains(&to), "{message} follows a close");
                    let mut line = message.to_string();
                    if let Message::Start {
                        place: Some((_, token)),
                        ..
                    } = message
                    {
                        line = line.replace(&token.to_string(), "");
                        self.tokens.push(token.to_string());
                    }
                    self.unread
                        .entry(to)
                        .or_default()
                        .push(line.trim_end().into());
                }
                Effect::Close(ClientId(closed)) => assert!(self.closed.insert(closed)),
                Effect::Save(record) => self.saved.push(*record),
            }
        }
        self.unread.remove(&client).unwrap_or_default().join("; ")
    }

    fn pair(&mut self, first: u64, second: u64, command: &str) {
        assert!(self.say(first, command).starts_with("WAIT"));
        assert!(self.say(second, command).ends_with("TURN 1"));
        self.read(first);
    }
}

fn rig(clients: u64) -> Rig {
    Rig::new(&Options::default(), clients)
}

#[test]
fn strangers_pair_in_order_and_never_take_a_named_room() {
    let mut rig = rig(6);
    assert_eq!(rig.say(1, "play Game-1"), "WAIT Game-1");
    assert_eq!(rig.say(2, "PLAY"), "WAIT game-2");
    assert_eq!(
        rig.say(2, "PLAY"),
        "ERROR you have a seat in room game-2 already"
    );
    assert_eq!(rig.say(3, "Play"), "START game-2 2 15 freestyle; TURN 1");
    assert_eq!(rig.say(4, "PLAY"), "WAIT game-3");
    assert_eq!(
        rig.say(5, "PLAY GAME-1"),
        "START Game-1 2 15 freestyle; TURN 1"
    );
    assert!(rig.say(6, "PLAY game-1").contains("two players already"));
    assert_eq!(
        rig.say(6, "LIST"),
        "ROOM game-3 waiting 0 0; ROOM Game-1 playing 0 0; ROOM game-2 playing 0 0; ROOMS 3"
    );
    assert_eq!(rig.say(6, "WATCH"), "START game-2 0 15 freestyle -; TURN 1");
}

#[test]
fn whoever_left_while_waiting_is_never_paired() {
    for command in ["PLAY", "PLAY club"] {
        let mut rig = rig(5);
        rig.say(1, command);
        rig.say(5, "WATCH");
        rig.say(1, "QUIT");
        assert_eq!(rig.read(5), "BYE the room's only player has left");
        assert!(rig.say(2, command).starts_with("WAIT"));
        rig.disconnect(2);
        assert!(rig.say(3, command).starts_with("WAIT"));
        rig.hung_up.push(3);
        assert!(rig.say(4, command).starts_with("WAIT"));
        assert_eq!(rig.saved, []);
    }
}

#[test]
fn a_player_who_missed_the_end_is_told_it_while_the_name_is_used_again() {
    let mut rig = rig(4);
    rig.pair(1, 2, "PLAY club");
    rig.say(1, "h8");
    rig.disconnect(1);
    assert_eq!(rig.say(2, "RESIGN"), "MOVE 1 7 7; TURN 2; END 1 resign");
    assert_eq!(rig.say(2, "PLAY club"), "WAIT club");
    rig.wait(59);
    let rejoin = format!("REJOIN {}", rig.tokens[0]);
    assert_eq!(
        rig.say(3, &rejoin),
        "START club 1 15 freestyle; MOVE 1 7 7; END 1 resign"
    );
    assert!(rig.say(4, &rejoin).starts_with("ERROR"));
    assert!(rig.say(3, "PLAY club").starts_with("START club 2"));
    assert_eq!(rig.saved.len(), 1);
}

#[test]
fn the_last_thousand_games_can_be_reviewed_by_their_players() {
    let mut rig = rig(3);
    rig.pair(1, 2, "PLAY first");
    let token = rig.tokens[1].clone();
    let review = format!("REVIEW {token}");
    assert!(rig.say(3, &review).starts_with("ERROR"));
    for _ in 0..1000 {
        rig.say(1, "RESIGN");
        rig.read(2);
        rig.pair(1, 2, "PLAY");
        rig.now += Duration::from_secs(1);
    }
    assert!(rig.say(3, &format!("REJOIN {token}")).starts_with("ERROR"));
    assert_eq!(
        rig.say(3, &review),
        "START first 2 15 freestyle; END 2 resign"
    );
    rig.say(1, "RESIGN");
    assert!(rig.say(3, &review).starts_with("ERROR"));
}

#[test]
fn a_spectator_is_in_one_room_at_a_time() {
    let mut rig = rig(4);
    rig.pair(1, 2, "PLAY a");
    rig.say(3, "PLAY b");
    rig.say(4, "WATCH a");
    assert_eq!(rig.say(4, "7 7"), "ERROR you are only watching");
    assert_eq!(rig.say(4, "WATCH c"), "ERROR there is no room c");
    assert_eq!(rig.say(4, "WATCH b"), "WAIT b");
    rig.say(1, "7 7");
    assert_eq!(rig.say(4, "PLAY b"), "START b 2 15 freestyle; TURN 1");
}

#[test]
fn silence_ends_a_wait_and_not_a_game() {
    let mut rig = rig(6);
    rig.pair(1, 2, "PLAY a");
    rig.say(3, "WATCH a");
    rig.say(4, "PLAY b");
    rig.say(5, "PLAY c");
    rig.wait(299);
    rig.say(1, "7 7");
    assert_eq!(rig.say(5, "PING"), "PONG");
    rig.wait(1);
    assert_eq!(rig.read(4), "BYE idle for 300s");
    assert_eq!(rig.closed, [4, 6].into());
    rig.wait(299);
    assert!(rig.read(3).ends_with("END 1 forfeit"));
    assert_eq!(rig.closed, [4, 5, 6].into());
}

#[test]
fn a_flood_is_dropped_and_a_steady_talker_or_a_fast_player_is_not() {
    let mut rig = rig(4);
    for _ in 0..10 {
        (0..PER_SECOND).for_each(|_| assert_eq!(rig.say(1, "PING"), "PONG"));
        rig.wait(1);
    }
    for _ in 0..BURST {
        rig.pair(2, 3, "PLAY");
        rig.say(2, "7 7");
        rig.say(3, "8 8");
        rig.say(2, "7 8");
        assert!(rig.say(2, "RESIGN").ends_with("END 2 resign"));
        rig.read(3);
        assert_eq!(rig.say(4, ""), "");
    }
    assert!(rig.say(4, "").starts_with("BYE too many lines"));
    assert_eq!(rig.closed, [4].into());
}

#[test]
fn connections_and_rooms_are_limited() {
    let mut rig = Rig::new(&Options::default().max_connections(2), 2);
    assert_eq!(
        rig.connect(9),
        "ERROR the server is full, with 2 connections"
    );
    for first in [1, 3] {
        rig.pair(first, first + 1, "PLAY");
        for client in [first, first + 1] {
            rig.disconnect(client);
            rig.connect(client + 2);
        }
    }
    assert_eq!(rig.say(5, "PLAY"), "ERROR the server is full, with 2 rooms");
    rig.wait(60);
    assert_eq!(rig.say(5, "PLAY"), "WAIT game-3");
}

#[test]
fn a_long_list_is_cut_short_and_says_how_long_it_is() {
    let mut rig = rig(600);
    (1..=600).for_each(|client| drop(rig.say(client, &format!("PLAY {client}"))));
    assert!(
        rig.say(1, "LIST")
            .ends_with("ROOM 500 waiting 0 0; ROOMS 600")
    );
}

#[test]
fn shutting_down_saves_the_games_in_play() {
    let mut rig = rig(3);
    rig.pair(1, 2, "PLAY a");
    rig.say(3, "PLAY b");
    rig.lobby.shut_down();
    assert_eq!(rig.read(3), "BYE the server is shutting down");
    let saved = rig
        .saved
        .iter()
        .map(|record| (record.title(), record.game().outcome()));
    assert_eq!(saved.collect::<Vec<_>>(), [(Some("a"), None::<Outcome>)]);
}

const LINES: &[&str] = &[
    "PLAY",
    "PLAY",
    "PLAY a",
    "PLAY A",
    "PLAY game-2",
    "WATCH",
    "WATCH a",
    "7 7",
    "h9",
    "RESIGN",
    "QUIT",
    "BOARD",
    "LIST",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    /// Six connections at a time, of which each that closes is replaced.
    #[test]
    fn whatever_happens_each_game_is_saved_once_and_nothing_is_left(
        steps in prop::collection::vec((0..6_usize, 0..LINES.len() + 6, any::<u8>(), any::<[char; 3]>()), 0..120),
    ) {
        let mut rig = rig(6);
        let mut clients = [1, 2, 3, 4, 5, 6];
        for (number, (slot, choice, amount, noise)) in (7..).zip(steps) {
            if rig.closed.contains(&clients[slot]) {
                clients[slot] = number;
                rig.connect(number);
            }
            let client = clients[slot];
            let token = rig.tokens.iter().rev().nth(usize::from(amount % 4)).cloned();
            match choice.checked_sub(LINES.len()) {
                None => drop(rig.say(client, LINES[choice])),
                Some(0) => rig.disconnect(client),
                Some(1) => rig.wait(amount.into()),
                Some(2) => rig.hung_up.push(client),
                Some(3) => drop(rig.say(client, &String::from_iter(noise))),
                Some(_) => drop(rig.say(client, &format!("REJOIN {}", token.unwrap_or_default()))),
            }
        }
        (0..3).for_each(|_| rig.wait(300));
        rig.read(0);
        prop_assert_eq!((rig.lobby.rooms.entries(), rig.lobby.visitors.len()), (0, 0));
        prop_assert_eq!(2 * rig.saved.len(), BTreeSet::from_iter(&rig.tokens).len());
        prop_assert!(rig.saved.iter().all(|record| record.game().outcome().is_some()));
    }
}
