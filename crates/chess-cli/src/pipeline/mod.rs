//! Reading every input, and handing the selected games to a command in order.
//!
//! Threads filter consecutive games and [`Render`] them into a `Chunk`. The `Collector` takes the
//! chunks in order, drops the duplicates, and gives the rest to the command's [`Sink`]. So the output
//! is the same for any number of threads.

mod chunk;
mod collector;
mod job;
mod numbers;
mod pgn;

use std::path::PathBuf;

use grid_cli::{Failure, Input, InputArgs, Origin};

use crate::advice;
use crate::args::RulesArgs;
use crate::input::{self, Blank, Opened};
use crate::report::Played;
use collector::Collector;
pub(crate) use collector::Tally;
use job::Stop;
pub(crate) use job::{Draft, Job};

/// The part of a command that runs on any thread.
pub(crate) trait Render: Sync {
    /// What the [`Sink`] needs to know of a game, besides its text.
    type Row: Send;

    fn render(&self, played: Played<'_>, draft: &mut Draft<'_>) -> Self::Row;
}

/// The part of a command that gets the games in order.
pub(crate) trait Sink {
    type Row: Send;

    fn add(&mut self, row: &Self::Row, text: &[u8]) -> Result<(), Failure>;

    /// Takes the original text of a bad game.
    fn reject(&mut self, _text: &[u8]) -> Result<(), Failure> {
        Ok(())
    }
}

pub(crate) fn run<S: Sink>(
    job: &Job<'_>,
    origins: &[Origin],
    render: &impl Render<Row = S::Row>,
    sink: &mut S,
) -> Result<Tally, Failure> {
    let mut collector = Collector::new(job, sink);
    // An origin that cannot be opened counts as one input, and an archive as one for each entry.
    let mut total = origins.len();
    let mut unread = 0;
    'origins: for origin in origins {
        let inputs: Box<dyn ExactSizeIterator<Item = _>> = match job.input.open(origin) {
            Ok(inputs) => Box::new(inputs),
            Err(failure) => Box::new(std::iter::once(Err(failure))),
        };
        total += inputs.len() - 1;
        for input in inputs {
            let is_alone = total == 1;
            let outcome = input
                .map_err(Stop::Input)
                .and_then(|input| read(job, input, is_alone, render, &mut collector));
            match outcome {
                Ok(()) => {}
                Err(Stop::Enough) => {
                    collector.tally.has_stopped_early = true;
                    break 'origins;
                }
                Err(Stop::Input(Failure::Error(why))) if !is_alone => {
                    why.print();
                    unread += 1;
                }
                Err(Stop::Input(failure)) => {
                    collector.tally.failure = Some(failure);
                    return Ok(collector.tally);
                }
                Err(Stop::Fatal(failure)) => return Err(failure),
            }
        }
    }
    if unread > 0 {
        let message = format!("{unread} of the {total} inputs could not be read to the end");
        collector.tally.failure = Some(Failure::new(message));
    }
    Ok(collector.tally)
}

/// The inputs that `files` name. A mistyped name should not show only after an hour's work.
pub(crate) fn origins(
    files: &[PathBuf],
    input: &InputArgs,
    rules: &RulesArgs,
) -> Result<Vec<Origin>, Failure> {
    if files.is_empty() {
        return Ok(vec![input::origin(None, rules)]);
    }
    let origins: Vec<_> = files.iter().map(|path| Origin::named(path)).collect();
    for origin in &origins {
        if let Origin::File(path) = origin
            && !path.exists()
            && let Err(failure) = input.open(origin)
        {
            return Err(advice::on_missing_file(failure, path, files));
        }
    }
    Ok(origins)
}

fn read<S: Sink>(
    job: &Job<'_>,
    input: Input,
    is_alone: bool,
    render: &impl Render<Row = S::Row>,
    collector: &mut Collector<'_, S>,
) -> Result<(), Stop> {
    let blank = if is_alone { job.blank } else { Blank::NoGames };
    let _progress = input.progress();
    match input::classify(input, blank).map_err(Stop::Input)? {
        Opened::Numbers(input) => numbers::read(job, input, render, collector),
        Opened::Pgn(input) => pgn::read(job, input, render, collector),
    }
}
