//! A few cells on a large board, run as on the unbounded plane while they keep off its edges.
//!
//! Nothing travels faster than a cell a generation, so with `m` empty rows and columns all round,
//! the edges make no difference to the next `m` generations.

use std::sync::Arc;

use super::{Cells, Observer, Plane};
use crate::tree::Quadtree;
use crate::{Bounds, Engine, Error, ErrorKind, Options, Pattern};

/// A smaller board takes only microseconds a generation as it is.
const LEAST_AREA: u64 = 1 << 20;
/// The plane is surely faster if the board has this many cells for each 32x32 square in use.
const AREA_PER_SQUARE: u64 = 16 * 32 * 32;
/// With less room, too much of the time goes into measuring it.
const USEFUL_MARGIN: u64 = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fence {
    board: Bounds,
    least_margin: u64,
}

/// Why a run within a fence ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It is complete, or the observer stopped it.
    Done,
    /// The cells are near an edge, or too many for the plane.
    NeedsBoard,
}

impl Fence {
    /// The edges of the board of `pattern`, if it has one and had better begin on the plane.
    pub(crate) fn around(pattern: &Pattern, options: Options) -> Option<Self> {
        let (size, edges) = pattern.topology().board()?;
        let board = pattern.topology().bounds()?;
        if options.engine != Engine::Auto || pattern.rule().is_born(0) {
            return None;
        }
        let dense_fits = options.memory.allow(Cells::bytes_to_run(size, edges));
        let least_margin = dense_fits.as_ref().map_or(1, |()| USEFUL_MARGIN);
        let area = board.width() * board.height();
        let is_sparse = area >= LEAST_AREA
            && pattern.tree().spread() <= area / AREA_PER_SQUARE
            && (pattern.bounds()).is_none_or(|cells| board.margin_around(cells) >= least_margin);
        (is_sparse || dense_fits.is_err()).then_some(Self {
            board,
            least_margin,
        })
    }

    /// As [`Plane::advance`], but no further than the edges allow.
    pub(crate) fn advance(
        self,
        plane: &mut Plane,
        left: &mut u64,
        observer: Observer<'_>,
    ) -> Result<Halt, Error> {
        let generations = *left;
        // Brent's cycle detection, since a settled pattern would otherwise go on by margins for ever.
        let mut snapshot: Option<(Arc<Quadtree>, u64)> = None;
        for leg in 1_u64.. {
            let bounds = plane.bounds();
            if let Some((tree, left_then)) = &snapshot
                && tree.bounds() == bounds
                && tree.population() == plane.population()
                && tree == plane.tree()
            {
                *left %= left_then - *left;
            }
            let margin = bounds.map_or(u64::MAX, |cells| self.board.margin_around(cells));
            if margin < self.least_margin.min(*left) {
                return Ok(Halt::NeedsBoard);
            } else if *left > margin && leg.is_power_of_two() {
                snapshot = Some((Arc::clone(plane.tree()), *left));
            }

            // A power of two suits HashLife.
            let length = if *left > margin {
                1 << margin.ilog2()
            } else {
                *left
            };
            let (age, mut rest) = (generations - *left, length);
            let result = plane.advance(&mut rest, &mut |more| observer(age + more));
            *left -= length - rest;
            match result {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                    return Ok(Halt::NeedsBoard);
                }
                other => other?,
            }
            if rest > 0 || *left == 0 || observer(age + length).is_break() {
                break;
            }
        }
        Ok(Halt::Done)
    }
}
