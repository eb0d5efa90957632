//! The assignment's file: rows of 0 and 1, then n.

use std::collections::BTreeMap;
use std::io::BufRead;

use grid_core::{Number, NumberLine, NumberLines};

use crate::{Board, Location, ReadError, ReadErrorKind, Size};

const USUAL_SIDE: usize = 20;
const USUAL_CELLS: usize = USUAL_SIDE * USUAL_SIDE;
const MAX_CELLS: usize = 1 << 26;
const MAX_ROWS: usize = 1 << 16;

/// The assignment's file: a board of 0 and 1, then the number of generations.
///
/// 401 numbers are a 20x20 board and n, whatever the line breaks. Any other board is written one
/// row to a line, with n on a line of its own.
///
/// ```
/// # use life_engine::Assignment;
/// let assignment = Assignment::read("0 1 0\n0 1 0\n0 1 0\n15\n".as_bytes())?;
/// let generations = assignment.generations()?;
/// let mut board = assignment.into_board();
/// board.advance(generations)?;
/// assert_eq!(board.to_string(), "...\n***\n...\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    board: Board,
    /// n, or the place where it is missing.
    generations: Result<u64, Location>,
}

impl Assignment {
    /// Whether a text that begins with `start` is meant as such a file, and not as a
    /// [`Pattern`](crate::Pattern). A few kilobytes are enough to tell.
    ///
    /// ```
    /// # use life_engine::Assignment;
    /// assert!(Assignment::detect(b"My board\n0 1 0\n"));
    /// assert!(!Assignment::detect(b"x = 3, y = 1\n3o!\n"));
    /// ```
    pub fn detect(start: &[u8]) -> bool {
        crate::format::begins_with_numbers(start)
    }

    /// Reads the file. It may lack n.
    ///
    /// # Errors
    /// If a cell is not 0 or 1, the rows differ in length, or there are over 2<sup>26</sup> cells.
    pub fn read(reader: impl BufRead) -> Result<Self, ReadError> {
        let lines = read_lines(reader)?;
        let Some(last_line) = lines.last().map(NumberLine::line) else {
            let error = ReadError::new(
                ReadErrorKind::Syntax,
                "expected rows of 0 and 1, found no numbers",
            );
            return Err(error.at(Location::in_line(1, "", 0..0)));
        };
        let size = board_size(&lines)?;
        let too_large = |error: crate::Error| {
            ReadError::new(ReadErrorKind::Limit, error.to_string()).at(last_line.location(0..0))
        };
        let mut board = Board::new(size).map_err(too_large)?;
        let mut numbers = lines.iter().flat_map(NumberLine::numbers);
        for (cell, number) in size.coords().zip(&mut numbers) {
            if is_live(number)? {
                board
                    .set_live(cell)
                    .expect("the cell is one of the board's");
            }
        }
        let end = last_line.text().len();
        let generations = match numbers.next() {
            Some(n) => Ok(n.within(0..=u64::MAX, "n, a whole number of generations below 2^64")?),
            None => Err(last_line.location(end..end)),
        };
        Ok(Self { board, generations })
    }

    /// The number of generations, n.
    ///
    /// # Errors
    /// If the file ends without it.
    pub fn generations(&self) -> Result<u64, ReadError> {
        self.generations.clone().map_err(|location| {
            let message = "expected n, the number of generations, after the last row";
            ReadError::new(ReadErrorKind::Syntax, message).at(location)
        })
    }

    /// The board, at generation 0.
    pub fn into_board(self) -> Board {
        self.board
    }
}

fn read_lines(reader: impl BufRead) -> Result<Vec<NumberLine>, ReadError> {
    let mut lines = Vec::new();
    let mut count = 0;
    for line in NumberLines::new(reader) {
        let line = line?;
        count += line.numbers().count();
        if count > MAX_CELLS + 1 || lines.len() > MAX_ROWS {
            let message =
                format!("the board passes the limit of {MAX_CELLS} cells or {MAX_ROWS} rows");
            return Err(
                ReadError::new(ReadErrorKind::Limit, message).at(line.line().location(0..0))
            );
        }
        lines.push(line);
    }
    Ok(lines)
}

/// The size that the lines, of which there is at least one, describe.
fn board_size(lines: &[NumberLine]) -> Result<Size, ReadError> {
    let mut lengths: Vec<usize> = lines.iter().map(|line| line.numbers().count()).collect();
    let total: usize = lengths.iter().sum();
    let is_a_list = lines.len() == 1 || lines.len() == total;
    if total == USUAL_CELLS + 1 || (total == USUAL_CELLS && is_a_list) {
        return Ok(Size::square(USUAL_SIDE));
    }
    if let [_, .., 1] = lengths[..] {
        lengths.pop();
    }
    // The commonest length is the width, so that a short first row takes the blame itself.
    let mut rows_of_length = BTreeMap::new();
    for &length in &lengths {
        *rows_of_length.entry(length).or_insert(0) += 1;
    }
    let commonest = rows_of_length.into_iter().max_by_key(|&(_, rows)| rows);
    let width = commonest.map_or(0, |(length, _)| length);

    for (line, &length) in lines.iter().zip(&lengths) {
        if length != width {
            if length > 1 {
                line.numbers()
                    .take(width)
                    .try_for_each(|number| is_live(number).map(drop))?;
            }
            let message =
                format!("expected {width} numbers in this row, as in the others, found {length}");
            return Err(match line.numbers().nth(width) {
                Some(extra) => ReadError::new(ReadErrorKind::Syntax, message).at(extra.location()),
                None => line.error_at_end(message),
            });
        }
    }
    Ok(Size::new(width, lengths.len()))
}

fn is_live(number: Number<'_>) -> Result<bool, ReadError> {
    // `01` is two cells that lack a space, and not the number 1.
    if let [b'0' | b'1', b'0' | b'1', ..] = number.text().as_bytes() {
        return Err(number.unexpected("0 or 1, with a space between cells"));
    }
    Ok(number.within(0..=1u8, "0 or 1")? == 1)
}
