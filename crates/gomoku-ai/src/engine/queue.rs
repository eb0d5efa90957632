//! Moves waiting to be tried.

use super::point::Point;

/// Ranked moves, handed out best first. Few are ever wanted, so they are not sorted.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// The rank above the point's number.
    moves: Vec<i32>,
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.moves.clear();
    }

    pub(super) fn push(&mut self, point: Point, rank: i32) {
        self.moves
            .push(rank * Point::COUNT as i32 + point.index() as i32);
    }

    pub(super) fn pop(&mut self) -> Option<(Point, i32)> {
        let best = self.moves.iter().copied().max()?;
        let at = self.moves.iter().position(|&entry| entry == best)?;
        self.moves.swap_remove(at);
        let count = Point::COUNT as i32;
        Some((Point(best.rem_euclid(count) as u16), best.div_euclid(count)))
    }
}
