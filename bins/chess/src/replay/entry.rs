//! One replayed game, whatever it was read from.

use chess_replay::pgn::Record;
use chess_replay::{BadGame, Captures, Ending, Game, Outcome, Problem, Replay, Square};

pub(super) enum Play {
    Legal(Game),
    /// With the last move that changed the board.
    Lenient(Replay, Option<(Square, Square)>),
    /// A bad game that has no starting position.
    Nothing,
}

pub(super) struct Entry<'a> {
    pub(super) number: u64,
    pub(super) record: Option<&'a Record<'a>>,
    /// As far as the game is sound, or as far as `--ply` asks.
    pub(super) play: Play,
    /// What makes the game bad.
    pub(super) problem: Option<Problem>,
    /// Whether `--ply` left moves out.
    pub(super) is_cut: bool,
}

impl<'a> Entry<'a> {
    pub(super) fn legal(
        number: u64,
        record: Option<&'a Record<'a>>,
        replayed: Result<Game, BadGame>,
        ply: Option<usize>,
    ) -> Self {
        let (mut play, problem) = match replayed {
            Ok(game) => (Play::Legal(game), None),
            Err(bad) => {
                let play = bad.played().cloned().map_or(Play::Nothing, Play::Legal);
                (play, Some(bad.problem().clone()))
            }
        };
        let mut is_cut = false;
        if let (Play::Legal(game), Some(ply)) = (&mut play, ply) {
            is_cut = ply < game.moves().len();
            game.truncate(ply);
        }
        Self {
            number,
            record,
            play,
            problem,
            is_cut,
        }
    }

    pub(super) fn plies(&self) -> u64 {
        match &self.play {
            Play::Legal(game) => game.moves().len() as u64,
            Play::Lenient(replay, _) => replay.moves_played(),
            Play::Nothing => 0,
        }
    }

    pub(super) fn captures(&self) -> Captures {
        match &self.play {
            Play::Legal(game) => game.captures(),
            Play::Lenient(replay, _) => replay.captures().clone(),
            Play::Nothing => Captures::default(),
        }
    }

    /// The recorded result. Numbers record none, so there the rules speak.
    pub(super) fn outcome(&self) -> Outcome {
        match (self.record, &self.play) {
            (Some(record), _) => record.outcome(),
            (None, Play::Legal(game)) => game.outcome(),
            (None, _) => Outcome::Unknown,
        }
    }

    /// The final position of a good game. A lenient board has no side to move and no rights.
    pub(super) fn fen(&self) -> Option<String> {
        match (&self.play, &self.problem) {
            (Play::Legal(game), None) => Some(game.position().to_string()),
            (Play::Lenient(replay, _), _) => Some(replay.board().placement() + " w - - 0 1"),
            _ => None,
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        match (&self.play, &self.problem) {
            (Play::Legal(game), None) => game.ending(),
            _ => None,
        }
    }
}
