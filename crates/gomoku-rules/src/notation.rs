//! Points as people type them.

use grid_core::NumberLine;

use crate::{Coord, Line, ReadError, Size};

/// Reads a line that holds one point of a board of `size`, as `row col`. A line that is empty or
/// only a comment holds none.
///
/// ```
/// # use gomoku_rules::{Coord, Line, Size, read_point};
/// let line = Line::new(1, "2\u{a0}10 // Player 1");
/// assert_eq!(read_point(&line, Size::square(15))?, Some(Coord::new(2, 10)));
/// # Ok::<(), gomoku_rules::ReadError>(())
/// ```
///
/// # Errors
/// If the line holds anything else, or the point is off the board.
pub fn read_point(line: &Line, size: Size) -> Result<Option<Coord>, ReadError> {
    let line = NumberLine::new(line.clone());
    let mut numbers = line.numbers();
    let Some(row) = numbers.next() else {
        return Ok(None);
    };
    let last_row = size.height().saturating_sub(1);
    let last_col = size.width().saturating_sub(1);
    let row = row.within(0..=last_row, format_args!("a row from 0 to {last_row}"))?;
    let col = numbers
        .next()
        .ok_or_else(|| line.error_at_end("expected a column after the row, as in `7 7`"))?
        .within(0..=last_col, format_args!("a column from 0 to {last_col}"))?;
    match numbers.next() {
        Some(extra) => Err(extra.unexpected("one move to a line, as in `7 7`")),
        None => Ok(Some(Coord::new(row, col))),
    }
}
