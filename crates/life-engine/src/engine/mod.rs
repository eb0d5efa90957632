//! How cells are stored and stepped.

mod adder;
mod cycle;
mod dense;
mod small;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

pub(crate) use cycle::Pace;
use dense::Dense;
use small::Small;

use crate::{Coord, Size};

/// The cells of a finite board, in the layout that suits its size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cells {
    Small(Small),
    Dense(Dense),
}

impl Cells {
    pub(crate) fn new(size: Size) -> Self {
        Small::new(size).map_or_else(|| Self::Dense(Dense::new(size)), Self::Small)
    }

    /// All the words, in which only live cells are set.
    pub(crate) fn words(&self) -> &[u64] {
        match self {
            Self::Small(small) => &small.words,
            Self::Dense(dense) => &dense.words,
        }
    }

    pub(crate) fn is_live(&self, cell: Coord) -> bool {
        let (index, bit) = self.place(cell);
        self.words()[index] & bit != 0
    }

    /// The word that holds `cell`, and the cell's bit in it.
    pub(crate) fn word_of(&mut self, cell: Coord) -> (&mut u64, u64) {
        let (index, bit) = self.place(cell);
        match self {
            Self::Small(small) => (&mut small.words[index], bit),
            Self::Dense(dense) => (&mut dense.words[index], bit),
        }
    }

    pub(crate) fn run(&mut self, level: Level, generations: u64, pace: Pace) {
        match self {
            Self::Small(small) => dispatch!(level, simd => small.run(simd, generations, pace)),
            Self::Dense(dense) => dispatch!(level, _simd => dense.run(generations, pace)),
        }
    }

    fn place(&self, cell: Coord) -> (usize, u64) {
        match self {
            Self::Small(_) => Small::place(cell),
            Self::Dense(dense) => dense.place(cell),
        }
    }
}
