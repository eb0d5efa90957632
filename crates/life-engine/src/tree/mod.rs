//! Cells of the plane as a quadtree in which equal squares are held once.
//!
//! A square of height 0 is a [`Leaf`], and one of height h is four of height h - 1. Each height
//! numbers its own squares, and 0 is always the empty one.

mod builder;
mod interner;
mod leaf;
mod scan;
mod store;

pub(crate) use builder::Builder;
pub(crate) use interner::Node;
pub(crate) use leaf::{Block, Leaf};
pub(crate) use store::{Root, Store, middle};

use crate::{Bounds, Error, Point};

pub(crate) type Id = u32;

/// The four quarters of a square, in reading order.
pub(crate) type Quad = [Id; 4];

pub(crate) const EMPTY: Id = 0;

/// The height of the square that holds all cells within reach.
pub(crate) const MAX_HEIGHT: usize = 59;

pub(crate) fn side(height: usize) -> i128 {
    (Leaf::SIDE as i128) << height
}

/// A finished tree, centred on the origin. Trees of equal cells are equal.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Quadtree {
    leaves: Vec<Leaf>,
    /// By height; that of height 0 is unused. The last square of all is the root.
    quads: Vec<Vec<Quad>>,
    /// Those of the squares in `quads`.
    populations: Vec<Vec<u128>>,
    bounds: Option<Bounds>,
    spread: u64,
}

/// What is known of a square that is not empty. The box is measured from its top left.
#[derive(Clone, Copy)]
struct Summary {
    population: u128,
    spread: u64,
    bounds: Bounds,
}

impl Summary {
    #[inline]
    fn of_leaf(leaf: &Leaf) -> Option<Self> {
        Some(Self {
            bounds: leaf.bounds()?,
            population: leaf.population().into(),
            spread: 0,
        })
    }

    fn of_quarters(quarters: [Option<Self>; 4], half: i64) -> Option<Self> {
        let placed = (0..).zip(quarters).filter_map(|(at, quarter)| {
            let bounds = quarter?.bounds.moved((at % 2 * half, at / 2 * half));
            Some(Self { bounds, ..quarter? })
        });
        let whole = placed.reduce(|a, b| Self {
            population: a.population + b.population,
            spread: a.spread.saturating_add(b.spread),
            bounds: a.bounds.union(b.bounds),
        })?;
        let spread = whole.spread.max(1);
        Some(Self { spread, ..whole })
    }
}

impl Quadtree {
    fn new(leaves: Vec<Leaf>, quads: Vec<Vec<Quad>>) -> Self {
        let mut summaries: Vec<Option<Summary>> = Vec::new();
        let mut populations = vec![Vec::new()];
        for (height, level) in quads.iter().enumerate().skip(1) {
            let below = |id: Id| match height {
                1 => Summary::of_leaf(&leaves[id as usize]),
                _ => summaries[id as usize],
            };
            let half = side(height - 1) as i64;
            summaries = (level.iter())
                .map(|quad| Summary::of_quarters(quad.map(below), half))
                .collect();
            let counts = summaries
                .iter()
                .map(|all| all.map_or(0, |all| all.population));
            populations.push(counts.collect());
        }
        let whole = summaries.pop().flatten();
        let half = side(quads.len() - 2) as i64;
        Self {
            bounds: whole.map(|whole| whole.bounds.moved((-half, -half))),
            spread: whole.map_or(0, |whole| whole.spread),
            leaves,
            quads,
            populations,
        }
    }

    pub(crate) fn root(&self) -> Root {
        let height = self.quads.len() - 1;
        let id = self.quads[height].len() as Id - 1;
        Root { height, id }
    }

    /// The root's top left cell.
    fn corner(&self) -> Point {
        let half = side(self.root().height - 1) as i64;
        Point::new(-half, -half)
    }

    /// The distinct leaves.
    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// The distinct squares of a height from 1.
    pub(crate) fn quads(&self, height: usize) -> &[Quad] {
        &self.quads[height]
    }

    pub(crate) fn population(&self) -> u128 {
        self.populations[self.root().height][self.root().id as usize]
    }

    pub(crate) fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    /// How many squares of 32x32 have live cells, up to `u64::MAX`.
    pub(crate) fn spread(&self) -> u64 {
        self.spread
    }

    /// The cells moved right and down. The work follows the distinct squares, not the cells.
    pub(crate) fn translated(&self, way: (i64, i64)) -> Result<Self, Error> {
        let mut store = Store::default();
        let root = store.thaw(self);
        let moved = store.translate(root, way)?;
        Ok(store.freeze(moved))
    }
}

impl Default for Quadtree {
    fn default() -> Self {
        Store::default().freeze(Root::EMPTY)
    }
}
