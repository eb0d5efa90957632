#![doc = include_str!("../README.md")]

mod analysis;
mod assignment;
mod bits;
mod board;
mod engine;
mod error;
mod format;
mod geometry;
mod options;
mod pattern;
mod picture;
mod rule;
mod soup;
mod topology;
mod tree;
mod universe;

pub use analysis::{Analysis, Analyzer, Fate};
pub use assignment::Assignment;
pub use board::Board;
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use geometry::{Bounds, Point};
pub use grid_core::{Coord, Grid, Location, ReadError, ReadErrorKind, Size};
pub use options::{Engine, Options};
pub use pattern::Pattern;
#[cfg(feature = "gif")]
pub use picture::Gif;
pub use picture::Svg;
pub use rule::Rule;
pub use soup::Soup;
pub use topology::{Edges, Topology};
pub use universe::Universe;
