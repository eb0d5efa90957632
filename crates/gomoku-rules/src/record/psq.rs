//! Piskvork's .psq, as Gomocup writes it.
//!
//! A header with the size; `x,y,ms` for each move, counted from 1; perhaps two names; a status
//! code; and perhaps `digit,league`. The digit depends on the length of an opening that the file
//! does not give, so it names no winner. The league is the only hint of the rule.

use std::io::{self, BufRead, Write};

use grid_core::{NumberLine, quoted};

use super::Record;
use super::source::{LineSource, empty_board};
use crate::{
    Cause, Colour, Coord, Game, Line, Location, Player, Position, ReadError, ReadErrorKind,
    RecordedResult, Rule,
};

/// One more than fit on any board, so that the first illegal move is among them.
const MOVES_KEPT: usize = Position::MAX_SIDE * Position::MAX_SIDE + 1;

/// The status code of a game whose ending the writer did not know.
const UNKNOWN_STATUS: i8 = -1;
const TIMEOUT_STATUS: i8 = 15;
/// The players' time levels and the seat that began, as Gomocup's judge writes them.
const HEADER_SETTINGS: &str = "11:11, 0";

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
    status: Option<i8>,
    rule: Option<Rule>,
    is_draw: bool,
    /// The lines that are neither a name nor the first status, as far as they are kept.
    other_lines: Vec<String>,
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
    source: &mut LineSource<impl BufRead>,
    rule: Option<Rule>,
) -> Result<Option<Record>, ReadError> {
    let Some(header) = source.next_line()? else {
        return Ok(None);
    };
    source.has_skipped |= !header.text().trim_end().ends_with(HEADER_SETTINGS);
    let side = read_side(&NumberLine::new(header))?;
    let mut moves = Vec::new();
    let mut trailer = Trailer::default();
    while source.peek_line()?.is_some_and(|line| !is_header(line))
        && let Some(line) = source.next_line()?
    {
        let fields = NumberLine::new(line);
        source.skip_comment(&fields);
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
    for (name, player) in trailer.names.iter().zip(Player::ALL) {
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
    record.times = moves.iter().map(|played| played.milliseconds).collect();
    record.trim_times();
    // The status speaks of the file's last position, which a game with an illegal move lacks.
    let status = trailer.status.filter(|_| record.illegal_move.is_none());
    record.ending.psq_status = status.filter(|&status| status != UNKNOWN_STATUS);
    if trailer.is_draw {
        record.state_result(RecordedResult::new(None, None));
    } else if status == Some(TIMEOUT_STATUS) && record.game.outcome().is_none() {
        record.state_result(loss_on_time(&record));
    }
    if !trailer.other_lines.is_empty() {
        source.has_skipped |= trailer.other_lines != league_line(&record).as_slice();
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
    let [x, y, milliseconds] =
        plain_numbers(line.line().text()).or_else(|| untidy_numbers(line))?;
    let milliseconds = milliseconds.try_into().unwrap_or(0);
    let line = line.line().clone();
    Some(Move {
        x,
        y,
        milliseconds,
        line,
    })
}

/// The fast path, for `x,y,ms` as programs write it.
fn plain_numbers(text: &str) -> Option<[i64; 3]> {
    let mut fields = text.split(',');
    let mut next = || fields.next()?.parse().ok();
    let numbers = [next()?, next()?, next()?];
    fields.next().is_none().then_some(numbers)
}

fn untidy_numbers(line: &NumberLine) -> Option<[i64; 3]> {
    let numbers = line.numbers().take(4).map(|field| {
        let value = field.value().and_then(|value| value.try_into().ok());
        value.or_else(|| field.text().parse().ok())
    });
    match numbers.collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, milliseconds] => Some([x, y, milliseconds]),
        _ => None,
    }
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
        let mut is_other = true;
        match fields[..] {
            [] => return Ok(()),
            [digit @ ("0" | "1" | "2"), league] if is_word(league) => {
                self.rule = league_rule(league);
                self.is_draw = digit == "0";
            }
            // A file cut short in a move ends with `8` or `8,`, which is no status.
            [status @ ("-2" | "-1" | "0" | "15")] => {
                is_other = self.status.is_some();
                self.status = status.parse().ok();
            }
            [.., league] if self.status.is_some() => self.rule = self.rule.or(league_rule(league)),
            [first, ..] if is_number(first) && !fields.iter().copied().any(is_word) => {
                return Err(not_a_move(location()));
            }
            [_, y, milliseconds] if is_number(y) && is_number(milliseconds) => {
                return Err(not_a_move(location()));
            }
            _ if self.names.len() < 2 => {
                is_other = false;
                self.names.push(unquoted(text.trim()).to_owned());
            }
            _ => {}
        }
        // Only a league line is ever written back, so a second line already shows a loss.
        if is_other && self.other_lines.len() < 2 {
            self.other_lines.push(text.trim().to_owned());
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
    let size = record.game.position().size();
    write!(writer, "Piskvorky {size}, {HEADER_SETTINGS}\r\n")?;
    let set_up = moves.len() - record.game.moves().len();
    for (index, point) in moves.iter().enumerate() {
        let time = index
            .checked_sub(set_up)
            .and_then(|index| record.move_time(index));
        let milliseconds = time.unwrap_or_default().as_millis();
        let x = point.col() + 1;
        let y = point.row() + 1;
        write!(writer, "{x},{y},{milliseconds}\r\n")?;
    }
    if record.names.iter().any(Option::is_some) {
        for name in &record.names {
            let name = name_line(name.as_deref().unwrap_or(UNNAMED));
            write!(writer, "{name}\r\n")?;
        }
    }
    write!(writer, "{}\r\n", status(record))?;
    if let Some(line) = league_line(record) {
        write!(writer, "{line}\r\n")?;
    }
    Ok(())
}

/// What the status of a timeout means: the player to move has lost.
fn loss_on_time(record: &Record) -> RecordedResult {
    let winner = record.game.position().to_move().opponent();
    RecordedResult::new(Some(winner), Some(Cause::Time))
}

fn status(record: &Record) -> i8 {
    if record.recorded_result() == Some(loss_on_time(record)) {
        return TIMEOUT_STATUS;
    }
    record.ending.psq_status.unwrap_or(UNKNOWN_STATUS)
}

/// The last line: the result's digit and the rule, where there is either to give.
fn league_line(record: &Record) -> Option<String> {
    let game = &record.game;
    let rule = game.position().rule();
    let league = super::title_case(rule);
    let Some(outcome) = game.outcome() else {
        if record
            .recorded_result()
            .is_some_and(|result| result.winner().is_none())
        {
            return Some(format!("0,{league}"));
        }
        // No digit means "unfinished", so the league stands alone where it is needed.
        return (rule != Rule::default()).then_some(league);
    };
    let digit = match outcome.winner() {
        None => 0,
        Some(winner) if winner == game.start().to_move() => 1,
        Some(_) => 2,
    };
    Some(format!("{digit},{league}"))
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
