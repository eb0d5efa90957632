//! The parts of a command.

use grid_core::quoted;

use crate::Coord;

/// Whose stone the manager speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Engine,
    Opponent,
}

/// The first word of `line` in upper case, and the rest.
pub(super) fn split_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

/// Reads `N` numbers between commas, which `form` describes.
pub(super) fn numbers<const N: usize>(text: &str, form: &str) -> Result<[usize; N], String> {
    let fields = text
        .splitn(N + 1, ',')
        .map(|field| field.trim().parse().ok());
    let numbers: Option<Vec<usize>> = fields.collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| format!("expected {form}, found {}", quoted(text)))
}

/// Reads `x,y`.
pub(super) fn point(text: &str) -> Result<Coord, String> {
    let [x, y] = numbers(text, "a point as x,y")?;
    Ok(Coord::new(y, x))
}

/// Reads a line of a `BOARD` command.
pub(super) fn stone(text: &str) -> Result<(Coord, Owner), String> {
    let [x, y, field] = numbers(text, "a stone as x,y,owner or DONE")?;
    match field {
        1 => Ok((Coord::new(y, x), Owner::Engine)),
        2 => Ok((Coord::new(y, x), Owner::Opponent)),
        _ => Err(format!("expected owner 1 or 2, found {field}")),
    }
}

/// `point` as the protocol writes it.
pub(super) fn name(point: Coord) -> String {
    format!("{},{}", point.col(), point.row())
}
