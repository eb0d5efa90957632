//! From the properties of a main line to a judged game.

use std::collections::BTreeMap;
use std::io::BufRead;

use super::syntax::{Value, main_line};
use super::{DETAILS, FIRST_PLAYER, likely_first_colour};
use crate::ReadErrorKind::{Syntax, Unsupported};
use crate::error::Refusal;
use crate::record::reader::{Source, empty_board};
use crate::{Colour, Coord, Game, Player, Position, ReadError, Record, Rule, Size};

const GAME_INFO: &[&str] = &["GM", "SZ", "RU", "RE", "PB", "PW", FIRST_PLAYER];
/// The names in Q are Gomoku Quest's, for the moves of a Renju opening.
const PLAY: &[&str] = &["B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLB", "QSLW"];

/// What happens on the board, still in colours.
#[derive(Default)]
struct Play<'a> {
    set_up: BTreeMap<Coord, Colour>,
    to_move: Option<Colour>,
    moves: Vec<Move<'a>>,
}

struct Move<'a> {
    colour: Colour,
    /// None for a pass.
    point: Option<Coord>,
    value: &'a Value,
}

/// Reads the next game, if there is one.
pub(in crate::record) fn read(
    source: &mut Source<impl BufRead>,
    rule: Option<Rule>,
    default_side: usize,
) -> Result<Option<Record>, ReadError> {
    let Some(values) = main_line(source, &[PLAY, GAME_INFO, DETAILS])? else {
        return Ok(None);
    };
    let find = |name: &str| {
        let mut values = values.iter();
        values.find(|value| value.name == name && !value.text.trim().is_empty())
    };
    let rule = match rule {
        Some(rule) => Some(rule),
        None => find("RU").map(read_rule).transpose()?,
    };
    let mut position = match find("SZ") {
        Some(size) => {
            empty_board(rule, read_side(size)?).map_err(|error| error.at(size.location()))?
        }
        None => empty_board(rule, default_side)?,
    };
    // Go editors are used for gomoku too, so only a Go board without a rule of ours is refused.
    let go_board = [9, 13, 19].contains(&position.size().width());
    if let Some(game) = find("GM").filter(|game| game.text == "1" && go_board && rule.is_none()) {
        let expected = "gomoku and not Go (give a rule to read it anyway)";
        return Err(game.unexpected(Unsupported, expected));
    }

    let mut play = Play::default();
    values
        .iter()
        .try_for_each(|value| play.add(value, position.size()))?;
    let stated_first = find(FIRST_PLAYER).map(read_colour).transpose()?;
    let first_colour = play.set_up(&mut position, stated_first);
    let mut record = Record::new(Game::from_position(position));
    record.first_colour = first_colour;
    play.moves.iter().for_each(|next| replay(&mut record, next));

    for (name, colour) in [("PB", Colour::Black), ("PW", Colour::White)] {
        let name = find(name).map_or("", |name| &name.text);
        record.set_name(wearer(colour, first_colour), name);
    }
    let details = DETAILS
        .iter()
        .filter_map(|&name| Some((name, find(name)?.text.clone())));
    record.details = details.collect();
    if let Some(result) = find("RE") {
        apply_result(&mut record, result.text.trim());
    }
    Ok(Some(record))
}

impl<'a> Play<'a> {
    fn add(&mut self, value: &'a Value, size: Size) -> Result<(), ReadError> {
        let colour = match value.name.ends_with('W') {
            true => Colour::White,
            false => Colour::Black,
        };
        let begun = !self.moves.is_empty();
        match value.name {
            "B" | "W" | "QSLB" | "QSLW" => self.add_move(colour, &value.text, value, size)?,
            "QPR" if !begun => {
                let colours = [Colour::Black, Colour::White, Colour::Black];
                for (text, colour) in value.text.split(',').zip(colours) {
                    self.add_move(colour, text, value, size)?;
                }
            }
            "PL" if !begun => self.to_move = Some(read_colour(value)?),
            "AB" | "AW" | "AE" if value.text.trim().is_empty() => {}
            "AB" | "AW" | "AE" if begun => {
                return Err(value.unexpected(Unsupported, "set-up stones before the first move"));
            }
            "AB" | "AW" | "AE" => {
                for point in read_rectangle(value, size)? {
                    match value.name {
                        "AE" => self.set_up.remove(&point),
                        _ => self.set_up.insert(point, colour),
                    };
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_move(
        &mut self,
        colour: Colour,
        text: &str,
        value: &'a Value,
        size: Size,
    ) -> Result<(), ReadError> {
        let text = text.trim();
        let passes = text.is_empty() || (text.eq_ignore_ascii_case("tt") && size.width() < 20);
        let point = (!passes).then(|| read_point(text, value)).transpose()?;
        self.moves.push(Move {
            colour,
            point,
            value,
        });
        Ok(())
    }

    /// Puts the set-up on the empty `position`, and gives the first player's colour.
    fn set_up(&self, position: &mut Position, stated_first: Option<Colour>) -> Colour {
        let black = self
            .set_up
            .values()
            .filter(|&&colour| colour == Colour::Black)
            .count();
        let white = self.set_up.len() - black;
        let by_count = if black > white {
            Colour::White
        } else {
            Colour::Black
        };
        let opener = self.moves.first().map(|first| first.colour);
        let to_move = opener.or(self.to_move).unwrap_or(by_count);
        let first = stated_first
            .unwrap_or_else(|| likely_first_colour(position.rule(), black, white, to_move));
        for (&point, &colour) in &self.set_up {
            let placed = position.set_stone(point, Some(wearer(colour, first)));
            placed.expect("set-up stones were checked to be on the board");
        }
        position.set_to_move(wearer(to_move, first));
        first
    }
}

fn wearer(colour: Colour, first_colour: Colour) -> Player {
    if colour == first_colour {
        Player::First
    } else {
        Player::Second
    }
}

fn replay(record: &mut Record, next: &Move<'_>) {
    let to_move = record.game.position().to_move().colour(record.first_colour);
    let is_over = record.game.outcome().is_some();
    let point = match next.point {
        None if is_over || record.illegal_move.is_some() => return,
        _ if is_over => Err(Refusal::GameOver.to_string()),
        _ if next.colour != to_move => Err(format!("it is {to_move}'s turn")),
        None => return record.game.pass(),
        Some(point) => Ok(point),
    };
    record.replay(point, || next.value.location());
}

/// Ends an unfinished game that `result` says was resigned or forfeited. The board comes first.
fn apply_result(record: &mut Record, result: &str) {
    if record.game.outcome().is_some() || record.illegal_move.is_some() || result == "?" {
        return;
    }
    let loser = |winner: &str| match winner.trim() {
        "b" | "black" => Some(wearer(Colour::White, record.first_colour)),
        "w" | "white" => Some(wearer(Colour::Black, record.first_colour)),
        _ => None,
    };
    let lower = result.to_lowercase();
    let (winner, reason) = lower.split_once('+').unwrap_or_default();
    let ended = match (loser(winner), reason.trim()) {
        (Some(loser), "r" | "resign" | "resignation") => record.game.resign(loser).is_ok(),
        (Some(loser), "t" | "time" | "timeout" | "f" | "forfeit") => {
            record.game.forfeit(loser).is_ok()
        }
        _ => false,
    };
    record.stated_result = (!ended).then(|| result.to_owned());
}

fn read_rule(value: &Value) -> Result<Rule, ReadError> {
    // Renju is also named for its federation and its opening protocols.
    const WORDS: &[(&str, Rule)] = &[
        ("renju", Rule::Renju),
        ("rif", Rule::Renju),
        ("soosyrv", Rule::Renju),
        ("taraguchi", Rule::Renju),
        ("yamaguchi", Rule::Renju),
        ("caro", Rule::Caro),
        ("standard", Rule::Standard),
        ("exact", Rule::Standard),
        ("free", Rule::Freestyle),
        ("gomoku", Rule::Freestyle),
    ];
    let text = value.text.trim().to_lowercase();
    let by_number = || Rule::from_gomocup(text.parse().ok()?);
    let by_word = || {
        WORDS
            .iter()
            .find(|(word, _)| text.contains(word))
            .map(|&(_, rule)| rule)
    };
    let expected = "freestyle, standard, Renju or Caro (give a rule to read it anyway)";
    let rule = text.parse().ok().or_else(by_number).or_else(by_word);
    rule.ok_or_else(|| value.unexpected(Unsupported, expected))
}

fn read_side(value: &Value) -> Result<usize, ReadError> {
    let (width, height) = value
        .text
        .split_once(':')
        .unwrap_or((&value.text, &value.text));
    match (width.trim().parse(), height.trim().parse::<usize>()) {
        (Ok(width), Ok(height)) if width == height => Ok(width),
        (Ok(_), Ok(_)) => Err(value.unexpected(Unsupported, "a square board")),
        _ => Err(value.unexpected(Syntax, "a size such as `SZ[15]`")),
    }
}

fn read_colour(value: &Value) -> Result<Colour, ReadError> {
    match value.text.trim().to_lowercase().as_str() {
        "b" | "black" | "1" => Ok(Colour::Black),
        "w" | "white" | "2" => Ok(Colour::White),
        _ => Err(value.unexpected(Syntax, "the colour `B` or `W`")),
    }
}

/// No board here needs the capitals that name lines 27 to 52, so they stand for small letters.
fn read_point(text: &str, value: &Value) -> Result<Coord, ReadError> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Ok(Coord::new((row - b'a').into(), (col - b'a').into()))
        }
        _ => Err(value.unexpected(Syntax, "a point of two letters, such as `hh`")),
    }
}

/// The points of `aa:cc`, or the one point of `aa`.
fn read_rectangle(value: &Value, size: Size) -> Result<impl Iterator<Item = Coord>, ReadError> {
    let (from, to) = value
        .text
        .split_once(':')
        .unwrap_or((&value.text, &value.text));
    let (from, to) = (read_point(from, value)?, read_point(to, value)?);
    if !size.contains(from) || !size.contains(to) {
        return Err(value.unexpected(Syntax, &format!("a point on the {size} board")));
    }
    let between = |one: usize, other: usize| one.min(other)..=one.max(other);
    let rows = between(from.row(), to.row());
    Ok(
        rows.flat_map(move |row| {
            between(from.col(), to.col()).map(move |col| Coord::new(row, col))
        }),
    )
}
