//! The box around the live cells.

/// The smallest box that holds every live cell; x grows rightwards and y downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Bounds {
    pub(crate) fn around(cells: impl Iterator<Item = (i64, i64)>) -> Option<Self> {
        cells
            .map(|(x, y)| Self {
                left: x,
                top: y,
                right: x,
                bottom: y,
            })
            .reduce(|a, b| Self {
                left: a.left.min(b.left),
                top: a.top.min(b.top),
                right: a.right.max(b.right),
                bottom: a.bottom.max(b.bottom),
            })
    }

    /// The leftmost column.
    pub fn x(self) -> i64 {
        self.left
    }

    /// The top row.
    pub fn y(self) -> i64 {
        self.top
    }

    /// The number of columns.
    pub fn width(self) -> u64 {
        self.right.abs_diff(self.left) + 1
    }

    /// The number of rows.
    pub fn height(self) -> u64 {
        self.bottom.abs_diff(self.top) + 1
    }
}
