//! Line-by-line play, as the assignment has it.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use gomoku_rules::{Coord, Line, Lines, PointReader};
use grid_cli::{Diagnostic, Failure, Input, Output, Progress, note};

use super::computer::{Computer, Thought};
use super::table::Table;
use crate::report::{self, point_name, show_board};
use crate::typed::{MOVES_HELP, STDIN, Word, read_point, refusal};

const GREETING: &str = "five in a row wins; type `row col`, such as `7 7`, or `help`; --screen plays by mouse or arrows";

const HELP: &str = "\
undo         take back a move
hint         ask the computer for a move
board        show the board again
save [FILE]  save the game, for --load
resign       give the game up
quit         leave it unfinished";

/// What a turn at the keyboard did.
enum Step {
    Changed,
    Same,
    Quit,
}

pub(super) fn play(
    table: &mut Table,
    computer: &Computer,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut typist = Typist {
        at_keyboard: io::stdin().is_terminal(),
        lines: None,
        points: PointReader::new(table.game().position().size()),
    };
    if typist.at_keyboard {
        note(GREETING);
    }
    if table.game().position().stones().next().is_some() {
        show_board(table.record(), output)?;
    } else if typist.at_keyboard && !table.is_computers_turn() {
        write!(io::stderr(), "{}", report::diagram(table.record()))?;
    }
    while !table.is_over() {
        if table.is_computers_turn() {
            let point = wait_for(&computer.choose(table.game().position()))?;
            let (mover, name) = (
                report::mover(table.record()),
                point_name(table.record(), point),
            );
            table.play(point).map_err(Failure::new)?;
            note(format_args!("{mover} plays {name}"));
        } else {
            match typist.take_turn(table, computer)? {
                Step::Changed => {}
                Step::Same => continue,
                Step::Quit => break,
            }
        }
        // A full disk must not end a game that could still be saved elsewhere.
        if let Err(Failure::Error(error)) = table.keep() {
            Diagnostic::warning(error.message()).print();
        }
        show_board(table.record(), output)?;
    }
    Ok(())
}

struct Typist {
    at_keyboard: bool,
    /// Opening a pipe waits for its first bytes, so that is put off until a line is needed.
    lines: Option<Lines<Input>>,
    points: PointReader,
}

impl Typist {
    fn take_turn(&mut self, table: &mut Table, computer: &Computer) -> Result<Step, Failure> {
        if self.at_keyboard {
            report::prompt(table.record())?;
        }
        let lines = match &mut self.lines {
            Some(lines) => lines,
            None => self.lines.insert(Lines::new(Input::stdin()?)),
        };
        let Some(line) = lines.next() else {
            if self.at_keyboard {
                writeln!(io::stderr())?;
            }
            return Ok(Step::Quit);
        };
        let line = line.map_err(|error| Diagnostic::unreadable(STDIN, &error))?;
        match self.obey(&line, table, computer) {
            Err(Failure::Error(error)) => {
                let mover = report::mover(table.record());
                error.help(format_args!("{mover} goes again")).print();
                Ok(Step::Same)
            }
            other => other,
        }
    }

    fn obey(
        &mut self,
        line: &Line,
        table: &mut Table,
        computer: &Computer,
    ) -> Result<Step, Failure> {
        let changed = |done: Result<(), String>| match done {
            Ok(()) => Ok(Step::Changed),
            Err(reason) => Err(refusal(reason, line)),
        };
        match Word::read(line) {
            None => {
                if let Some(point) = read_point(&mut self.points, line)? {
                    return changed(table.play(point));
                }
            }
            Some(Word::Undo) => return changed(table.undo()),
            Some(Word::Quit) => return Ok(Step::Quit),
            Some(Word::Resign) => table.resign().map_err(Failure::new)?,
            Some(Word::Save(path)) => note(table.save(path)?),
            Some(Word::Board) => write!(io::stderr(), "{}", report::diagram(table.record()))?,
            Some(Word::Help) => writeln!(io::stderr(), "{MOVES_HELP}\n{HELP}")?,
            Some(Word::Hint) => {
                let point = wait_for(&computer.advise(table.game().position()))?;
                note(format_args!("hint: {}", point_name(table.record(), point)));
            }
        }
        Ok(Step::Same)
    }
}

fn wait_for(thought: &Thought) -> Result<Coord, Failure> {
    let _progress = Progress::waiting("thinking");
    let answer = thought.answer(Duration::MAX);
    answer.ok_or_else(|| Failure::new("the computer found no move"))
}
