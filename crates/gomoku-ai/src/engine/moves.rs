//! Which moves look best before any search.

use super::board::Board;
use super::kind::Threat;
use super::point::Point;
use super::weights::{GAPS, Policy, Weights};

/// Which of the [`Weights::policies`] suits `board`: the one for a quiet position, for one where
/// the waiting side could make a double threat, or for one where it has an open three.
pub(crate) fn situation(board: &Board) -> usize {
    let could_make = |threat| board.has(board.waiter(), threat);
    if could_make(Threat::OpenFour) {
        2
    } else {
        usize::from(could_make(Threat::FourThree) || could_make(Threat::DoubleThree))
    }
}

/// The rows and the columns between two points, as [`Policy::gaps`] is indexed.
pub(crate) fn gaps(from: Point, to: Point) -> [usize; 2] {
    [from.row().abs_diff(to.row()), from.col().abs_diff(to.col())].map(|gap| gap.min(GAPS - 1))
}

/// Gives the moves of one position their log-odds of being the best.
pub(crate) struct Ranker<'a> {
    board: &'a Board,
    policy: &'a Policy,
    last_moves: [Point; 2],
}

impl<'a> Ranker<'a> {
    pub(crate) fn new(board: &'a Board, weights: &'a Weights) -> Self {
        Self {
            board,
            policy: &weights.policies[situation(board)],
            last_moves: board.last_moves(),
        }
    }

    pub(crate) fn rank(&self, point: Point) -> i32 {
        let sides = [self.board.mover(), self.board.waiter()];
        let terms = [0, 1].map(|n| {
            let feature = self.board.kind(point, sides[n]).feature();
            let [rows, cols] = gaps(self.last_moves[n], point);
            i32::from(self.policy.features[n][feature]) + i32::from(self.policy.gaps[n][rows][cols])
        });
        terms[0] + terms[1]
    }
}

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
