//! Cells of the plane, and boxes around them.

use std::fmt;

/// Cells lie from `-REACH` up to, but not at, `REACH`, so that no difference overflows.
pub(crate) const REACH: i64 = 1 << 62;

/// A cell of the plane; x grows rightwards and y downwards. Cells are ordered row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    y: i64,
    x: i64,
}

impl Point {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The column.
    pub const fn x(self) -> i64 {
        self.x
    }

    /// The row.
    pub const fn y(self) -> i64 {
        self.y
    }

    pub(crate) fn is_within_reach(self) -> bool {
        (-REACH..REACH).contains(&self.x) && (-REACH..REACH).contains(&self.y)
    }

    /// The way from here to `other`. Both are within reach.
    pub(crate) fn way_to(self, other: Self) -> (i64, i64) {
        (other.x - self.x, other.y - self.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A box of cells; x grows rightwards and y downwards. It displays as `3x2 at (0, -1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    first: Point,
    last: Point,
}

impl Bounds {
    /// The box whose top left cell is `first`, and whose bottom right is `last`.
    pub(crate) fn between(first: Point, last: Point) -> Self {
        Self { first, last }
    }

    /// The box around the set bits of up to 32 `rows`, in which bit 0 of the first row is (0, 0).
    pub(crate) fn around_bits(rows: impl Iterator<Item = u32>) -> Option<Self> {
        let (across, down) = (0..u32::BITS)
            .zip(rows)
            .fold((0u32, 0u32), |(across, down), (y, bits)| {
                (across | bits, down | u32::from(bits != 0) << y)
            });
        let last = Point::new(across.checked_ilog2()?.into(), down.checked_ilog2()?.into());
        let first = Point::new(across.trailing_zeros().into(), down.trailing_zeros().into());
        Some(Self::between(first, last))
    }

    /// The leftmost column.
    pub fn x(self) -> i64 {
        self.first.x
    }

    /// The top row.
    pub fn y(self) -> i64 {
        self.first.y
    }

    /// The number of columns.
    pub fn width(self) -> u64 {
        self.last.x.abs_diff(self.first.x) + 1
    }

    /// The number of rows.
    pub fn height(self) -> u64 {
        self.last.y.abs_diff(self.first.y) + 1
    }

    /// The middle cell; of two, the one further right or down.
    pub fn centre(self) -> Point {
        Point::new(
            self.first.x + (self.width() / 2) as i64,
            self.first.y + (self.height() / 2) as i64,
        )
    }

    pub(crate) fn first(self) -> Point {
        self.first
    }

    pub(crate) fn last(self) -> Point {
        self.last
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (first, last) = (other.first, other.last);
        Self {
            first: Point::new(self.first.x.min(first.x), self.first.y.min(first.y)),
            last: Point::new(self.last.x.max(last.x), self.last.y.max(last.y)),
        }
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The fewest rows or columns between an edge of this box and `inner`, which it holds.
    pub(crate) fn margin_around(self, inner: Self) -> u64 {
        let gap = |a: Point, b: Point| a.x.abs_diff(b.x).min(a.y.abs_diff(b.y));
        gap(self.first, inner.first).min(gap(self.last, inner.last))
    }

    /// The box moved, or pressed against the end of the numbers.
    pub(crate) fn moved(self, (dx, dy): (i64, i64)) -> Self {
        let moved = |at: Point| Point::new(at.x.saturating_add(dx), at.y.saturating_add(dy));
        Self::between(moved(self.first), moved(self.last))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} at {}", self.width(), self.height(), self.first)
    }
}
