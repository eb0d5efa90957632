//! A finite board.

use std::fmt::{self, Write};

use fearless_simd::Level;

use crate::engine::{Cells, Pace};
use crate::{Bounds, Coord, Error, Size};

/// A finite board, beyond whose edges every cell is dead. It displays as rows of `*` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Cells,
    generation: u64,
}

impl Board {
    /// The greatest width and height.
    pub const MAX_SIDE: usize = 1 << 16;

    /// An empty board at generation 0.
    ///
    /// # Errors
    /// If the width or height is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(size: Size) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&size.width()) || !sides.contains(&size.height()) {
            return Err(Error::BadSize { size });
        }
        Ok(Self {
            size,
            cells: Cells::new(size),
            generation: 0,
        })
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many generations have passed.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// How many cells are live.
    pub fn population(&self) -> u128 {
        self.cells
            .words()
            .iter()
            .map(|word| u128::from(word.count_ones()))
            .sum()
    }

    /// Whether `cell` is live. A cell off the board is not.
    pub fn is_live(&self, cell: Coord) -> bool {
        self.size.contains(cell) && self.cells.is_live(cell)
    }

    /// Brings `cell` to life.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn set_live(&mut self, cell: Coord) -> Result<(), Error> {
        self.word_of(cell).map(|(word, bit)| *word |= bit)
    }

    /// Kills `cell`.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn set_dead(&mut self, cell: Coord) -> Result<(), Error> {
        self.word_of(cell).map(|(word, bit)| *word &= !bit)
    }

    /// The live cells, row by row.
    pub fn live_cells(&self) -> impl Iterator<Item = Coord> {
        self.size.coords().filter(|&cell| self.cells.is_live(cell))
    }

    /// The box around the live cells, with the board's top left at (0, 0), unless there are none.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::around(
            self.live_cells()
                .map(|cell| (cell.col() as i64, cell.row() as i64)),
        )
    }

    /// Computes the next generation.
    ///
    /// # Errors
    /// If the generation would overflow.
    pub fn step(&mut self) -> Result<(), Error> {
        self.step_by(1)
    }

    /// Computes each of the next `generations`, whether or not the board repeats.
    ///
    /// # Errors
    /// If the generation would overflow.
    pub fn step_by(&mut self, generations: u64) -> Result<(), Error> {
        self.run(generations, Pace::EveryStep)
    }

    /// Goes on by `generations`, and skips whole cycles once the board repeats.
    ///
    /// # Errors
    /// If the generation would overflow.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        self.run(generations, Pace::SkipCycles)
    }

    fn run(&mut self, generations: u64, pace: Pace) -> Result<(), Error> {
        self.generation =
            (self.generation.checked_add(generations)).ok_or(Error::GenerationOverflow)?;
        self.cells.run(Level::new(), generations, pace);
        Ok(())
    }

    fn word_of(&mut self, cell: Coord) -> Result<(&mut u64, u64), Error> {
        if !self.size.contains(cell) {
            return Err(Error::OffBoard {
                cell,
                size: self.size,
            });
        }
        Ok(self.cells.word_of(cell))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.coords() {
            f.write_char(if self.cells.is_live(cell) { '*' } else { '.' })?;
            if cell.col() + 1 == self.size.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
