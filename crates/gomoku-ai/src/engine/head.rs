//! The part of the network that sees the whole board.
//!
//! It only adds, multiplies and takes square roots, in a fixed order, so that every machine gets
//! the same bits.

use gomoku_rules::Rule;

use super::board::Board;
use super::kind::Threat;
use super::point::Point;
use super::weights::UNITS;

pub(crate) const HIDDEN: usize = 32;
pub(crate) const GAPS: usize = 16;
pub(super) const SITUATIONS: usize = 3;
const ROLES: usize = 5;

/// Units are in the mover's order here: its own view first.
#[derive(Clone, Debug)]
pub(crate) struct Head {
    /// What each unit's total over the board adds to the hidden layer.
    pub(crate) totals: [[f32; HIDDEN]; UNITS],
    /// What each [`role`] and each [`situation`] add to it.
    pub(crate) roles: [[f32; HIDDEN]; ROLES],
    pub(crate) situations: [[f32; HIDDEN]; SITUATIONS],
    /// What the hidden layer adds to the log-odds of winning.
    pub(crate) value: [f32; HIDDEN],
    /// What a point's units add to its log-odds of being the best move: this by situation...
    pub(crate) taste: [[f32; UNITS]; SITUATIONS],
    /// ...and this for each part of the hidden layer.
    pub(crate) moods: [[f32; UNITS]; HIDDEN],
    /// What its [`gap`] to each of the last two moves adds, by situation.
    pub(crate) gaps: [[[f32; GAPS]; 2]; SITUATIONS],
}

impl Head {
    pub(crate) const ZERO: Self = Self {
        totals: [[0.0; _]; _],
        roles: [[0.0; _]; _],
        situations: [[0.0; _]; _],
        value: [0.0; _],
        taste: [[0.0; _]; _],
        moods: [[0.0; _]; _],
        gaps: [[[0.0; _]; _]; _],
    };

    /// Every weight, in the file's order.
    pub(crate) fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let parts = [
            self.totals.as_flattened_mut(),
            self.roles.as_flattened_mut(),
            self.situations.as_flattened_mut(),
            &mut self.value,
            self.taste.as_flattened_mut(),
            self.moods.as_flattened_mut(),
            self.gaps.as_flattened_mut().as_flattened_mut(),
        ];
        parts.into_iter().flatten()
    }

    /// The hidden layer, from the [softened](soften) totals.
    #[inline(always)]
    pub(crate) fn hidden(
        &self,
        totals: &[f32; UNITS],
        role: usize,
        situation: usize,
    ) -> [f32; HIDDEN] {
        let mut hidden = self.roles[role];
        add(&mut hidden, &self.situations[situation], 1.0);
        for (weights, &total) in self.totals.iter().zip(totals) {
            add(&mut hidden, weights, total);
        }
        rectify(&mut hidden);
        hidden
    }

    /// The mover's log-odds of winning.
    #[inline(always)]
    pub(crate) fn log_odds(&self, hidden: &[f32; HIDDEN]) -> f32 {
        dot(hidden, &self.value)
    }

    /// What each unit of a point is worth to a move there.
    #[inline(always)]
    pub(crate) fn worths(&self, hidden: &[f32; HIDDEN], situation: usize) -> [f32; UNITS] {
        let mut worths = self.taste[situation];
        for (weights, &part) in self.moods.iter().zip(hidden) {
            add(&mut worths, weights, part);
        }
        worths
    }
}

/// Makes the first point of a kind count for more than the tenth.
#[inline(always)]
pub(crate) fn soften(total: f32) -> f32 {
    (total + 1.0).sqrt() - 1.0
}

/// Adds `times` times `more` to `sum`.
#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], times: f32) {
    for (sum, more) in sum.iter_mut().zip(more) {
        *sum += times * more;
    }
}

#[inline(always)]
pub(crate) fn rectify(values: &mut [f32]) {
    for value in values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// Sums in eight lanes, which vectorises where one running sum could not.
#[inline(always)]
pub(crate) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

/// Which game the side to move is playing: the rule, and under Renju the colour.
pub(crate) fn role(board: &Board) -> usize {
    match board.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + board.mover(),
        _ => 4,
    }
}

/// 0 in a quiet position, 1 if the waiting side could make a double threat, and 2 if it has an
/// open three.
pub(crate) fn situation(board: &Board) -> usize {
    let could_make = |threat| board.has(board.waiter(), threat);
    if could_make(Threat::OpenFour) {
        2
    } else {
        usize::from(could_make(Threat::FourThree) || could_make(Threat::DoubleThree))
    }
}

/// A number below [`GAPS`] for the rows and the columns between two points, in either order. It
/// is 0 if they are too far apart to matter.
#[inline(always)]
pub(crate) fn gap(from: Point, to: Point) -> usize {
    static BY_DIFFERENCE: [u8; Point::COUNT] = {
        let mut gaps = [0; _];
        let mut at = 0;
        while at < 5 * 5 {
            let (rows, cols) = (at / 5, at % 5);
            let (less, more) = if rows < cols {
                (rows, cols)
            } else {
                (cols, rows)
            };
            let number = (more * (more + 1) / 2 + less) as u8;
            gaps[Point::new(rows, cols).index()] = number;
            gaps[Point::new(rows, 0).index().abs_diff(cols)] = number;
            at += 1;
        }
        gaps
    };
    usize::from(BY_DIFFERENCE[from.index().abs_diff(to.index()) % Point::COUNT]) % GAPS
}
