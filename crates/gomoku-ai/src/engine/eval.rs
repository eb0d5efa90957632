//! A small network that scores a position and ranks its moves.
//!
//! Each empty point has *units*: the rectified sum of a row of weights for each of its
//! [inputs](super::cell::Cell::inputs). The [head](super::head) sees their totals over the board.
//! A move changes only the points in line with it, and their units are worked out only when a
//! score is wanted, which spares most moves the work.

use fearless_simd::{Level, dispatch};

use super::board::Board;
use super::head::{HIDDEN, gap, role, situation, soften};
use super::point::{Point, Points};
use super::score::{MAX_ESTIMATE, SCALE};
use super::weights::{RANK_SCALE, UNIT_SCALE, UNITS, Units, VIEW, Weights};

/// What 1.0 is in the worth of a unit.
const WORTH_SCALE: f32 = 1024.0;
/// Turns units times their worths into a rank.
const RANK_SHIFT: u32 = ((UNIT_SCALE * WORTH_SCALE) as i32 / RANK_SCALE).ilog2();

/// What is known of the position at one height.
#[derive(Clone, Debug)]
struct Summary {
    serial: u64,
    /// Unsigned. They wrap, harmlessly, only on a large board crowded with threats.
    totals: Units,
    hidden: Option<[f32; HIDDEN]>,
}

/// Follows one board.
#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    weights: &'static Weights,
    pub(super) level: Level,
    /// For each of the board's cells.
    units: Vec<Units>,
    /// By the board's height.
    summaries: Vec<Summary>,
}

impl Evaluator {
    pub(super) fn new(weights: &'static Weights) -> Self {
        Self {
            weights,
            level: Level::new(),
            units: Vec::new(),
            summaries: Vec::new(),
        }
    }

    /// Gets ready for another board.
    pub(super) fn reset(&mut self) {
        self.summaries.clear();
    }

    /// How good `board` looks for the side to move.
    pub(super) fn score(&mut self, board: &Board) -> i32 {
        let log_odds = self.weights.head.log_odds(&self.hidden(board));
        ((log_odds * SCALE as f32) as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Tells `report` the log-odds of each of `moves` being the best, but for a constant.
    pub(super) fn rank(&mut self, board: &Board, moves: &Points, report: impl FnMut(Point, i32)) {
        let hidden = self.hidden(board);
        dispatch!(self.level, _simd => self.rank_with(&hidden, board, moves, report));
    }

    #[inline(always)]
    fn rank_with(
        &self,
        hidden: &[f32; HIDDEN],
        board: &Board,
        moves: &Points,
        mut report: impl FnMut(Point, i32),
    ) {
        let (head, situation) = (&self.weights.head, situation(board));
        let mut worths = [0; UNITS];
        let exact = for_side(head.worths(hidden, situation), board.mover());
        for (worth, exact) in worths.iter_mut().zip(exact) {
            // Adding 1.5 * 2^23 leaves the nearest whole number in the low bits; a cast would not
            // vectorise.
            *worth = (exact.clamp(-31.0, 31.0) * WORTH_SCALE + 12_582_912.0).to_bits() as i16;
        }
        let (gaps, [last, earlier]) = (&self.weights.gaps[situation], board.last_moves());
        for point in moves.iter() {
            let mut sum = 0_i32;
            for (&unit, &worth) in self.units[board.cell_number(point)].0.iter().zip(&worths) {
                sum = sum.wrapping_add(i32::from(unit) * i32::from(worth));
            }
            let nearness = gaps[0][gap(last, point)] + gaps[1][gap(earlier, point)];
            report(point, (sum >> RANK_SHIFT) + nearness);
        }
    }

    fn hidden(&mut self, board: &Board) -> [f32; HIDDEN] {
        dispatch!(self.level, _simd => self.work_out_hidden(board))
    }

    #[inline(always)]
    fn work_out_hidden(&mut self, board: &Board) -> [f32; HIDDEN] {
        self.catch_up(board);
        let summary = &mut self.summaries[board.height()];
        if let Some(hidden) = summary.hidden {
            return hidden;
        }
        let mut totals = [0.0; UNITS];
        for (soft, total) in totals.iter_mut().zip(summary.totals.0) {
            *soft = soften(f32::from(total as u16) / UNIT_SCALE);
        }
        let totals = for_side(totals, board.mover());
        let hidden = self
            .weights
            .head
            .hidden(&totals, role(board), situation(board));
        *summary.hidden.insert(hidden)
    }

    /// Drops what is known of moves since taken back, and takes in those since played.
    #[inline(always)]
    fn catch_up(&mut self, board: &Board) {
        let mut known = self.summaries.len().min(board.height() + 1);
        while known > 0 && self.summaries[known - 1].serial != board.serial(known - 1) {
            known -= 1;
        }
        self.summaries.truncate(known);
        if self.units.len() < board.cells().len() {
            self.units.resize(board.cells().len(), Units::ZERO);
        }
        let (rows, all_units) = (&self.weights.rows[..], &mut self.units[..]);
        let mut totals = self
            .summaries
            .last()
            .map_or(Units::ZERO, |last| last.totals);
        for height in known..=board.height() {
            for number in board.made_at(height) {
                let cell = &board.cells()[number];
                let mut units = Units::ZERO;
                for input in cell.inputs() {
                    units = combine(&units, &rows[input], i16::wrapping_add);
                }
                units = combine(&units, &Units::ZERO, i16::max);
                let before = &all_units[usize::from(cell.previous)];
                let change = combine(&units, before, i16::wrapping_sub);
                totals = combine(&totals, &change, i16::wrapping_add);
                all_units[number] = units;
            }
            self.summaries.push(Summary {
                serial: board.serial(height),
                totals,
                hidden: None,
            });
        }
    }
}

#[inline(always)]
fn combine(one: &Units, other: &Units, operation: impl Fn(i16, i16) -> i16) -> Units {
    let mut result = *one;
    for (result, &other) in result.0.iter_mut().zip(&other.0) {
        *result = operation(*result, other);
    }
    result
}

/// Exchanges the two views if `side` is the second player.
#[inline(always)]
fn for_side(values: [f32; UNITS], side: usize) -> [f32; UNITS] {
    let (views, mut ordered) = (values.as_chunks::<VIEW>().0, [0.0; UNITS]);
    ordered[..VIEW].copy_from_slice(&views[side]);
    ordered[VIEW..].copy_from_slice(&views[side ^ 1]);
    ordered
}
