//! The games of a record that the user named.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gomoku_rules::{Position, Record, Records, Rule};
use grid_cli::{Diagnostic, Failure, Input, Progress, Status, parse_positive};

use crate::values::{rule_parser, side_parser};

// Which positions of which file a command takes. A doc comment here would enter the help.
#[derive(Debug, clap::Args)]
pub(crate) struct SourceArgs {
    /// SGF, .psq, or a list of `row col` or `h8` moves; - for standard input
    file: PathBuf,
    /// Judge by this rule [default: the file's, else freestyle]
    #[arg(long, value_parser = rule_parser(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's side, for a file that gives none [default: 15]
    #[arg(long, value_name = "N", value_parser = side_parser())]
    size: Option<usize>,
    /// Take only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    game: Option<NonZeroUsize>,
    /// Stop each game after this many moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

impl SourceArgs {
    pub(crate) fn open(&self) -> Result<Source, Failure> {
        Source::open(&self.file, self.rule, self.size)
    }

    /// The first game that is wanted, with its number.
    pub(crate) fn first(&self, source: &mut Source) -> Result<(usize, Record), Failure> {
        let number = self.game.map_or(1, NonZeroUsize::get);
        Ok((number, self.cut_short(source.game(number)?)))
    }

    /// The next game that is wanted.
    pub(crate) fn next(&self, source: &mut Source) -> Result<Option<Record>, Failure> {
        let next = self.game.is_none().then(|| source.next()).flatten();
        Ok(next.transpose()?.map(|record| self.cut_short(record)))
    }

    fn cut_short(&self, mut record: Record) -> Record {
        if let Some(ply) = self.ply.filter(|&ply| ply < record.game().moves().len()) {
            record.game_mut().truncate(ply);
        }
        record
    }
}

/// The games in a file, one at a time. There is at least one, or an error.
pub(crate) struct Source {
    name: String,
    records: Records<Input>,
    progress: Progress,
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
            progress,
        })
    }

    /// Shows `progress` in place of that of the reading.
    pub(crate) fn show(&mut self, progress: Progress) {
        self.progress = progress;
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
        Err(Failure::no_such_game(number, count as u64))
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
