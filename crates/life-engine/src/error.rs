//! What can go wrong in setting up or running a pattern.

use crate::{Board, Bounds, Coord, Engine, Rule, Size};

/// A request that was refused, or a run that could not go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board cannot have this size.
    #[error(
        "expected a width and height from 1 to {}, found {size}",
        Board::MAX_SIDE
    )]
    #[non_exhaustive]
    BadSize {
        /// The size asked for.
        size: Size,
    },
    /// A soup's density is not from 0 to 1.
    #[error("expected a density from 0 to 1")]
    BadDensity,
    /// The cell is not on the board.
    #[error("the cell {cell} is off the {size} board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell asked for.
        cell: Coord,
        /// The board's size.
        size: Size,
    },
    /// Some of a pattern's cells would be off its board.
    #[error("the cells do not fit on the {size} board: they cover {bounds}")]
    #[non_exhaustive]
    DoesNotFit {
        /// The box around the live cells, with the board's top left at (0, 0).
        bounds: Bounds,
        /// The board's size.
        size: Size,
    },
    /// The rule has B0, which on the unbounded plane gives birth to infinitely many cells.
    #[error("the rule {rule} needs a finite board, since B0 would fill the unbounded plane")]
    #[non_exhaustive]
    NeedsBoard {
        /// The rule.
        rule: Rule,
    },
    /// The engine asked for does not run this topology.
    #[error("{}", mismatch(*.engine))]
    #[non_exhaustive]
    WrongEngine {
        /// The engine.
        engine: Engine,
    },
    /// Going on would take more memory than [is allowed](crate::Options::max_memory).
    #[error("the pattern needs more memory than the limit of {}", in_units(*.limit))]
    #[non_exhaustive]
    OutOfMemory {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The generation would pass `u64::MAX`.
    #[error("the generation would pass the limit of 2^64 - 1")]
    GenerationOverflow,
    /// A cell would lie 2<sup>62</sup> or more from the origin.
    #[error("a coordinate would pass the limit of 2^62")]
    CoordinateOverflow,
}

fn mismatch(engine: Engine) -> &'static str {
    match engine {
        Engine::Tiles => "the tiles engine runs the unbounded plane, and this is a finite board",
        Engine::HashLife => "HashLife runs the unbounded plane, and this is a finite board",
        _ => "the dense engine runs finite boards, and this pattern is unbounded",
    }
}

fn in_units(bytes: u64) -> String {
    let units = [("GiB", 30), ("MiB", 20), ("KiB", 10)];
    match units.iter().find(|(_, shift)| bytes >> shift > 0) {
        Some((unit, shift)) => {
            let tenths = (bytes as f64 * 10.0 / f64::from(1 << shift)).round();
            format!("{} {unit}", tenths / 10.0)
        }
        None => format!("{bytes} bytes"),
    }
}
