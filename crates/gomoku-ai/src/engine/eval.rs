//! The evaluation: one hidden layer over what each side would make on every empty point.
//!
//! The layer's inputs are sums over the points, so a move changes them only where it changes a
//! point. They are brought up to date when a score is wanted, which spares most moves the work.

use super::board::Board;
use super::score::{MAX_ESTIMATE, SCALE};
use super::weights::{OUTPUT_SCALE, Row, UNIT_SCALE, UNITS, Weights};

/// The sum of each side's rows, in the position that has `hash`.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    hash: u64,
    sides: [Row; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    weights: &'static Weights,
    /// By the board's height.
    sums: Vec<Sums>,
}

impl Evaluator {
    pub(crate) fn new(weights: &'static Weights) -> Self {
        let sums = Vec::new();
        Self { weights, sums }
    }

    /// How good `board` looks for the side to move.
    pub(crate) fn score(&mut self, board: &Board) -> i32 {
        self.catch_up(board);
        let sides = &self.sums[board.height()].sides;
        let (moving, waiting) = (&sides[board.mover()][0], &sides[board.waiter()][1]);
        let mut total = 0_i32;
        for unit in 0..UNITS {
            let input = moving[unit].wrapping_add(waiting[unit]);
            let input = input.wrapping_add(self.weights.biases[unit]);
            let output = i32::from(input.max(0)) * i32::from(self.weights.outputs[unit]);
            total = total.wrapping_add(output);
        }
        (total / (UNIT_SCALE * OUTPUT_SCALE / SCALE)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    fn catch_up(&mut self, board: &Board) {
        let top = board.height();
        if self.sums.len() <= top {
            self.sums.resize(top + 1, Sums::default());
        }
        let hash_at = |height| match height == top {
            true => board.hash(),
            false => board.hash_at(height),
        };
        let known = (0..=top).rfind(|&height| self.sums[height].hash == hash_at(height));
        let rows = &self.weights.rows;
        let Some(known) = known else {
            return self.start_afresh(board);
        };
        for height in known..top {
            for side in 0..2 {
                let mut sum = self.sums[height].sides[side];
                for change in board.changes_at(height) {
                    add(
                        &mut sum,
                        &rows[change.after[side].feature()],
                        i16::wrapping_add,
                    );
                    add(
                        &mut sum,
                        &rows[change.before()[side].feature()],
                        i16::wrapping_sub,
                    );
                }
                self.sums[height + 1].sides[side] = sum;
            }
            self.sums[height + 1].hash = hash_at(height + 1);
        }
    }

    fn start_afresh(&mut self, board: &Board) {
        let sides = [0, 1].map(|side| {
            let mut sum = Row::default();
            for point in board.empty().iter() {
                let row = &self.weights.rows[board.kind(point, side).feature()];
                add(&mut sum, row, i16::wrapping_add);
            }
            sum
        });
        let hash = board.hash();
        self.sums[board.height()] = Sums { hash, sides };
    }
}

fn add(sum: &mut Row, row: &Row, combine: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in sum.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
        *sum = combine(*sum, weight);
    }
}
