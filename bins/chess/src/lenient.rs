//! The assignment's replay of a file of numbers.

use std::io::{self, Write};

use chess_replay::{NumberMoves, Replay};
use grid_cli::{Failure, Input, Output, Status, choose_format};
use serde_json::{Map, Value, json};

use crate::args::{Format, ReplayArgs};

const SAMPLE: &[u8] = include_bytes!("../sample/chess1.txt");

pub(crate) fn run(args: &ReplayArgs) -> Result<Status, Failure> {
    let mut input = Input::open_or_sample(args.file.as_deref(), "chess1.txt", SAMPLE)?;
    let mut replay = Replay::new();
    input.read_with(|input| {
        for (number, step) in (1u64..).zip(NumberMoves::new(input)) {
            let step = step?;
            let (from, to, line) = (step.from(), step.to(), step.line());
            let effect = replay.play(from, to);
            if args.trace {
                // A reader who has seen enough of the trace still gets the report.
                let _ = writeln!(
                    io::stderr(),
                    "move {number}, line {line}: {step}  {from}-{to}  {effect}"
                );
            }
        }
        Ok(())
    })?;

    let mut output = Output::create(args.output.as_deref())?;
    match choose_format(args.format, args.output.as_deref()) {
        Format::Text => write!(output, "{replay}")?,
        Format::Json => writeln!(output, "{}", totals(&replay))?,
    }
    output.finish()?;
    Ok(Status::Done)
}

fn totals(replay: &Replay) -> Value {
    let captures: Map<_, _> = (replay.captures().iter())
        .map(|(piece, count)| (piece.to_string(), count.into()))
        .collect();
    json!({
        "games": 1,
        "plies": replay.moves_played(),
        "bad_games": 0,
        "captures": captures,
        "friendly_fire": replay.friendly_fire(),
        "no_one_there": replay.no_one_there(),
    })
}
