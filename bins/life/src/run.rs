//! Runs a board and prints the generations asked for.

use std::io::{self, Write};

use grid_cli::{Diagnostic, Failure, Input, Output, Status, choose_format};
use life_engine::{Assignment, Board};
use serde_json::json;

use crate::args::{Format, RunArgs};

const SAMPLE: &[u8] = include_bytes!("../sample/life1.txt");

pub(crate) fn run(args: &RunArgs) -> Result<Status, Failure> {
    let mut input = Input::open_or_sample(args.file.as_deref(), "life1.txt", SAMPLE)?;
    let assignment = input.read_with(|input| Assignment::read(input))?;
    let last = match args.generations {
        Some(generations) => generations,
        None => assignment.generations().map_err(|error| {
            Diagnostic::unreadable(input.name(), &error)
                .help("add n to the file, or give it with -g")
        })?,
    };
    let mut board = assignment.into_board();

    let format = choose_format(args.format, args.output.as_deref());
    let mut output = Output::create(args.output.as_deref())?;
    if let Some(every) = args.every {
        while board.generation() < last {
            show_earlier(&board, format, &mut output)?;
            board
                .advance(every.get().min(last - board.generation()))
                .map_err(Failure::new)?;
        }
    } else {
        if format == Format::Text {
            show_earlier(&board, format, &mut output)?;
        }
        board.advance(last).map_err(Failure::new)?;
    }
    show(&board, format, &mut output)?;
    output.finish()?;
    Ok(Status::Done)
}

fn show_earlier(board: &Board, format: Format, output: &mut Output) -> io::Result<()> {
    show(board, format, output)?;
    match format {
        Format::Text => writeln!(output),
        Format::Json => Ok(()),
    }
}

fn show(board: &Board, format: Format, output: &mut Output) -> io::Result<()> {
    match format {
        Format::Text => write!(output, "Generation {}:\n{board}", board.generation()),
        Format::Json => {
            let bounds = board.bounds().map(|bounds| {
                json!({ "x": bounds.x(), "y": bounds.y(), "width": bounds.width(), "height": bounds.height() })
            });
            let summary = json!({
                "generation": board.generation(),
                "population": board.population(),
                "rule": "B3/S23",
                "bounds": bounds,
            });
            writeln!(output, "{summary}")
        }
    }
}
