//! The game being played, who plays it, and the file that it is kept in.

use std::path::{Path, PathBuf};

use gomoku_rules::{Coord, Game, Player, Record};
use grid_cli::Failure;

use crate::save::{draft, save};

pub(super) struct Table {
    record: Record,
    computer: Option<Player>,
    /// Rewritten after every change, so that Ctrl-C loses nothing.
    kept_in: Option<PathBuf>,
    /// A file of several games that this one came from, which saving would destroy.
    collection: Option<PathBuf>,
}

impl Table {
    pub(super) fn new(record: Record, computer: Option<Player>, collection: Option<&Path>) -> Self {
        Self {
            record,
            computer,
            kept_in: None,
            collection: collection.and_then(|path| path.canonicalize().ok()),
        }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn game(&self) -> &Game {
        self.record.game()
    }

    pub(super) fn computer(&self) -> Option<Player> {
        self.computer
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.computer == Some(self.game().position().to_move())
    }

    pub(super) fn play(&mut self, point: Coord) -> Result<(), String> {
        let played = self.record.game_mut().play(point);
        played.map(drop).map_err(|error| error.to_string())
    }

    /// Takes back the last move that a person made, and the computer's answer to it.
    pub(super) fn undo(&mut self) -> Result<(), String> {
        let game = self.record.game_mut();
        let is_human = |&point: &Coord| game.position().stone_at(point) != self.computer;
        let kept = game.moves().iter().rposition(is_human);
        game.truncate(kept.ok_or("there is no move to take back")?);
        Ok(())
    }

    /// The person gives up; of two people, the one who is to move.
    pub(super) fn resign(&mut self) -> Result<(), String> {
        let to_move = self.game().position().to_move();
        let loser = self.computer.map_or(to_move, Player::opponent);
        let resigned = self.record.game_mut().resign(loser);
        resigned.map(drop).map_err(|error| error.to_string())
    }

    /// Whether another game may follow: not if it would overwrite this one.
    pub(super) fn can_restart(&self) -> bool {
        self.is_over() && self.kept_in.is_none()
    }

    /// Begins again from the set-up.
    pub(super) fn restart(&mut self) {
        *self.record.game_mut() = Game::from_position(self.game().start());
    }

    /// Chooses the file for [`keep`](Self::keep), and fails now if that would.
    pub(super) fn keep_in(&mut self, path: &Path) -> Result<(), Failure> {
        self.spare_collection(path)?;
        draft(&self.record, path)?;
        self.kept_in = Some(path.to_owned());
        Ok(())
    }

    pub(super) fn keep(&self) -> Result<(), Failure> {
        let mut paths = self.kept_in.iter();
        paths.try_for_each(|path| draft(&self.record, path)?.finish())
    }

    /// Saves in `path`, or else in the kept file if there is one.
    pub(super) fn save(&self, path: Option<PathBuf>) -> Result<String, Failure> {
        path.iter()
            .try_for_each(|path| self.spare_collection(path))?;
        save(&self.record, path.or_else(|| self.kept_in.clone()))
    }

    fn spare_collection(&self, path: &Path) -> Result<(), Failure> {
        if self.collection.is_none() || self.collection != path.canonicalize().ok() {
            return Ok(());
        }
        let name = path.display();
        let message = format!("{name} holds other games too, so save under another name");
        Err(Failure::new(message))
    }
}
