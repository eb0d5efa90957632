//! Boards of any size.
//!
//! With `n` words to a row, column `j + b * n` is bit `b` of word `j`. Side neighbours are then the
//! same bit of adjacent words, so the inner loop has no shifts, and the compiler vectorises it.
//! Only the two ends of a row need one. A dead row lies above and below the board.

use super::adder::{Sum, conway};
use super::cycle::{self, Pace, Stepper};
use crate::{Coord, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dense {
    pub(super) words: Vec<u64>,
    /// The bits of one row that are cells.
    on_board: Vec<u64>,
}

impl Dense {
    pub(super) fn new(size: Size) -> Self {
        let row_words = size.width().div_ceil(64);
        let mut on_board = vec![0; row_words];
        for col in 0..size.width() {
            on_board[col % row_words] |= 1 << (col / row_words);
        }
        Self {
            words: vec![0; row_words * (size.height() + 2)],
            on_board,
        }
    }

    pub(super) fn place(&self, cell: Coord) -> (usize, u64) {
        let row_words = self.on_board.len();
        (
            (cell.row() + 1) * row_words + cell.col() % row_words,
            1 << (cell.col() / row_words),
        )
    }

    #[inline(always)]
    pub(super) fn run(&mut self, generations: u64, pace: Pace) {
        let mut run = Run {
            next: vec![0; self.words.len()],
            ones: vec![0; self.on_board.len() + 2],
            twos: vec![0; self.on_board.len() + 2],
            board: self,
        };
        cycle::run(&mut run, generations, pace);
    }
}

struct Run<'a> {
    board: &'a mut Dense,
    next: Vec<u64>,
    /// The sums of the columns of three rows, with one more word at each end.
    ones: Vec<u64>,
    twos: Vec<u64>,
}

impl Stepper for Run<'_> {
    type Snapshot = Vec<u64>;

    #[inline(always)]
    fn step(&mut self) {
        let on_board = &self.board.on_board[..];
        let n = on_board.len();
        let (ones, twos) = (&mut self.ones[..n + 2], &mut self.twos[..n + 2]);
        let neighbourhoods = self.board.words.windows(3 * n).step_by(n);
        for (rows, next) in neighbourhoods.zip(self.next[n..].chunks_exact_mut(n)) {
            let (above, cells, below) = (&rows[..n], &rows[n..][..n], &rows[2 * n..][..n]);
            for j in 0..n {
                let column = Sum::of_pair(above[j], below[j]).plus(cells[j]);
                (ones[j + 1], twos[j + 1]) = (column.ones, column.twos);
            }
            (ones[0], twos[0]) = (ones[n] << 1, twos[n] << 1);
            (ones[n + 1], twos[n + 1]) = (ones[1] >> 1, twos[1] >> 1);
            for j in 0..n {
                let left = Sum {
                    ones: ones[j],
                    twos: twos[j],
                };
                let right = Sum {
                    ones: ones[j + 2],
                    twos: twos[j + 2],
                };
                next[j] =
                    conway(cells[j], left, right, Sum::of_pair(above[j], below[j])) & on_board[j];
            }
        }
        std::mem::swap(&mut self.board.words, &mut self.next);
    }

    fn snapshot(&self) -> Vec<u64> {
        self.board.words.clone()
    }

    fn matches(&self, snapshot: &Vec<u64>) -> bool {
        self.board.words == *snapshot
    }
}
