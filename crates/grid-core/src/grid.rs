//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::{Coord, Size};

/// A rectangle of values. As with a slice, indexing off the grid panics and [`get`](Self::get)
/// does not.
///
/// ```
/// # use grid_core::{Coord, Grid, Size};
/// let table = Grid::from_fn(Size::new(4, 3), |at| at.row() * at.col());
/// assert_eq!(table[Coord::new(2, 3)], 6);
/// assert_eq!(table.get(Coord::new(0, 4)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(size, |_| value.clone())
    }

    /// A grid whose cells come from `cell`, called row by row.
    pub fn from_fn(size: Size, cell: impl FnMut(Coord) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.width().saturating_mul(size.height()));
        cells.extend(size.coords().map(cell));
        Self { size, cells }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `coord`, if that is on the grid.
    pub fn get(&self, coord: Coord) -> Option<&T> {
        self.index_of(coord).map(|index| &self.cells[index])
    }

    /// The value at `coord`, to change, if that is on the grid.
    pub fn get_mut(&mut self, coord: Coord) -> Option<&mut T> {
        self.index_of(coord).map(|index| &mut self.cells[index])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        let width = self.size.width();
        (0..self.size.height()).map(move |row| &self.cells[row * width..][..width])
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Coord, &T)> {
        self.size.coords().zip(&self.cells)
    }

    fn index_of(&self, coord: Coord) -> Option<usize> {
        self.size
            .contains(coord)
            .then(|| coord.row() * self.size.width() + coord.col())
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, coord: Coord) -> &T {
        self.get(coord).expect("the cell is off the grid")
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, coord: Coord) -> &mut T {
        self.get_mut(coord).expect("the cell is off the grid")
    }
}
