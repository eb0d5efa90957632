//! How cells are stored and stepped: [`Cells`] for a finite board, and [`Plane`] without edges.

mod circuit;
mod cycle;
mod dense;
mod fence;
mod finite;
mod hashlife;
mod images;
mod plane;
mod small;
mod stride;
#[cfg(test)]
mod tests;
mod tiles;
mod umpire;
pub(crate) mod window;

use std::ops::ControlFlow;

pub(crate) use circuit::Machine;
pub(crate) use cycle::{Course, Pace};
pub(crate) use fence::{Fence, Halt};
pub(crate) use finite::Cells;
pub(crate) use plane::Plane;

/// Is told every few milliseconds how many generations of a run have passed, and may stop it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;
