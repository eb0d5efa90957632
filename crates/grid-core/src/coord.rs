//! Places on a grid, and a grid's extent.

use std::fmt;

/// A cell of a grid, counted from 0 at the top left. Cells are ordered row by row.
///
/// ```
/// # use grid_core::Coord;
/// assert_eq!(Coord::new(2, 10).to_string(), "2 10");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    row: usize,
    col: usize,
}

impl Coord {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The row, from the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from the left.
    pub const fn col(self) -> usize {
        self.col
    }

    /// The cell `rows` down and `cols` to the right, unless that is above or left of every grid.
    ///
    /// ```
    /// # use grid_core::Coord;
    /// assert_eq!(Coord::new(1, 1).offset(-1, 2), Some(Coord::new(0, 3)));
    /// assert_eq!(Coord::new(1, 1).offset(-2, 0), None);
    /// ```
    pub fn offset(self, rows: isize, cols: isize) -> Option<Self> {
        let row = self.row.checked_add_signed(rows)?;
        let col = self.col.checked_add_signed(cols)?;
        Some(Self { row, col })
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.col)
    }
}

/// The width and height of a grid.
///
/// ```
/// # use grid_core::{Coord, Size};
/// let size = Size::new(3, 2);
/// assert_eq!(size.to_string(), "3x2");
/// assert!(size.contains(Coord::new(1, 2)));
/// assert!(!size.contains(Coord::new(2, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// `side` columns by `side` rows.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// Whether `coord` lies on a grid of this size.
    pub const fn contains(self, coord: Coord) -> bool {
        coord.row < self.height && coord.col < self.width
    }

    /// Every cell, row by row.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Coord { row, col }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
