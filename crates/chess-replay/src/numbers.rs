//! The assignment's move file: four numbers a move.

use std::collections::VecDeque;
use std::fmt;
use std::io::BufRead;

use grid_core::{NumberLine, NumberLines};

use crate::{Coord, ReadError, Square};

const FIELDS: [&str; 4] = [
    "the source row",
    "the source column",
    "the target row",
    "the target column",
];

/// A move of the assignment's format. It displays as its four numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NumberMove {
    from: Square,
    to: Square,
    line: u64,
}

impl NumberMove {
    /// The source square.
    pub fn from(&self) -> Square {
        self.from
    }

    /// The target square.
    pub fn to(&self) -> Square {
        self.to
    }

    /// The line on which the move ends, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for NumberMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.from.coord(), self.to.coord())
    }
}

/// Reads moves written as `from_row from_col to_row to_col`, each number from 0 to 7.
///
/// A line may hold several moves, or a move may be spread evenly over two or four lines. A line
/// that breaks the pattern is an error, since one lost number would change every later move.
/// An error is the last item.
///
/// ```
/// # use chess_replay::NumberMoves;
/// let error = NumberMoves::new("6 4 4\n1 4 3 4\n".as_bytes()).next().unwrap().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 6: incomplete move: expected the target column, from 0 to 7",
/// );
/// ```
#[derive(Debug)]
pub struct NumberMoves<R> {
    lines: Option<NumberLines<R>>,
    ready: VecDeque<NumberMove>,
}

impl<R: BufRead> NumberMoves<R> {
    /// The moves in `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            lines: Some(NumberLines::new(reader)),
            ready: VecDeque::new(),
        }
    }

    /// Reads lines until one ends where a move does.
    fn refill(&mut self) -> Result<(), ReadError> {
        let mut values = Vec::with_capacity(4);
        let mut unfinished: Option<(NumberLine, usize)> = None;
        for line in self.lines.iter_mut().flatten() {
            let line = line?;
            let count = line.numbers().count();
            if unfinished
                .as_ref()
                .is_some_and(|&(_, before)| before != count || count > 2)
            {
                break;
            }
            for number in line.numbers() {
                let field = FIELDS[values.len()];
                values.push(number.within(0..=7, format_args!("{field}, from 0 to 7"))?);
                if let [from_row, from_col, to_row, to_col] = values[..] {
                    self.ready.push_back(NumberMove {
                        from: square(from_row, from_col),
                        to: square(to_row, to_col),
                        line: line.line().number(),
                    });
                    values.clear();
                }
            }
            if values.is_empty() {
                return Ok(());
            }
            unfinished = Some((line, count));
        }
        unfinished.map_or(Ok(()), |(line, _)| {
            let field = FIELDS[values.len()];
            Err(line.error_at_end(format!("incomplete move: expected {field}, from 0 to 7")))
        })
    }
}

impl<R: BufRead> Iterator for NumberMoves<R> {
    type Item = Result<NumberMove, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && let Err(error) = self.refill()
        {
            self.lines = None;
            self.ready.clear();
            return Some(Err(error));
        }
        self.ready.pop_front().map(Ok)
    }
}

fn square(row: usize, col: usize) -> Square {
    Square::from_coord(Coord::new(row, col)).expect("both numbers are below 8")
}
