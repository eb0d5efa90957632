//! The games of a record that the user named.

use std::path::Path;

use gomoku_rules::{Position, Record, Records, Rule};
use grid_cli::{Diagnostic, Failure, Input, Progress, Status};

/// The games in a file, one at a time. There is at least one, or an error.
pub(crate) struct Source {
    name: String,
    records: Records<Input>,
    _progress: Progress,
}

impl Source {
    /// `rule` replaces the file's own, and `side` is for a file that gives none.
    pub(crate) fn open(
        path: &Path,
        rule: Option<Rule>,
        side: Option<usize>,
    ) -> Result<Self, Failure> {
        let input = Input::open(path)?;
        let (name, progress) = (input.name().to_owned(), input.progress());
        let mut records = Records::new(input).default_side(side.unwrap_or(Position::DEFAULT_SIDE));
        if let Some(rule) = rule {
            records = records.rule(rule);
        }
        Ok(Self {
            name,
            records,
            _progress: progress,
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Reads up to game `number`, counted from 1.
    pub(crate) fn game(&mut self, number: usize) -> Result<Record, Failure> {
        let mut count = 0;
        for record in &mut *self {
            let record = record?;
            count += 1;
            if count == number {
                return Ok(record);
            }
        }
        let name = &self.name;
        let message = format!("there is no game {number}: {name} ends with game {count}");
        Err(Failure::new(message))
    }

    /// Reports the illegal move of `record`, if it has one.
    pub(crate) fn check(&self, record: &Record) -> Status {
        let Some(illegal) = record.illegal_move() else {
            return Status::Done;
        };
        let error = Diagnostic::error(illegal.message());
        error.at(&self.name, illegal.location()).print();
        Status::IllegalPlay
    }
}

impl Iterator for Source {
    type Item = Result<Record, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let record = self.records.next()?;
        Some(record.map_err(|error| Diagnostic::unreadable(&self.name, &error).into()))
    }
}
