//! Runs a pattern and prints the generations asked for.

use std::io::Write;
use std::ops::ControlFlow;

use grid_cli::{Diagnostic, Failure, Output, Progress, Status, choose_format};
use life_engine::{Error, Gif, Universe};

use crate::args::RunArgs;
use crate::report::Reporter;
use crate::start::{Start, explain, start};
use crate::values::Format;

pub(crate) fn run(args: &RunArgs) -> Result<Status, Failure> {
    let format = choose_format(args.format, args.output.as_deref());
    if args.every.is_some()
        && !matches!(
            format,
            Format::Text | Format::Json | Format::Rle | Format::Gif
        )
    {
        let error =
            Diagnostic::error("this format holds one generation, so --every cannot be used");
        return Err(error.help("use --format text, json, rle or gif").into());
    }
    let Start {
        mut universe,
        options,
        assigned,
    } = start(&args.start)?;
    let is_assignment = assigned.is_some();
    let generations = match args.generations {
        Some(generations) => generations,
        None => assigned.unwrap_or(Ok(0))?,
    };
    let last = universe.generation().checked_add(generations);
    let last = last.ok_or_else(|| explain(Error::GenerationOverflow))?;
    let mut output = Output::create(args.output.as_deref())?;

    if format == Format::Gif {
        if output.is_terminal() {
            return Err(Diagnostic::error("a GIF is not text")
                .help("name a file with -o")
                .into());
        }
        let _progress = Progress::waiting("Drawing");
        let first = universe.pattern();
        drop(universe);
        let gif = Gif::new(&first, generations).options(options);
        args.every
            .map_or(gif.clone(), |every| gif.every(every))
            .write(&mut output)?;
    } else {
        let progress = Progress::counting("Generation", Some(last));
        let mut reporter = Reporter::new(format, is_assignment);
        // The assignment's report has two boards even when n is 0.
        let shows_first = format == Format::Text && (generations > 0 || is_assignment);
        if args.every.map_or(shows_first, |_| generations > 0) {
            reporter.show(&universe, &mut output)?;
        }
        loop {
            let left = last - universe.generation();
            let stride = args.every.map_or(left, |every| every.get().min(left));
            advance(&mut universe, stride, &progress, &mut output)?;
            reporter.show(&universe, &mut output)?;
            if universe.generation() == last {
                break;
            }
        }
    }
    output.finish()?;
    Ok(Status::Done)
}

fn advance(
    universe: &mut Universe,
    generations: u64,
    progress: &Progress,
    output: &mut Output,
) -> Result<(), Failure> {
    if output.is_terminal() {
        output.flush()?;
    }
    progress.set(universe.generation());
    let result = universe.advance_with(generations, |generation| {
        progress.set(generation);
        ControlFlow::Continue(())
    });
    result.map_err(|error| {
        grid_cli::note(format_args!(
            "stopped at generation {}",
            universe.generation()
        ));
        explain(error)
    })
}
