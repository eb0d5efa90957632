//! Takes the chunks in order, and makes the decisions that depend on earlier games.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use chess_replay::ProblemKind;
use grid_cli::{Failure, Status, absent_game, counted, note};

use super::Sink;
use super::chunk::{Chunk, Message, Part};
use super::job::{Job, Stop};

/// How a run went.
pub(crate) struct Tally {
    /// The number of the last game that was read.
    pub(super) games_seen: u64,
    /// Whether the run had enough games, so that the input may hold more.
    pub(super) has_stopped_early: bool,
    pub(crate) selected: u64,
    duplicates: u64,
    pub(crate) status: Status,
    /// Why some input could not be read. The results so far still stand.
    pub(crate) failure: Option<Failure>,
}

impl Tally {
    /// Tells what was left out, and fails if `--game` asks only for games that are not there.
    pub(crate) fn conclude(&self, job: &Job<'_>) -> Result<(), Failure> {
        let first = *job.selection.filter.numbers().start();
        let starts = &job.selection.range_starts;
        if (!starts.is_empty() || job.wants_one) && first > self.games_seen {
            return Err(Failure::no_such_game(first, self.games_seen));
        }
        let absent = starts.iter().filter(|&&start| start > self.games_seen);
        if let Some(number) = absent.min().filter(|_| !self.has_stopped_early) {
            note(absent_game(number, self.games_seen));
        }
        if self.selected == 0 && self.games_seen > 0 {
            let read = counted(self.games_seen, "game", "games");
            let message = format!("no game is selected, of the {read} read");
            if job.wants_one {
                return Err(Failure::new(message));
            }
            note(message);
        }
        if self.duplicates > 0 {
            let left_out = counted(self.duplicates, "duplicate is", "duplicates are");
            note(format_args!("{left_out} left out"));
        }
        Ok(())
    }
}

pub(super) struct Collector<'a, S> {
    job: &'a Job<'a>,
    sink: &'a mut S,
    pub(super) tally: Tally,
}

impl<'a, S: Sink> Collector<'a, S> {
    pub(super) fn new(job: &'a Job<'a>, sink: &'a mut S) -> Self {
        let tally = Tally {
            games_seen: 0,
            has_stopped_early: false,
            selected: 0,
            duplicates: 0,
            status: Status::Done,
            failure: None,
        };
        Self { job, sink, tally }
    }

    pub(super) fn add(&mut self, chunk: Chunk<S::Row>) -> Result<(), Stop> {
        self.tally.games_seen = chunk.last_number;
        for part in &chunk.parts {
            self.add_part(part, &chunk.text)?;
        }
        if chunk.last_number >= *self.job.selection.filter.numbers().end() {
            return Err(Stop::Enough);
        }
        Ok(())
    }

    /// Stops a run that can report only one game, if it has one.
    pub(super) fn check_room(&self) -> Result<(), Stop> {
        if self.job.wants_one && self.tally.selected > 0 {
            note("this is the first of several games; --game N picks another");
            return Err(Stop::Enough);
        }
        Ok(())
    }

    #[inline]
    fn add_part(&mut self, part: &Part<S::Row>, text: &[u8]) -> Result<(), Stop> {
        if part
            .fingerprint
            .is_some_and(|new| !self.job.duplicates.insert(new))
        {
            self.tally.duplicates += 1;
            return Ok(());
        }
        if part.row.is_some() {
            self.check_room()?;
        }
        for message in &part.messages {
            match message {
                Message::Diagnostic(diagnostic) => diagnostic.print(),
                // A reader who has seen enough of the trace still gets the report.
                Message::Trace(text) => drop(io::stderr().write_all(text.as_bytes())),
            }
        }
        if let Some((kind, original)) = &part.bad {
            if *kind == ProblemKind::Limit {
                self.tally.status = Status::LimitPassed;
            } else if self.tally.status == Status::Done {
                self.tally.status = Status::IllegalPlay;
            }
            self.sink.reject(original).map_err(Stop::Fatal)?;
        }
        let Some(row) = &part.row else { return Ok(()) };
        self.sink
            .add(row, &text[part.text.clone()])
            .map_err(Stop::Fatal)?;
        self.tally.selected += 1;
        if self.tally.selected == 1 {
            self.job.has_selected.store(true, Ordering::Relaxed);
        }
        if self.tally.selected == self.job.selection.first {
            return Err(Stop::Enough);
        }
        Ok(())
    }
}
