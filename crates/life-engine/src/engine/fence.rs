//! A few cells on a large board, run by the engines of the unbounded plane.
//!
//! Nothing travels faster than a cell a generation. So with `m` empty rows and columns all round,
//! the edges make no difference to the next `m` generations. With less room, the cells within `m` of
//! an edge get [images](super::images) beyond it, which are dropped again after `m` generations.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::images::Images;
use super::{Cells, Observer, Plane};
use crate::tree::Quadtree;
use crate::{Bounds, Engine, Error, ErrorKind, Options, Pattern};

/// A smaller board takes only microseconds a generation as it is.
const LEAST_AREA: u64 = 1 << 20;
/// The plane is surely faster if the board has this many cells for each 32x32 square in use.
const AREA_PER_SQUARE: u64 = 16 * 32 * 32;
/// What such a square takes while it is copied with its images.
const SQUARE_BYTES: usize = 4096;
/// In shorter legs, too much of the time goes into preparing them.
const USEFUL_LEG: u64 = 64;
/// Images reach at most this share of the board, so that they add little to the work.
const SIDE_PER_REACH: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fence {
    board: Bounds,
    images: Option<Images>,
    /// The longest leg with images.
    reach: u64,
    /// Past either of these, a dense board takes over.
    least_leg: u64,
    most_squares: u64,
}

/// Why a run within a fence ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It is complete, or the observer stopped it.
    Done,
    /// Only a dense board can go on.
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
        let dense_fits = (options.memory.allow(Cells::bytes_to_run(size, edges))).is_ok();
        let (area, room) = (
            board.width() * board.height(),
            options.memory.room_for(SQUARE_BYTES) as u64,
        );
        let (least_leg, most_squares) = match dense_fits {
            true => (USEFUL_LEG, room.min(area / AREA_PER_SQUARE)),
            false => (1, room),
        };
        let reach = (board.width().min(board.height()) / SIDE_PER_REACH).max(1);
        let is_sparse = area >= LEAST_AREA && pattern.tree().spread() <= most_squares;
        (is_sparse || !dense_fits).then_some(Self {
            board,
            images: Images::of(board, edges, pattern.rule()).filter(|_| reach >= least_leg),
            reach: 1 << reach.ilog2(),
            least_leg,
            most_squares,
        })
    }

    /// As [`Plane::advance`], for as long as the plane can stand in for the board.
    pub(crate) fn advance(
        self,
        plane: &mut Plane,
        left: &mut u64,
        observer: Observer<'_>,
    ) -> Result<Halt, Error> {
        let generations = *left;
        // Brent's cycle detection, since a settled pattern would otherwise go on by legs for ever.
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
            if *left > margin && leg.is_power_of_two() {
                snapshot = Some((Arc::clone(plane.tree()), *left));
            }

            let images = (self.images.filter(|_| margin < self.reach.min(*left)))
                .filter(|_| plane.tree().spread() <= self.most_squares);
            let length = match images {
                Some(_) => self.reach.min(*left),
                None if margin >= *left => *left,
                // A power of two suits HashLife.
                None if margin >= self.least_leg => 1 << margin.ilog2(),
                None => return Ok(Halt::NeedsBoard),
            };
            let (age, mut rest) = (generations - *left, length);
            let leg_observer = &mut |more| observer(age + more);
            let result = match images {
                Some(images) => self.advance_among(images, plane, &mut rest, leg_observer),
                None => plane.advance(&mut rest, leg_observer).map(|()| Halt::Done),
            };
            *left -= length - rest;
            match result {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                    return Ok(Halt::NeedsBoard);
                }
                Ok(Halt::Done)
                    if rest == 0 && *left > 0 && observer(age + length).is_continue() => {}
                halt => return halt,
            }
        }
        Ok(Halt::Done)
    }

    /// One leg with images. If it fails, or the cells outgrow the plane, nothing changes.
    fn advance_among(
        self,
        images: Images,
        plane: &mut Plane,
        left: &mut u64,
        observer: Observer<'_>,
    ) -> Result<Halt, Error> {
        let (before, mut rest) = (Arc::clone(plane.tree()), *left);
        plane.restart(images.add_to(&before, *left)?.into());
        // The engines forget all at a stop, so one before any progress could repeat for ever.
        let ran = plane.advance(&mut rest, &mut |age| match age {
            0 => ControlFlow::Continue(()),
            _ => observer(age),
        });
        let after = Arc::clone(plane.tree());
        plane.restart(before);
        ran?;
        // With its images a pattern is at most nine times as large, and it may grow a little.
        if after.spread() > 16 * self.most_squares {
            return Ok(Halt::NeedsBoard);
        }
        plane.restart(images.drop_from(&after)?.into());
        *left = rest;
        Ok(Halt::Done)
    }
}
