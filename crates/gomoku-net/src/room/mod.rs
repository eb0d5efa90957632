//! One game and the people around it, as a state machine without I/O or a clock of its own.

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use gomoku_rules::{Diagram, Game, Line, PointReader};

use crate::effect::{ClientId, Effect, Refusal};
use crate::wire::{Message, RoomName, Seat, Token};
use crate::{Outcome, Position, Record};

const MAX_WATCHERS: usize = 1000;

/// How long a room waits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patience {
    /// For a dropped player.
    pub(crate) grace: Duration,
    /// For a move.
    pub(crate) idle: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Waiting,
    Playing,
    /// The game has ended, or the first player left before it began.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Here(ClientId),
    AwaySince(Instant),
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Chair {
    token: Token,
    occupant: Occupant,
}

#[derive(Clone, Debug)]
pub(crate) struct Room {
    name: RoomName,
    game: Game,
    /// One for each seat that has been taken, in order.
    chairs: Vec<Chair>,
    watchers: Vec<ClientId>,
    turn_began: Instant,
    patience: Patience,
}

impl Room {
    pub(crate) fn new(name: RoomName, start: Position, patience: Patience, now: Instant) -> Self {
        Self {
            name,
            game: Game::from_position(start),
            chairs: Vec::with_capacity(Seat::BOTH.len()),
            watchers: Vec::new(),
            turn_began: now,
            patience,
        }
    }

    pub(crate) fn name(&self) -> &RoomName {
        &self.name
    }

    pub(crate) fn phase(&self) -> Phase {
        match &self.chairs[..] {
            [_, _] if self.game.outcome().is_none() => Phase::Playing,
            [_, _] => Phase::Over,
            [host] if host.occupant == Occupant::Gone => Phase::Over,
            _ => Phase::Waiting,
        }
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.chairs.len() == Seat::BOTH.len()
    }

    /// Whether nobody is here or expected. A finished game is kept for a player who missed its end.
    pub(crate) fn is_deserted(&self) -> bool {
        self.chairs
            .iter()
            .all(|chair| chair.occupant == Occupant::Gone)
    }

    pub(crate) fn tokens(&self) -> impl Iterator<Item = Token> {
        self.chairs.iter().map(|chair| chair.token)
    }

    /// The players who are connected, and then the spectators.
    pub(crate) fn members(&self) -> impl Iterator<Item = ClientId> {
        let players = self.chairs.iter().filter_map(|chair| match chair.occupant {
            Occupant::Here(client) => Some(client),
            _ => None,
        });
        players.chain(self.watchers.iter().copied())
    }

    pub(crate) fn seat_of(&self, client: ClientId) -> Option<Seat> {
        self.find_seat(|chair| chair.occupant == Occupant::Here(client))
    }

    /// Gives `client` the next seat. The second begins the game.
    pub(crate) fn sit(
        &mut self,
        client: ClientId,
        token: Token,
        now: Instant,
        out: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        if self.phase() != Phase::Waiting {
            let name = &self.name;
            return Err(format!(
                "room {name} has two players already; you may watch it"
            ));
        }
        self.remove(client);
        let occupant = Occupant::Here(client);
        self.chairs.push(Chair { token, occupant });
        self.turn_began = now;
        self.members()
            .filter(|&member| self.has_begun() || member == client)
            .for_each(|member| self.brief(member, out));
        Ok(())
    }

    pub(crate) fn watch(&mut self, client: ClientId, out: &mut Vec<Effect>) -> Result<(), Refusal> {
        if !self.watchers.contains(&client) {
            if self.watchers.len() >= MAX_WATCHERS {
                return Err(format!("a room takes at most {MAX_WATCHERS} spectators"));
            }
            self.watchers.push(client);
        }
        self.brief(client, out);
        Ok(())
    }

    /// Puts `client` in the seat of `token`. The server may not have noticed that the old
    /// connection is dead, so that is turned out and returned.
    pub(crate) fn rejoin(
        &mut self,
        client: ClientId,
        token: Token,
        out: &mut Vec<Effect>,
    ) -> Result<Option<ClientId>, Refusal> {
        let seat = self.find_seat(|chair| chair.token == token && chair.occupant != Occupant::Gone);
        let seat = seat.ok_or("the game of that token has ended")?;
        self.remove(client);
        let before = self.chairs[seat as usize].occupant;
        if matches!(before, Occupant::AwaySince(_)) {
            self.announce(
                &Message::Note(format!("{} is back", seat.player()).into()),
                out,
            );
        }
        self.chairs[seat as usize].occupant = Occupant::Here(client);
        self.brief(client, out);
        Ok(match before {
            Occupant::Here(old) => Some(old),
            _ => None,
        })
    }

    /// Tells the game to the holder of `token`, without giving it a seat.
    pub(crate) fn review(&self, client: ClientId, token: Token, out: &mut Vec<Effect>) {
        self.brief_as(client, self.find_seat(|chair| chair.token == token), out);
    }

    /// Plays the move written as `text`.
    pub(crate) fn play(
        &mut self,
        client: ClientId,
        text: &str,
        now: Instant,
        out: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let seat = self.playing_seat(client)?;
        if seat != self.seat_to_move() {
            return Err("it is not your turn".into());
        }
        let point = PointReader::new(self.game.position().size()).read(&Line::new(1, text));
        let point = point.map_err(|error| error.message().to_owned())?;
        let point = point.ok_or("expected a move such as `7 7`")?;
        self.game.play(point).map_err(|error| error.to_string())?;
        self.turn_began = now;
        self.announce(&Message::Move(seat, point), out);
        self.announce(&self.standing(), out);
        Ok(())
    }

    pub(crate) fn resign(
        &mut self,
        client: ClientId,
        out: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let loser = self.playing_seat(client)?.player();
        self.game.resign(loser).map_err(|error| error.to_string())?;
        self.announce(&self.standing(), out);
        Ok(())
    }

    /// `client` leaves on purpose, which forfeits a game in play at once.
    pub(crate) fn quit(&mut self, client: ClientId, out: &mut Vec<Effect>) {
        if let Ok(seat) = self.playing_seat(client) {
            self.forfeit(seat, out);
        }
        self.remove(client);
    }

    /// The connection of `client` is lost. The seat of a game in play is kept for a while.
    pub(crate) fn drop_out(&mut self, client: ClientId, now: Instant, out: &mut Vec<Effect>) {
        let Ok(seat) = self.playing_seat(client) else {
            return self.remove(client);
        };
        self.chairs[seat as usize].occupant = Occupant::AwaySince(now);
        let (player, grace) = (seat.player(), self.patience.grace);
        let note = format!("{player} has dropped out, and has {grace:?} to come back");
        self.announce(&Message::Note(note.into()), out);
    }

    /// Takes `client` out without a word.
    pub(crate) fn remove(&mut self, client: ClientId) {
        match self.seat_of(client) {
            Some(seat) => self.chairs[seat as usize].occupant = Occupant::Gone,
            None => self.watchers.retain(|&watcher| watcher != client),
        }
    }

    /// Ends the waits that have run out. Of two, the one that ran out first loses.
    pub(crate) fn tick(&mut self, now: Instant, out: &mut Vec<Effect>) {
        let overdue = |since: Instant, allowed| now.duration_since(since).checked_sub(allowed);
        let mut latest =
            overdue(self.turn_began, self.patience.idle).map(|by| (by, self.seat_to_move()));
        for (seat, chair) in Seat::BOTH.into_iter().zip(&mut self.chairs) {
            if let Occupant::AwaySince(since) = chair.occupant
                && let Some(by) = overdue(since, self.patience.grace)
            {
                chair.occupant = Occupant::Gone;
                latest = latest.filter(|&(most, _)| most >= by).or(Some((by, seat)));
            }
        }
        if let (Phase::Playing, Some((_, loser))) = (self.phase(), latest) {
            self.forfeit(loser, out);
        }
    }

    pub(crate) fn board(&self) -> Arc<str> {
        Diagram::new(&self.game).to_string().into()
    }

    /// The room's line in a list.
    pub(crate) fn listing(&self) -> Message {
        Message::Room {
            room: self.name.clone(),
            state: if self.has_begun() {
                "playing"
            } else {
                "waiting"
            },
            moves: self.game.moves().len(),
            watchers: self.watchers.len(),
        }
    }

    pub(crate) fn record(&self) -> Box<Record> {
        let mut record = Record::new(self.game.clone());
        record.set_title(self.name.as_str());
        record.into()
    }

    fn find_seat(&self, is_wanted: impl Fn(&Chair) -> bool) -> Option<Seat> {
        self.chairs
            .iter()
            .position(is_wanted)
            .map(|index| Seat::BOTH[index])
    }

    fn playing_seat(&self, client: ClientId) -> Result<Seat, Refusal> {
        match (self.seat_of(client), self.phase()) {
            (Some(seat), Phase::Playing) => Ok(seat),
            (Some(_), Phase::Waiting) => Err("the game has not begun".into()),
            (Some(_), Phase::Over) => Err("the game is over".into()),
            (None, _) => Err("you are only watching".into()),
        }
    }

    fn seat_to_move(&self) -> Seat {
        Seat::playing(self.game.position().to_move())
    }

    fn forfeit(&mut self, loser: Seat, out: &mut Vec<Effect>) {
        if self.game.forfeit(loser.player()).is_ok() {
            self.announce(&self.standing(), out);
        }
    }

    /// Whose turn it is, or how the game ended.
    fn standing(&self) -> Message {
        let end = |outcome: Outcome| Message::End {
            winner: outcome.winner().map(Seat::playing),
            reason: outcome.reason().into(),
        };
        self.game
            .outcome()
            .map_or(Message::Turn(self.seat_to_move()), end)
    }

    fn brief(&self, client: ClientId, out: &mut Vec<Effect>) {
        self.brief_as(client, self.seat_of(client), out);
    }

    /// Tells `client` all that has happened, as it would be told to `seat`.
    fn brief_as(&self, client: ClientId, seat: Option<Seat>, out: &mut Vec<Effect>) {
        let mut send = |message| out.push(Effect::Send(client, message));
        if !self.has_begun() {
            return send(Message::Wait(self.name.clone()));
        }
        let position = self.game.position();
        send(Message::Start {
            room: self.name.clone(),
            place: seat.map(|seat| (seat, self.chairs[seat as usize].token)),
            side: position.size().width(),
            rule: position.rule(),
        });
        for &point in self.game.moves() {
            if let Some(owner) = position.stone_at(point) {
                send(Message::Move(Seat::playing(owner), point));
            }
        }
        send(self.standing());
    }

    fn announce(&self, message: &Message, out: &mut Vec<Effect>) {
        out.extend(
            self.members()
                .map(|member| Effect::Send(member, message.clone())),
        );
    }
}
