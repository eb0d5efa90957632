//! Plain lists of moves, as `row col` or `h8`.

use std::io::BufRead;

use grid_core::{NumberLine, NumberLines};

use super::Record;
use super::reader::{Source, empty_board};
use crate::notation::{Written, read_points};
use crate::{Colour, Game, ReadError, Rule};

/// Whether `line` is words, and not moves with perhaps a typing error among them.
pub(super) fn is_title(line: &NumberLine) -> bool {
    let resembles_h8 = |field: &str| {
        let letters = field.chars().take_while(char::is_ascii_alphabetic).count();
        let after = field.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let numbered = after.starts_with(char::is_alphabetic) && after.ends_with(char::is_numeric);
        match letters {
            0 => numbered,
            1 | 2 => field[letters..].starts_with(char::is_numeric),
            _ => false,
        }
    };
    let moves = line
        .numbers()
        .filter(|field| resembles_h8(field.text()))
        .count();
    let words_alone = NumberLines::new(line.line().text().as_bytes()).next();
    moves * 3 < line.numbers().count() && matches!(words_alone, Some(Err(_)))
}

pub(super) fn read(
    source: &mut Source<impl BufRead>,
    rule: Option<Rule>,
    side: usize,
) -> Result<Record, ReadError> {
    let position = empty_board(rule, side)?;
    let size = position.size();
    let mut record = Record::new(Game::new(position));
    while let Some(line) = source.next_line()? {
        let fields = NumberLine::new(line);
        let line = fields.line();
        for written in read_points(&fields)? {
            if record.illegal_move.is_some() {
                break;
            } else if record.game.moves().is_empty() && matches!(written, Written::H8 { .. }) {
                record.first_colour = Colour::Black;
            }
            let point = written.on_board(line, size);
            let point = point.map_err(|error| error.message().to_owned());
            record.replay(point, || line.location(written.span()));
        }
    }
    Ok(record)
}
