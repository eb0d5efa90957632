//! Line-by-line play, as the assignment has it.

use std::io::{self, IsTerminal, Write};

use gomoku_rules::{Line, Lines, PointReader};
use grid_cli::{Diagnostic, Failure, Input, Output, note};

use super::table::Table;
use crate::report::{self, show_board};
use crate::typed::{Word, refusal};

const GREETING: &str = "five in a row wins; type `row col`, such as `7 7`, or `help`; --screen plays by mouse or arrows";

const HELP: &str = "\
7 7          place a stone: row, then column, from 0 at the top left
h8           the same: column letter, then row from 1 at the bottom
undo         take back a move
hint         ask the computer for a move
board        show the board again
save [FILE]  save the game, for --load
resign       give the game up
quit         leave it unfinished";

/// What a line did.
enum Step {
    Changed,
    Same,
    Quit,
}

pub(super) fn play(table: &mut Table, output: &mut Output) -> Result<(), Failure> {
    let at_keyboard = io::stdin().is_terminal();
    if at_keyboard {
        note(GREETING);
    }
    let position = table.record().game().position();
    let mut points = PointReader::new(position.size());
    if position.stones().next().is_some() {
        show_board(table.record(), output)?;
    } else if at_keyboard {
        write!(io::stderr(), "{}", report::diagram(table.record()))?;
    }

    // Opening a pipe waits for its first bytes, so that is put off until a line is needed.
    let mut input = None;
    while table.record().game().outcome().is_none() {
        if at_keyboard {
            report::prompt(table.record())?;
        }
        let (name, lines) = match &mut input {
            Some(input) => input,
            None => {
                let stdin = Input::stdin()?;
                input.insert((stdin.name().to_owned(), Lines::new(stdin)))
            }
        };
        let Some(line) = lines.next() else { break };
        let line = line.map_err(|error| Diagnostic::unreadable(name, &error))?;
        match obey(table, &mut points, name, &line) {
            Ok(Step::Changed) => {
                table.keep()?;
                show_board(table.record(), output)?;
            }
            Ok(Step::Same) => {}
            Ok(Step::Quit) => break,
            Err(Failure::Error(error)) => {
                let mover = report::mover(table.record());
                error.help(format_args!("{mover} goes again")).print();
            }
            Err(failure) => return Err(failure),
        }
    }
    Ok(())
}

fn obey(
    table: &mut Table,
    points: &mut PointReader,
    name: &str,
    line: &Line,
) -> Result<Step, Failure> {
    let Some(word) = Word::read(line) else {
        let point = points.read(line);
        let Some(point) = point.map_err(|error| Diagnostic::unreadable(name, &error))? else {
            return Ok(Step::Same);
        };
        table
            .play(point)
            .map_err(|error| refusal(error, name, line))?;
        return Ok(Step::Changed);
    };
    match word {
        Word::Undo if table.undo() => return Ok(Step::Changed),
        Word::Undo => return Err(refusal("there is no move to take back", name, line).into()),
        Word::Quit => return Ok(Step::Quit),
        Word::Resign => table.resign().map_err(Failure::new)?,
        Word::Save(path) => note(table.save(path)?),
        Word::Board => write!(io::stderr(), "{}", report::diagram(table.record()))?,
        Word::Help | Word::Hint => writeln!(io::stderr(), "{HELP}")?,
    }
    Ok(Step::Same)
}
