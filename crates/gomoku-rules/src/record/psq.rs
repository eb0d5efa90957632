//! Piskvork's .psq, as Gomocup writes it.
//!
//! A header with the size; `x,y,ms` for each move, counted from 1; perhaps two names; a status
//! code; and perhaps `digit,league`. The digit depends on the length of an opening that the file
//! does not give, so it names no winner. The league is the only hint of the rule.

use std::io::{self, BufRead, Write};

use grid_core::{NumberLine, quoted};

use super::Record;
use super::reader::{Source, empty_board};
use crate::{
    Colour, Coord, Game, Line, Location, Player, Position, ReadError, ReadErrorKind, Rule,
};

/// One more than fit on any board, so that the first illegal move is among them.
const MOVES_KEPT: usize = Position::MAX_SIDE * Position::MAX_SIDE + 1;

struct Move {
    x: i64,
    y: i64,
    milliseconds: u64,
    line: Line,
}

/// What follows the moves.
#[derive(Default)]
struct Trailer {
    first_line: Option<Location>,
    names: Vec<String>,
    has_status: bool,
    rule: Option<Rule>,
}

pub(super) fn is_header(line: &Line) -> bool {
    let text = line
        .text()
        .trim_start_matches(|c: char| !c.is_alphanumeric());
    let start = text.get(..8).unwrap_or_default();
    start.eq_ignore_ascii_case("piskvork") && text.contains(char::is_numeric)
}

/// Reads the game whose header is the next line, if there is a line.
pub(super) fn read(
    source: &mut Source<impl BufRead>,
    rule: Option<Rule>,
) -> Result<Option<Record>, ReadError> {
    let Some(header) = source.next_line()? else {
        return Ok(None);
    };
    let side = read_side(&NumberLine::new(header))?;
    let (mut moves, mut trailer) = (Vec::new(), Trailer::default());
    while let Some(line) = source.next_line()? {
        if is_header(&line) {
            source.hold(line.into(), 0);
            break;
        }
        let fields = NumberLine::new(line);
        match (read_move(&fields), &trailer.first_line) {
            (Some(_), Some(location)) => return Err(not_a_move(location.clone())),
            (Some(next), None) if moves.len() < MOVES_KEPT => moves.push(next),
            (Some(_), None) => {}
            (None, _) => trailer.add(&fields)?,
        }
    }

    let mut record = Record::new(Game::from_position(empty_board(
        rule.or(trailer.rule),
        side,
    )?));
    record.first_colour = Colour::Black;
    for (name, player) in trailer.names.iter().zip([Player::First, Player::Second]) {
        record.set_name(player, if name == UNNAMED { "" } else { name });
    }
    for Move { x, y, line, .. } in &moves {
        let index = |number: i64| {
            (1..=side as i64)
                .contains(&number)
                .then(|| number as usize - 1)
        };
        let point = index(*y)
            .zip(index(*x))
            .map(|(row, col)| Coord::new(row, col));
        let off_board = || format!("{x},{y} is off the board: .psq counts from 1 to {side}");
        record.replay(point.ok_or_else(off_board), || {
            line.location(0..line.text().len())
        });
    }
    let played = &moves[..record.game.moves().len()];
    if played.iter().any(|played| played.milliseconds > 0) {
        record.times = played.iter().map(|played| played.milliseconds).collect();
    }
    Ok(Some(record))
}

fn read_side(header: &NumberLine) -> Result<usize, ReadError> {
    const EXPECTED: &str = "the board's size, such as `15x15`";
    let missing = || header.error_at_end(format!("expected {EXPECTED}"));
    let field = header.numbers().nth(1).ok_or_else(missing)?;
    let sides = field.text().split_once(['x', 'X']);
    let sides = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height): (usize, usize) = sides.ok_or_else(|| field.unexpected(EXPECTED))?;
    let board = if width == height {
        empty_board(None, width)
    } else {
        let message = format!("expected a square board, found {width}x{height}");
        Err(ReadError::new(ReadErrorKind::Unsupported, message))
    };
    board
        .map(|_| width)
        .map_err(|error| error.at(field.location()))
}

fn read_move(line: &NumberLine) -> Option<Move> {
    let numbers = line.numbers().take(4).map(|field| {
        let value = field.value().and_then(|value| value.try_into().ok());
        value.or_else(|| field.text().parse().ok())
    });
    let (x, y, milliseconds) = match numbers.collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => (x, y, 0),
        [x, y, milliseconds] => (x, y, milliseconds.try_into().unwrap_or(0)),
        _ => return None,
    };
    let line = line.line().clone();
    Some(Move {
        x,
        y,
        milliseconds,
        line,
    })
}

fn not_a_move(location: Location) -> ReadError {
    let message = format!(
        "expected a move as `x,y,ms`, found {}",
        quoted(location.excerpt())
    );
    ReadError::new(ReadErrorKind::Syntax, message).at(location)
}

impl Trailer {
    fn add(&mut self, line: &NumberLine) -> Result<(), ReadError> {
        let text = line.line().text();
        let location = || line.line().location(0..text.len());
        let fields: Vec<_> = line.numbers().take(3).map(|field| field.text()).collect();
        let is_number = |field: &str| field.parse::<i64>().is_ok();
        let is_word = |field: &str| field.chars().filter(|c| c.is_alphabetic()).count() > 1;
        match fields[..] {
            [] => return Ok(()),
            ["0" | "1" | "2", league] if is_word(league) => self.rule = league_rule(league),
            // A file cut short in a move ends with `8` or `8,`, which is no status.
            ["-2" | "-1" | "0" | "15"] => self.has_status = true,
            [.., league] if self.has_status => self.rule = self.rule.or(league_rule(league)),
            [first, ..] if is_number(first) && !fields.iter().copied().any(is_word) => {
                return Err(not_a_move(location()));
            }
            [_, y, milliseconds] if is_number(y) && is_number(milliseconds) => {
                return Err(not_a_move(location()));
            }
            _ if self.names.len() < 2 => self.names.push(unquoted(text.trim()).to_owned()),
            _ => {}
        }
        self.first_line.get_or_insert_with(location);
        Ok(())
    }
}

fn unquoted(name: &str) -> &str {
    let inner = name
        .strip_prefix('"')
        .and_then(|name| name.strip_suffix('"'));
    inner.unwrap_or(name)
}

/// The rule of a league such as `Standard` or `Renju2`.
fn league_rule(league: &str) -> Option<Rule> {
    league.trim_end_matches(char::is_numeric).parse().ok()
}

/// Stands for the name that is missing beside one that is known.
const UNNAMED: &str = "?";

pub(super) fn write(record: &Record, moves: &[Coord], mut writer: impl Write) -> io::Result<()> {
    let (game, position) = (&record.game, record.game.position());
    write!(writer, "Piskvorky {}, 11:11, 0\r\n", position.size())?;
    let times = record.times.iter().chain(std::iter::repeat(&0));
    for (point, milliseconds) in moves.iter().zip(times) {
        write!(
            writer,
            "{},{},{milliseconds}\r\n",
            point.col() + 1,
            point.row() + 1
        )?;
    }
    if record.names.iter().any(Option::is_some) {
        for name in &record.names {
            write!(
                writer,
                "{}\r\n",
                name_line(name.as_deref().unwrap_or(UNNAMED))
            )?;
        }
    }
    writer.write_all(b"-1\r\n")?;

    let league = super::title_case(position.rule());
    match game.outcome().map(|outcome| outcome.winner()) {
        Some(None) => write!(writer, "0,{league}\r\n"),
        Some(Some(winner)) => {
            let digit = if winner == game.start().to_move() {
                1
            } else {
                2
            };
            write!(writer, "{digit},{league}\r\n")
        }
        // No digit means "unfinished", so the league stands alone where it is needed.
        None if position.rule() != Rule::default() => write!(writer, "{league}\r\n"),
        None => Ok(()),
    }
}

/// `name`, marked if a reader would take it for a move, a status, a comment or a header.
fn name_line(name: &str) -> String {
    let line = NumberLine::new(Line::new(1, name));
    let mut trailer = Trailer::default();
    let is_name = trailer.add(&line).is_ok() && !trailer.names.is_empty();
    if is_name && !is_header(line.line()) {
        name.to_owned()
    } else {
        format!("the player {name}")
    }
}
