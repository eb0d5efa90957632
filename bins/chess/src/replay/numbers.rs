//! A file of the assignment's numbers, which is one game.

use std::io::{self, Read, Write};

use chess_replay::{Game, NumberMoves, ReadError, Replay};
use grid_cli::{Diagnostic, Failure, Input};

use super::entry::{Entry, Play};
use super::{Job, Report, Run, Stop};
use crate::args::Format;

pub(super) fn read(job: &Job<'_>, mut input: Input, report: &mut Report<'_>) -> Result<(), Stop> {
    let (name, _progress) = (input.name().to_owned(), input.progress());
    let mut run = Run {
        last_number: report.games_seen() + 1,
        ..Run::default()
    };
    if job.wants(run.last_number) {
        let play = if job.args.play.legal {
            legally
        } else {
            leniently
        };
        let played = input.read_with(|input| play(job, &name, input, &mut run));
        played.map_err(Stop::Input)?;
        if job.format == Format::Pgn && run.totals.friendly_fire().is_some() {
            let error =
                Diagnostic::error(format_args!("PGN cannot hold the lenient replay of {name}"));
            let failure =
                Failure::from(error.help("add --legal to replay it by the rules of chess"));
            return Err(Stop::Fatal(failure));
        }
    }
    report.add(run)
}

fn legally(job: &Job<'_>, name: &str, input: &mut Input, run: &mut Run) -> Result<(), ReadError> {
    let mut text = Vec::new();
    input.read_to_end(&mut text)?;
    // Unreadable input comes before illegal play, wherever it stands.
    NumberMoves::new(&text[..]).try_for_each(|step| step.map(drop))?;
    let replayed = Game::from_numbers(job.args.play.start(), NumberMoves::new(&text[..]).flatten());
    let entry = Entry::legal(run.last_number, None, replayed, job.args.play.ply);
    run.trace(job, &entry);
    if let Some(problem) = &entry.problem {
        run.complain(name, entry.number, problem);
        run.reject(job, &text);
    }
    run.add_entry(job, &entry);
    Ok(())
}

fn leniently(job: &Job<'_>, _: &str, input: &mut Input, run: &mut Run) -> Result<(), ReadError> {
    let mut replay = Replay::from_board(job.args.play.start().board());
    let (mut last_move, mut is_cut) = (None, false);
    for (number, step) in (1..).zip(NumberMoves::new(input)) {
        let step = step?;
        is_cut = job.args.play.ply.is_some_and(|ply| number > ply);
        if is_cut {
            continue;
        }
        let (from, to, line, before) = (step.from(), step.to(), step.line(), replay.moves_played());
        let effect = replay.play(from, to);
        if replay.moves_played() > before {
            last_move = Some((from, to));
        }
        if job.args.trace {
            // A reader who has seen enough of the trace still gets the report.
            let _ = writeln!(
                io::stderr(),
                "move {number}, line {line}: {step}  {from}-{to}  {effect}"
            );
        }
    }
    let entry = Entry {
        number: run.last_number,
        record: None,
        play: Play::Lenient(replay, last_move),
        problem: None,
        is_cut,
    };
    run.add_entry(job, &entry);
    Ok(())
}
