//! Takes the runs in order, and writes what they hold.

use std::io::{self, Write};

use chess_replay::{ProblemKind, Totals};
use grid_cli::{Failure, Output, Status, counted, note};

use super::run::{Message, Run};
use super::{Job, Stop, rows};
use crate::args::Format;

pub(super) struct Report<'a> {
    job: &'a Job<'a>,
    output: Output,
    rejects: Option<Output>,
    totals: Totals,
    games_seen: u64,
    single: Option<Vec<u8>>,
    is_short: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(job: &'a Job<'a>) -> Result<Self, Failure> {
        let rejects = job.args.rejects.as_deref();
        Ok(Self {
            job,
            output: job.args.output.create()?,
            rejects: rejects.map(|path| Output::create(Some(path))).transpose()?,
            totals: Totals::default(),
            games_seen: 0,
            single: None,
            is_short: false,
        })
    }

    pub(super) fn games_seen(&self) -> u64 {
        self.games_seen
    }

    pub(super) fn add(&mut self, run: Run) -> Result<(), Stop> {
        self.write(&run)
            .map_err(|error| Stop::Fatal(error.into()))?;
        self.totals += &run.totals;
        self.games_seen = run.last_number;
        self.single = self.single.take().or(run.single);
        self.is_short |= run.is_short;
        match (self.job.args.play.game, self.job.picked) {
            (Some(asked), _) if self.games_seen >= asked.get() => Err(Stop::Enough),
            (None, Some(_)) if self.games_seen > 1 => {
                note("this is the first of several games; --game N picks another");
                Err(Stop::Enough)
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self, run: &Run) -> io::Result<()> {
        for message in &run.messages {
            match message {
                Message::Diagnostic(diagnostic) => diagnostic.print(),
                // A reader who has seen enough of the trace still gets the report.
                Message::Trace(text) => drop(io::stderr().write_all(text.as_bytes())),
            }
        }
        if self.job.format == Format::Csv && self.totals.games() == 0 && run.totals.games() > 0 {
            rows::csv_header(&mut self.output)?;
        }
        if let Some(rejects) = &mut self.rejects {
            rejects.write_all(&run.rejects)?;
        }
        self.output.write_all(&run.rows)
    }

    /// Gives the results so far, if there are any, and then the failure.
    pub(super) fn finish_despite(self, failure: Failure) -> Result<Status, Failure> {
        if self.totals.games() > 0
            && let Err(Failure::Error(why)) = self.finish()
        {
            why.print();
        }
        Err(failure)
    }

    pub(super) fn finish(mut self) -> Result<Status, Failure> {
        let games = self.totals.games();
        if let Some(picked) = self.job.picked.filter(|_| games == 0) {
            return Err(Failure::no_such_game(picked, self.games_seen));
        }
        if games == 1 && self.is_short && self.totals.bad_games() == 0 {
            let plies = counted(self.totals.plies(), "ply", "plies");
            note(format_args!(
                "the game has only {plies}, so this is its end"
            ));
        }
        match (self.job.format, &self.single) {
            (Format::Text, Some(single)) if games == 1 => self.output.write_all(single)?,
            (Format::Text, _) => write!(self.output, "{}", self.totals)?,
            (Format::Json, _) => writeln!(self.output, "{}", rows::totals(&self.totals))?,
            (Format::Csv, _) if games == 0 => rows::csv_header(&mut self.output)?,
            // An empty file is no picture.
            (Format::Svg, Some(single)) if single.is_empty() => self.output = Output::create(None)?,
            (Format::Svg, Some(single)) => self.output.write_all(single)?,
            _ => {}
        }
        self.rejects.map(Output::finish).transpose()?;
        self.output.finish()?;
        let mut problems = self.totals.problems();
        Ok(match self.totals.bad_games() {
            0 => Status::Done,
            _ if problems.any(|(kind, _)| kind == ProblemKind::Limit) => Status::LimitPassed,
            _ => Status::IllegalPlay,
        })
    }
}
