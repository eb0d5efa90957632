//! The game being played, and the file that it is kept in.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use gomoku_rules::{Coord, MoveError, Record};
use grid_cli::{Failure, Output, choose_format};

#[derive(Clone, Copy, Default, ValueEnum)]
enum SaveFormat {
    #[default]
    Sgf,
    Psq,
}

pub(super) struct Table {
    record: Record,
    /// Rewritten after every change, so that Ctrl-C loses nothing.
    kept_in: Option<PathBuf>,
    /// A file of several games that this one came from, which saving would destroy.
    collection: Option<PathBuf>,
}

impl Table {
    pub(super) fn new(record: Record, collection: Option<&Path>) -> Self {
        Self {
            record,
            kept_in: None,
            collection: collection.and_then(|path| path.canonicalize().ok()),
        }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn play(&mut self, point: Coord) -> Result<(), MoveError> {
        self.record.game_mut().play(point).map(drop)
    }

    /// Takes back the last move, and tells whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        self.record.game_mut().undo().is_some()
    }

    pub(super) fn resign(&mut self) -> Result<(), MoveError> {
        let loser = self.record.game().position().to_move();
        self.record.game_mut().resign(loser).map(drop)
    }

    /// Chooses the file for [`keep`](Self::keep), and fails now if that would.
    pub(super) fn keep_in(&mut self, path: &Path) -> Result<(), Failure> {
        self.written_to(path)?;
        self.kept_in = Some(path.to_owned());
        Ok(())
    }

    pub(super) fn keep(&self) -> Result<(), Failure> {
        match &self.kept_in {
            Some(path) => self.written_to(path)?.finish(),
            None => Ok(()),
        }
    }

    /// Saves to `path`; without one, to the kept file or else under a name that is still free.
    pub(super) fn save(&self, path: Option<PathBuf>) -> Result<String, Failure> {
        let path = path
            .or_else(|| self.kept_in.clone())
            .unwrap_or_else(free_name);
        self.written_to(&path)?.finish()?;
        Ok(format!("saved in {}", path.display()))
    }

    fn written_to(&self, path: &Path) -> Result<Output, Failure> {
        if path == Path::new("-") {
            return Err(Failure::new("a game is saved in a file, and - is none"));
        } else if self.collection.is_some() && self.collection == path.canonicalize().ok() {
            let name = path.display();
            let message = format!("{name} holds other games too, so save under another name");
            return Err(Failure::new(message));
        }
        let mut output = Output::create(Some(path))?;
        match choose_format(None, Some(path)) {
            SaveFormat::Sgf => self.record.write_sgf(&mut output)?,
            SaveFormat::Psq => self.record.write_psq(&mut output)?,
        }
        Ok(output)
    }
}

fn free_name() -> PathBuf {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("gomoku-{number}.sgf")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    free.expect("the numbers do not run out")
}
