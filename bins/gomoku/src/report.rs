//! How a game is put into words, the same in every command.

use std::io::{self, Write};

use anstyle::Style;
use gomoku_rules::{Coord, Diagram, Outcome, Player, Record, h8_name};
use grid_cli::{Output, note};

const HIGHLIGHT: Style = Style::new().bold().invert();

/// `Player 1 (O)`
pub(crate) fn label(record: &Record, player: Player) -> String {
    let colour = player.colour(record.first_colour());
    format!("{player} ({})", colour.symbol())
}

/// The label of the player to move.
pub(crate) fn mover(record: &Record) -> String {
    label(record, record.game().position().to_move())
}

/// `7 7 (h8)`
pub(crate) fn point_name(record: &Record, point: Coord) -> String {
    let name = h8_name(point, record.game().position().size());
    format!("{point} ({})", name.unwrap_or_default())
}

/// `renju, 15x15`
pub(crate) fn setting(record: &Record) -> String {
    let position = record.game().position();
    format!("{}, {}", position.rule(), position.size())
}

/// The assignment's last line.
pub(crate) fn verdict(record: &Record) -> String {
    match record.game().outcome().map(Outcome::winner) {
        Some(Some(winner)) => format!("{} wins.", label(record, winner)),
        Some(None) => "Draw.".to_owned(),
        None => "Unfinished.".to_owned(),
    }
}

/// Why the game was lost, where the board does not show it.
pub(crate) fn cause(record: &Record) -> Option<String> {
    let outcome = record.game().outcome()?;
    let loser = label(record, outcome.winner()?.opponent());
    match outcome {
        Outcome::Forbidden { foul, .. } => Some(format!("{loser} made a forbidden {foul}.")),
        Outcome::Resign { .. } => Some(format!("{loser} resigned.")),
        Outcome::Forfeit { .. } => Some(format!("{loser} forfeited.")),
        _ => None,
    }
}

pub(crate) fn diagram(record: &Record) -> Diagram<'_> {
    Diagram::new(record.game()).first_colour(record.first_colour())
}

/// Writes the board and an empty line.
pub(crate) fn write_board(record: &Record, output: &mut Output) -> io::Result<()> {
    let style = match output.shows_colour() {
        true => HIGHLIGHT,
        false => Style::new(),
    };
    let (before, after) = (format!("{style}"), format!("{style:#}"));
    writeln!(output, "{}", diagram(record).highlight(&before, &after))
}

/// Writes the board for someone who is waiting to see it.
pub(crate) fn show_board(record: &Record, output: &mut Output) -> io::Result<()> {
    write_board(record, output)?;
    output.flush()
}

/// Ends a game's output with its verdict.
pub(crate) fn conclude(record: &Record, mut output: Output) -> Result<(), grid_cli::Failure> {
    output.flush()?;
    if let Some(cause) = cause(record) {
        note(cause);
    }
    writeln!(output, "{}", verdict(record))?;
    output.finish()
}

/// Asks for the next move on standard error, and names the points that are closed to it.
pub(crate) fn prompt(record: &Record) -> io::Result<()> {
    if let Some(forbidden) = forbidden(record) {
        writeln!(io::stderr(), "{forbidden}")?;
    }
    write!(io::stderr(), "{}: ", mover(record))
}

/// The points closed to the player to move, if there are any.
pub(crate) fn forbidden(record: &Record) -> Option<String> {
    let points = record.game().forbidden_points().into_iter();
    let names: Vec<_> = points.map(|point| point_name(record, point)).collect();
    (!names.is_empty()).then(|| format!("Forbidden to {}: {}.", mover(record), names.join(", ")))
}
