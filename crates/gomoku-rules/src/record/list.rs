//! Plain lists of moves, as `row col` or `h8`.

use std::io::{self, BufRead, Write};

use grid_core::NumberLine;

use super::Record;
use super::reader::{Source, empty_board};
use crate::header::Order;
use crate::notation::{Written, read_points};
use crate::{Colour, Coord, Game, ReadError, Rule};

pub(super) fn read(
    source: &mut Source<impl BufRead>,
    rule: Option<Rule>,
    side: usize,
    order: Order,
) -> Result<Record, ReadError> {
    let position = empty_board(rule, side)?;
    let size = position.size();
    let mut record = Record::new(Game::from_position(position));
    while let Some(line) = source.next_line()? {
        let fields = NumberLine::new(line);
        let line = fields.line();
        for written in read_points(&fields, order)? {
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

pub(super) fn write(moves: &[Coord], mut writer: impl Write) -> io::Result<()> {
    moves
        .iter()
        .try_for_each(|point| writeln!(writer, "{point}"))
}
