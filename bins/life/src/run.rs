//! Runs a pattern and prints the generations asked for.

use std::io::Write;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use grid_cli::{Diagnostic, Failure, Output, Progress, Status, note};
use life_engine::{Gif, Universe};

use crate::args::RunArgs;
use crate::report::{Layout, Reporter};
use crate::start::{Start, explain, start};

pub(crate) fn run(args: &RunArgs) -> Result<Status, Failure> {
    let layout = Layout::of(args.output.format());
    if args.every.is_some() && layout.is_some_and(|layout| !layout.holds_many()) {
        let error =
            Diagnostic::error("this format holds one generation, so --every cannot be used");
        return Err(error.help("use --format text, json, rle or gif").into());
    }
    let start = start(&args.start)?;
    let generations = match args.generations {
        Some(generations) => generations,
        None => start.assigned.clone().unwrap_or(Ok(0))?,
    };
    let Some(last) = start.universe.generation().checked_add(generations) else {
        return Err(Failure::new(
            "the generation would pass the limit of 2^64 - 1",
        ));
    };

    let mut output = args.output.create()?;
    match layout {
        Some(layout) => report(start, layout, last, args.every, &mut output)?,
        None => animate(start, generations, args.every, &mut output)?,
    }
    output.finish()?;
    Ok(Status::Done)
}

fn report(
    start: Start,
    layout: Layout,
    last: u64,
    every: Option<NonZeroU64>,
    output: &mut Output,
) -> Result<(), Failure> {
    let (mut universe, is_assignment) = (start.universe, start.assigned.is_some());
    let generations = last - universe.generation();
    let progress = Progress::counting("Generation", Some(last));
    let mut reporter = Reporter::new(layout, is_assignment);
    let shows_first = match every {
        Some(_) => generations > 0,
        // The assignment's report has two boards even when n is 0.
        None => layout == Layout::Text && (generations > 0 || is_assignment),
    };
    if shows_first {
        reporter.show(&universe, output)?;
    }
    loop {
        if output.is_terminal() {
            output.flush()?;
        }
        let left = last - universe.generation();
        advance(
            &mut universe,
            every.map_or(left, |every| every.get().min(left)),
            &progress,
        )?;
        reporter.show(&universe, output)?;
        if universe.generation() == last {
            return Ok(());
        }
    }
}

fn advance(universe: &mut Universe, generations: u64, progress: &Progress) -> Result<(), Failure> {
    progress.set(universe.generation());
    let result = universe.advance_with(generations, |generation| {
        progress.set(generation);
        ControlFlow::Continue(())
    });
    result.map_err(|error| {
        note(format_args!(
            "stopped at generation {}",
            universe.generation()
        ));
        explain(error)
    })
}

fn animate(
    start: Start,
    generations: u64,
    every: Option<NonZeroU64>,
    output: &mut Output,
) -> Result<(), Failure> {
    if output.is_terminal() {
        return Err(Diagnostic::error("a GIF is not text")
            .help("name a file with -o")
            .into());
    }
    if generations == 0 {
        note("this animation has one frame; -g N adds N generations");
    }
    let _progress = Progress::waiting("Drawing");
    let first = start.universe.pattern();
    drop(start.universe);
    let mut gif = Gif::new(&first, generations).options(start.options);
    if let Some(every) = every {
        gif = gif.every(every);
    }
    Ok(gif.write(output)?)
}
