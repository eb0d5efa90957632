//! What `INFO` has said, and how much of the clock a move may take.

use std::collections::BTreeMap;
use std::time::Duration;

use gomoku_rules::Rule;
use grid_core::quoted;

use crate::Options;

/// The `time_left` that means no limit.
const UNLIMITED_TIME: u64 = i32::MAX as u64;
/// A move takes this share of the match's remaining time, so that the time never runs out.
const MOVES_TO_GO: u32 = 16;
/// What is kept back from a turn for the pipes and the scheduler, besides a tenth of it.
const TURN_RESERVE: Duration = Duration::from_millis(5);
/// What is kept back from a match, for the many instant moves at the end of a long game.
const MATCH_RESERVE: Duration = Duration::from_millis(250);
/// What the process needs besides its transposition table.
const FIXED_MEMORY: u64 = 12 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub(super) rule: Rule,
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// As the manager last gave it, less what has been spent since.
    left: Option<Duration>,
    spent: Duration,
    /// The most by which a recent move has run over, which shows how busy the machine is.
    lag: Duration,
    memory: Option<u64>,
    nodes: Option<u64>,
    /// What is wrong with the last value of each key. `INFO` has no reply to say it in.
    problems: BTreeMap<String, String>,
}

impl Settings {
    /// Takes note of `INFO key value`, whose key is in upper case.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        // Time left may be negative, which is as good as none.
        let number = value.parse::<i128>().ok();
        let number = number.map(|number| number.clamp(0, u64::MAX.into()) as u64);
        let limit = number.filter(|&number| number > 0);
        let mut expected = number.is_none().then_some("a whole number");
        match key {
            "RULE" => match value.parse().ok().and_then(Rule::from_gomocup) {
                Some(rule) => self.rule = rule,
                None => expected = Some("0, 1, 4, 8 or 9"),
            },
            "TIMEOUT_TURN" | "TIMEOUT_MATCH" | "TIME_LEFT" | "MAX_MEMORY" | "MAX_NODE"
                if number.is_none() => {}
            "TIMEOUT_TURN" => self.turn = number.map(Duration::from_millis),
            "TIMEOUT_MATCH" => {
                self.whole_match = Some(Duration::from_millis(limit.unwrap_or(UNLIMITED_TIME)))
            }
            "TIME_LEFT" => self.left = number.map(Duration::from_millis),
            "MAX_MEMORY" => self.memory = limit,
            "MAX_NODE" => self.nodes = limit,
            _ => return,
        }
        self.problems.remove(key);
        if let Some(expected) = expected {
            let (name, found) = (key.to_ascii_lowercase(), quoted(value));
            let problem = format!("expected {expected} for {name}, found {found}");
            self.problems.insert(key.to_owned(), problem);
        }
    }

    /// Reports a value that was refused. A bad limit is reported once and the earlier one stands,
    /// but no move is made under a rule other than the one asked for.
    pub(super) fn check(&mut self) -> Result<(), String> {
        let problems: Vec<_> = self.problems.values().cloned().collect();
        self.problems.retain(|key, _| key == "RULE");
        if problems.is_empty() {
            Ok(())
        } else {
            Err(problems.join("; "))
        }
    }

    /// Starts the match clock again.
    pub(super) fn new_game(&mut self) {
        if !std::mem::take(&mut self.spent).is_zero() {
            self.left = None;
        }
    }

    pub(super) fn spend(&mut self, time: Duration) {
        let overrun = self.move_time().map(|allowed| time.saturating_sub(allowed));
        self.lag = overrun.unwrap_or_default().max(self.lag - self.lag / 16);
        self.spent += time;
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// How long the next move may take, if the manager has set any limit.
    fn move_time(&self) -> Option<Duration> {
        let is_limit = |time: &Duration| time.as_millis() < UNLIMITED_TIME.into();
        let left = match self.whole_match {
            // Some managers send a time left of 0 in a match without a limit.
            Some(whole) if !is_limit(&whole) => None,
            whole => self
                .left
                .or(whole.map(|whole| whole.saturating_sub(self.spent))),
        };
        let left = left.filter(|left| is_limit(&(*left + self.spent)));
        let of_match = left.map(|left| left.saturating_sub(MATCH_RESERVE) / MOVES_TO_GO);
        let reserve = |turn: Duration| TURN_RESERVE + turn / 10 + (2 * self.lag).min(turn / 2);
        let of_turn = self.turn.map(|turn| turn.saturating_sub(reserve(turn)));
        of_match.into_iter().chain(of_turn).min()
    }

    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        if let Some(time) = self.move_time() {
            options = options.time(time);
        }
        if let Some(nodes) = self.nodes {
            options = options.nodes(nodes);
        }
        if let Some(bytes) = self.memory {
            let table = bytes.saturating_sub(FIXED_MEMORY).max(1 << 16);
            options = options.max_memory(table);
        }
        options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        infos
            .iter()
            .for_each(|(key, value)| settings.set(key, value));
        settings
    }

    #[test]
    fn a_move_stays_inside_the_tighter_limit() {
        let (turn, whole, left) = ("TIMEOUT_TURN", "TIMEOUT_MATCH", "TIME_LEFT");
        let cases: [(&[_], _); 9] = [
            (&[], None),
            (&[(turn, "100")], Some(85)),
            (&[(turn, "0")], Some(0)),
            (&[(turn, "5000"), (whole, "16250")], Some(1000)),
            (
                &[(turn, "5000"), (whole, "120000"), (left, "1850")],
                Some(100),
            ),
            (&[(turn, "5000"), (left, "-20")], Some(0)),
            (&[(turn, "100"), (whole, "0"), (left, "0")], Some(85)),
            (&[(left, "2147483647")], None),
            (&[(turn, "100"), (turn, "soon")], Some(85)),
        ];
        for (infos, expected) in cases {
            let expected = expected.map(Duration::from_millis);
            assert_eq!(settings(infos).move_time(), expected, "{infos:?}");
        }
    }

    #[test]
    fn the_longest_game_fits_the_match_without_word_of_the_time_left() {
        let mut settings = settings(&[("TIMEOUT_MATCH", "2000")]);
        let first = settings.move_time();
        for _ in 0..26 * 26 / 2 {
            settings.spend(settings.move_time().unwrap() + Duration::from_micros(500));
        }
        assert!(settings.spent < Duration::from_secs(2));
        settings.new_game();
        assert_eq!(settings.move_time(), first);
    }

    #[test]
    fn a_move_that_runs_over_shortens_the_next_ones_for_a_while() {
        let mut settings = settings(&[("TIMEOUT_TURN", "100")]);
        settings.spend(Duration::from_millis(95));
        assert_eq!(settings.move_time(), Some(Duration::from_millis(65)));
        (0..100).for_each(|_| settings.spend(Duration::from_millis(1)));
        assert!(settings.move_time() > Some(Duration::from_millis(84)));
    }

    #[test]
    fn the_table_leaves_room_for_the_rest_of_the_process() {
        let options = settings(&[("MAX_MEMORY", "20000000"), ("TIMEOUT_TURN", "300000")]).options();
        let table = options.table_bytes(options.memory_limit());
        assert_eq!(table as u64, 20_000_000 - FIXED_MEMORY);
    }
}
