//! Line-by-line play at one keyboard.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use gomoku_rules::{Diagram, Game, Lines, Player, read_point};
use grid_cli::{Diagnostic, Failure, Input, Output, Status, note};

const HIGHLIGHT: Style = Style::new().bold().invert();

pub(crate) fn run() -> Result<Status, Failure> {
    let input = Input::stdin()?;
    let name = input.name().to_owned();
    let mut lines = Lines::new(input);
    let mut output = Output::create(None)?;
    let at_keyboard = io::stdin().is_terminal();
    let mut game = Game::default();

    if at_keyboard {
        note("five in a row wins; type a move as `row col`, such as `7 7`");
        write!(io::stderr(), "{}", Diagram::new(&game))?;
    }
    while game.outcome().is_none() {
        if at_keyboard {
            write!(
                io::stderr(),
                "{}: ",
                label(&game, game.position().to_move())
            )?;
        }
        let Some(line) = lines.next() else { break };
        let line = line.map_err(|error| Diagnostic::unreadable(&name, &error))?;
        let refusal = match read_point(&line, game.position().size()) {
            Ok(None) => continue,
            Ok(Some(point)) => match game.play(point) {
                Ok(_) => {
                    show(&game, &mut output)?;
                    continue;
                }
                Err(error) => {
                    Diagnostic::error(error).at(&name, &line.location(0..line.text().len()))
                }
            },
            Err(error) => Diagnostic::unreadable(&name, &error),
        };
        let mover = label(&game, game.position().to_move());
        refusal.help(format_args!("{mover} goes again")).print();
    }

    match game.outcome().map(|outcome| outcome.winner()) {
        Some(Some(winner)) => writeln!(output, "{} wins.", label(&game, winner))?,
        Some(None) => writeln!(output, "Draw.")?,
        None => writeln!(output, "Unfinished.")?,
    }
    output.finish()?;
    Ok(Status::Done)
}

fn show(game: &Game, output: &mut Output) -> io::Result<()> {
    let style = if output.shows_colour() {
        HIGHLIGHT
    } else {
        Style::new()
    };
    let (before, after) = (format!("{style}"), format!("{style:#}"));
    writeln!(output, "{}", Diagram::new(game).highlight(&before, &after))?;
    output.flush()
}

fn label(game: &Game, player: Player) -> String {
    let colour = player.colour(game.position().rule().first_colour());
    format!("{player} ({})", colour.symbol())
}
