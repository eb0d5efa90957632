//! A record as SGF.

use std::io::{self, Write};

use super::{FIRST_PLAYER, likely_first_colour};
use crate::record::title_case;
use crate::{Colour, Coord, Outcome, Player, Record};

const MOVES_TO_A_LINE: usize = 12;

pub(in crate::record) fn write(record: &Record, mut writer: impl Write) -> io::Result<()> {
    let position = record.game.position();
    let (side, rule) = (position.size().width(), title_case(position.rule()));
    write!(writer, "(;FF[4]GM[4]CA[UTF-8]SZ[{side}]RU[{rule}]")?;
    for player in [Player::First, Player::Second] {
        if let Some(name) = record.name(player) {
            write!(writer, "P{}[{}]", letter(record, player), escaped(name))?;
        }
    }
    if let Some(result) = result(record) {
        write!(writer, "RE[{}]", escaped(&result))?;
    }
    for (name, text) in &record.details {
        write!(writer, "{name}[{}]", escaped(text))?;
    }
    write_set_up(record, &mut writer)?;

    let mut to_move = record.game.start().to_move();
    for (index, &point) in record.game.moves().iter().enumerate() {
        if index % MOVES_TO_A_LINE == 0 {
            writeln!(writer)?;
        }
        if position.stone_at(point) != Some(to_move) {
            write!(writer, ";{}[]", letter(record, to_move))?;
            to_move = to_move.opponent();
        }
        write!(writer, ";{}[{}]", letter(record, to_move), letters(point))?;
        to_move = to_move.opponent();
    }
    if position.to_move() != to_move {
        write!(writer, ";{}[]", letter(record, to_move))?;
    }
    writeln!(writer, ")")
}

fn write_set_up(record: &Record, mut writer: impl Write) -> io::Result<()> {
    let start = record.game.start();
    let [black, white] = [Colour::Black, Colour::White].map(|colour| {
        let stones = start
            .stones()
            .filter(|(_, owner)| owner.colour(record.first_colour) == colour);
        stones.map(|(point, _)| letters(point)).collect::<Vec<_>>()
    });
    for (name, points) in [("AB", &black), ("AW", &white)] {
        if !points.is_empty() {
            write!(writer, "\n{name}[{}]", points.join("]["))?;
        }
    }
    if black.len() + white.len() > 0 || record.game.moves().is_empty() {
        write!(writer, "PL[{}]", letter(record, start.to_move()))?;
    }
    let to_move = start.to_move().colour(record.first_colour);
    if likely_first_colour(start.rule(), black.len(), white.len(), to_move) != record.first_colour {
        write!(writer, "{FIRST_PLAYER}[{}]", letter(record, Player::First))?;
    }
    Ok(())
}

fn result(record: &Record) -> Option<String> {
    let Some(outcome) = record.game.outcome() else {
        return record.stated_result.clone();
    };
    let reason = match outcome {
        Outcome::Resign { .. } => "R",
        Outcome::Forfeit { .. } | Outcome::Forbidden { .. } => "F",
        Outcome::Five { .. } | Outcome::Full => "",
    };
    let won = |winner| format!("{}+{reason}", letter(record, winner));
    Some(outcome.winner().map_or_else(|| "0".to_owned(), won))
}

fn letter(record: &Record, player: Player) -> char {
    match player.colour(record.first_colour) {
        Colour::Black => 'B',
        Colour::White => 'W',
    }
}

fn letters(point: Coord) -> String {
    let indexes = [point.col(), point.row()].into_iter();
    indexes
        .map(|index| char::from(b'a' + index as u8))
        .collect()
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
