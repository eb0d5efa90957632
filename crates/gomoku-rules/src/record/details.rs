//! What a record says of the whole game: who played it, when, and on what terms.

use std::time::Duration;

use super::sgf::{self, parse_seconds, seconds};
use crate::{Player, Record};

/// How `OT` names an increment.
const FISCHER: &str = "fischer";

impl Record {
    /// The name of `player`, if known.
    pub fn name(&self, player: Player) -> Option<&str> {
        self.names[player as usize].as_deref()
    }

    /// Names `player`. Line ends become spaces, and a blank name is none.
    pub fn set_name(&mut self, player: Player, name: &str) {
        self.names[player as usize] = one_line(name);
    }

    /// Gives each player the other's name, as when Swap2 makes them exchange sides.
    pub fn swap_names(&mut self) {
        self.names.reverse();
    }

    /// The game's own name, if it has one: `GN` in SGF.
    pub fn title(&self) -> Option<&str> {
        self.detail(sgf::TITLE)
    }

    /// Names the game. Line ends become spaces, and a blank title is none.
    pub fn set_title(&mut self, title: &str) {
        self.set_detail(sgf::TITLE, title);
    }

    /// When the game was played, as the file writes it: `DT` in SGF, usually as `2024-05-17`.
    pub fn date(&self) -> Option<&str> {
        self.detail(sgf::DATE)
    }

    /// Dates the game. Line ends become spaces, and a blank date is none.
    pub fn set_date(&mut self, date: &str) {
        self.set_detail(sgf::DATE, date);
    }

    /// Each player's time for the game, and the increment that a move adds to it: `TM` and `OT`
    /// in SGF. Overtime of another kind counts as no increment.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku_rules::Record;
    /// let mut record = Record::default();
    /// record.set_time_control(Duration::from_secs(300), Duration::from_millis(2500));
    /// assert!(record.to_string().contains("OT[2.5 fischer]TM[300]"));
    /// assert_eq!(record.time_control().unwrap().1.as_millis(), 2500);
    /// ```
    pub fn time_control(&self) -> Option<(Duration, Duration)> {
        let main = parse_seconds(self.detail(sgf::MAIN_TIME)?)?;
        let overtime = self.detail(sgf::OVERTIME).unwrap_or_default();
        let overtime = overtime.trim().to_lowercase();
        let increment = overtime.strip_suffix(FISCHER).and_then(parse_seconds);
        Some((main, increment.unwrap_or_default()))
    }

    /// Sets the [time control](Self::time_control), to the millisecond.
    pub fn set_time_control(&mut self, main: Duration, increment: Duration) {
        self.set_detail(sgf::MAIN_TIME, &seconds(main));
        self.details.remove(sgf::OVERTIME);
        if !increment.is_zero() {
            self.set_detail(sgf::OVERTIME, &format!("{} {FISCHER}", seconds(increment)));
        }
    }

    /// The protocol by which the game was opened, such as `Swap2`: our own `OR` in SGF.
    pub fn opening_rule(&self) -> Option<&str> {
        self.detail(sgf::OPENING_RULE)
    }

    /// Names the opening protocol. Line ends become spaces, and a blank name is none.
    pub fn set_opening_rule(&mut self, name: &str) {
        self.set_detail(sgf::OPENING_RULE, name);
    }

    /// The thinking time of the move at `index` in [`Game::moves`](crate::Game::moves), if it is
    /// known. A .psq file writes 0 for a time that it does not know.
    pub fn move_time(&self, index: usize) -> Option<Duration> {
        let time = *self.times.get(index)?;
        (time > 0).then(|| Duration::from_millis(time))
    }

    /// Sets the thinking time of the move at `index`, to the millisecond. Nothing changes if there
    /// is no such move.
    pub fn set_move_time(&mut self, index: usize, time: Duration) {
        if index < self.game.moves().len() {
            let length = self.times.len().max(index + 1);
            self.times.resize(length, 0);
            self.times[index] = milliseconds(time);
            self.trim_times();
        }
    }

    /// Drops the times of moves that the game lacks, and trailing zeros, so that equal records
    /// compare equal.
    pub(super) fn trim_times(&mut self) {
        self.times.truncate(self.game.moves().len());
        while self.times.last() == Some(&0) {
            self.times.pop();
        }
    }

    fn detail(&self, property: &str) -> Option<&str> {
        self.details.get(property).map(String::as_str)
    }

    pub(super) fn set_detail(&mut self, property: &'static str, text: &str) {
        match one_line(text) {
            Some(text) => self.details.insert(property, text),
            None => self.details.remove(property),
        };
    }
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn one_line(text: &str) -> Option<String> {
    let line = text.replace(['\r', '\n', '\0'], " ");
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}
