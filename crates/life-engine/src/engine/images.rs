//! Copies of the cells near a board's edges, placed beyond them so that the plane acts as the board.
//!
//! On a torus they are the cells of the far side. At a dead edge they are reflections in the line
//! just outside it: each cell of that line then has an even count of neighbours, so it stays dead
//! under a rule that gives birth only on odd counts, as Conway's does.

use crate::tree::{Builder, Quadtree};
use crate::{Bounds, Edges, Error, Point, Rule};

#[derive(Clone, Copy, Debug)]
pub(super) struct Images {
    board: Bounds,
    edges: Edges,
}

impl Images {
    /// The images that stand for these edges under `rule`, if any do.
    pub(super) fn of(board: Bounds, edges: Edges, rule: Rule) -> Option<Self> {
        let has_even_birth = [0, 2, 4, 6].into_iter().any(|count| rule.is_born(count));
        (edges == Edges::Wrap || !has_even_birth).then_some(Self { board, edges })
    }

    /// The cells with the images that the next `generations` need, at most the board's side.
    pub(super) fn add_to(self, cells: &Quadtree, generations: u64) -> Result<Quadtree, Error> {
        let places = |at: i64, side: u64| {
            let (side, reach) = (side as i64, generations as i64);
            let all = match self.edges {
                Edges::Wrap => [at, at - side, at + side],
                Edges::Dead => [at, -2 - at, 2 * side - at],
            };
            (all.into_iter()).filter(move |place| (-reach..side + reach).contains(place))
        };
        let mut builder = Builder::unlimited();
        for cell in cells.live_cells() {
            for y in places(cell.y(), self.board.height()) {
                for x in places(cell.x(), self.board.width()) {
                    builder.add_cell(Point::new(x, y))?;
                }
            }
        }
        builder.finish()
    }

    /// The cells that are on the board.
    pub(super) fn drop_from(self, cells: &Quadtree) -> Result<Quadtree, Error> {
        let mut builder = Builder::unlimited();
        (cells.live_cells())
            .filter(|&cell| self.board.holds(Bounds::between(cell, cell)))
            .try_for_each(|cell| builder.add_cell(cell))?;
        builder.finish()
    }
}
