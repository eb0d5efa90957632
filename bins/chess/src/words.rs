//! The few phrases that the reports and the screen share.

use chess_replay::pgn::Record;
use chess_replay::{Colour, Game, Position};

/// `12.` or `12...`, for the move to be played.
pub(crate) fn move_number(position: &Position) -> String {
    let dots = match position.to_move() {
        Colour::White => ".",
        Colour::Black => "...",
    };
    format!("{}{dots}", position.move_number())
}

/// Each move with its number, such as `12... Nf6`.
pub(crate) fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let numbered = |(position, san)| format!("{} {san}", move_number(&position));
    game.positions().zip(game.sans()).map(numbered)
}

/// The players, the event and the year, as far as they are known.
pub(crate) fn title(record: &Record<'_>) -> String {
    let known = |name| {
        record
            .tag(name)
            .filter(|value| !value.trim_matches(['?', ' ']).is_empty())
    };
    let players = match (known("White"), known("Black")) {
        (None, None) => None,
        (white, black) => {
            let [white, black] = [white, black].map(|name| name.unwrap_or("?".into()));
            Some(format!("{white} – {black}").into())
        }
    };
    let year = known("Date").and_then(|date| date.get(..4)?.parse::<u16>().ok());
    let event = known("Event");
    let year = year.map(|year| year.to_string());
    let year = year.filter(|year| !event.as_ref().is_some_and(|event| event.contains(year)));
    let parts: Vec<_> = [players, event, year.map(Into::into)]
        .into_iter()
        .flatten()
        .collect();
    grid_core::printable(&parts.join(", ")).into_owned()
}
