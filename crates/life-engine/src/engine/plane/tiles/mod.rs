//! The unbounded plane as tiles, of which only those that see a change are computed.
//!
//! A round takes the plane through one to four generations. A tile whose window is as it was before
//! the last round sleeps through the next one of the same length, so still lifes and blinkers cost
//! nothing. A sleeping tile is the same in both buffers, which lets a round end by swapping them.

mod table;
mod tile;
mod wake;

use std::hash::BuildHasher;

use fearless_simd::{prelude::*, u8x32};
use rustc_hash::{FxBuildHasher, FxHashMap};

use tile::{Changes, SIDE, Tile};

use super::window::WindowCircuit;
use crate::engine::dispatch::{CompiledRule, with_circuit, with_simd};
use crate::options::Memory;
use crate::tree::{Block, Builder, Quadtree};
use crate::{Bounds, Error, Point, bits};

/// The generations in a full round.
pub(super) const ROUND: u64 = tile::BORDER as u64;
pub(in crate::engine) const CELLS_PER_TILE_ROUND: u64 = (SIDE * SIDE) as u64 * ROUND;

/// A tile's two buffers and its bookkeeping, and its cells on their way into a quadtree.
const TILE_BYTES: usize = 512 + 3 * Builder::LEAF_BYTES;
/// The tile that stands for every missing one. It is always empty.
const MISSING: u32 = 0;
const FLAGS_AT_ONCE: usize = 32;

/// A tile's top left cell, divided by the side.
type Place = (i64, i64);

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    now: Vec<Tile>,
    next: Vec<Tile>,
    /// Each tile's neighbourhood, in reading order.
    around: Vec<[u32; 9]>,
    places: Vec<Place>,
    index: FxHashMap<Place, u32>,
    /// 1 for each tile that the next round computes, padded to a multiple of [`FLAGS_AT_ONCE`].
    awake: Vec<u8>,
    /// The tiles that the last round computed, and how they changed.
    due: Vec<(u32, Changes)>,
    /// Tiles whose changes a missing neighbour would see.
    frontier: Vec<(u32, Changes)>,
    /// The generations in the last round.
    round: u32,
    /// The number of tiles at which the empty ones are next dropped.
    prune_at: usize,
    memory: Memory,
}

impl Tiles {
    /// About how many tiles `tree` needs. Full squares of 32x32 cover 16/9 of a tile each, and a lone
    /// object keeps about as many awake.
    pub(super) fn estimate_len(tree: &Quadtree) -> f64 {
        (tree.occupied_squares() as f64 + 1.0) * 16.0 / 9.0
    }

    pub(super) fn may_hold(tree: &Quadtree, memory: Memory) -> bool {
        tree.occupied_squares() < memory.room_for(TILE_BYTES) as u64
    }

    pub(super) fn new(tree: &Quadtree, memory: Memory) -> Result<Self, Error> {
        if !Self::may_hold(tree, memory) {
            return Err(memory.exceeded());
        }
        let mut tiles = Self {
            now: vec![Tile::default()],
            next: vec![Tile::default()],
            around: vec![[MISSING; 9]],
            places: vec![(0, 0)],
            index: FxHashMap::default(),
            awake: vec![0; FLAGS_AT_ONCE],
            due: Vec::new(),
            frontier: Vec::new(),
            round: 0,
            prune_at: 0,
            memory,
        };
        for (top, leaves) in tree.bands() {
            for (left, leaf) in leaves {
                for at in 0..4 {
                    tiles.add_block(
                        (left / 8 + at % 2, top / 8 + at / 2),
                        leaf.quarter(at as usize),
                    )?;
                }
            }
        }
        Ok(tiles)
    }

    fn add_block(&mut self, (x, y): Place, block: Block) -> Result<(), Error> {
        if block != Block::default() {
            let tile = self.tile_at((x.div_euclid(3), y.div_euclid(3)))?;
            let [x, y] = [x, y].map(|at| at.rem_euclid(3) as usize);
            self.now[tile as usize].add_block(x, y, block);
        }
        Ok(())
    }

    pub(super) fn tree(&self) -> Quadtree {
        let mut builder = Builder::unlimited();
        for (tile, &(x, y)) in self.live() {
            for at in 0..9 {
                let place = (3 * x + at % 3, 3 * y + at / 3);
                builder
                    .add_block(place, tile.block(at as usize % 3, at as usize / 3))
                    .expect("no tile is made out of range");
            }
        }
        builder.finish().expect("no tile is made out of range")
    }

    pub(super) fn len(&self) -> usize {
        self.now.len()
    }

    pub(super) fn population(&self, rule: &CompiledRule) -> u128 {
        with_simd!(rule.level, |simd| tile::population(simd, &self.now)).into()
    }

    pub(super) fn bounds(&self) -> Option<Bounds> {
        let side = SIDE as i64;
        let mut found: Option<Bounds> = None;
        // The newest tiles tend to be the outermost, and then the others need not be read.
        for (tile, &(x, y)) in self.now.iter().zip(&self.places).rev() {
            let first = Point::new(x * side, y * side);
            let square = Bounds::between(
                first,
                Point::new(first.x() + side - 1, first.y() + side - 1),
            );
            if !found.is_some_and(|found| found.holds(square)) && !tile.is_empty() {
                found = Bounds::around(found, tile.bounds().map(|cells| cells.moved(first.into())));
            }
        }
        found
    }

    /// A hash of the cells of each tile that the last round changed, among every `stride`th tile.
    /// The stride is a power of two.
    pub(super) fn hashes_of_changed(&self, stride: usize) -> impl Iterator<Item = u64> {
        self.due
            .iter()
            .filter(move |&&(index, changes)| changes != 0 && index as usize & (stride - 1) == 0)
            .map(|&(index, _)| FxBuildHasher.hash_one(self.now[index as usize]))
    }

    pub(super) fn is_live(&self, cell: Point) -> bool {
        let (place, x, y) = locate(cell);
        self.now[self.find(place) as usize].is_live(x, y)
    }

    /// Changes one cell, and wakes the tiles that see it. After an error the cells are as before.
    pub(super) fn toggle(&mut self, cell: Point) -> Result<(), Error> {
        let (place, x, y) = locate(cell);
        let index = self.tile_at(place)?;
        self.wake_or_add(index, tile::change_at(x, y))?;
        self.now[index as usize].toggle(x, y);
        Ok(())
    }

    fn live(&self) -> impl Iterator<Item = (&Tile, &Place)> {
        self.now
            .iter()
            .zip(&self.places)
            .filter(|(tile, _)| !tile.is_empty())
    }

    /// Advances by one to four `generations`, and returns how many tiles that computed. If none,
    /// further rounds of this length change nothing either. After an error the cells are as before.
    pub(super) fn step_by(
        &mut self,
        rule: &CompiledRule,
        generations: u32,
    ) -> Result<usize, Error> {
        if self.round != generations {
            self.round = generations;
            with_simd!(rule.level, |simd| self.change_all(simd));
            self.wake_changed(rule);
        }
        self.extend_frontier()?;
        if self.len() >= self.prune_at {
            self.prune();
        }
        with_circuit!(rule, |simd, circuit| self.compute(simd, circuit));
        self.wake_changed(rule);
        std::mem::swap(&mut self.now, &mut self.next);
        Ok(self.due.len())
    }

    /// Takes every live cell for a change.
    #[inline(always)]
    fn change_all<S: Simd>(&mut self, simd: S) {
        self.due.clear();
        for (index, tile) in (0..).zip(&self.now) {
            self.due.push((index, tile.as_changes(simd)));
        }
    }

    #[inline(always)]
    fn compute<S: Simd>(&mut self, simd: S, circuit: &impl WindowCircuit) {
        self.due.clear();
        let (chunks, _) = self.awake.as_chunks_mut::<FLAGS_AT_ONCE>();
        for (first, flags) in (0..).step_by(FLAGS_AT_ONCE).zip(chunks) {
            let set = u8x32::load_array_ref(simd, flags).simd_eq(1).to_bitmask();
            for at in bits::ones(set) {
                self.due.push((first + at as u32, 0));
            }
            *flags = [0; FLAGS_AT_ONCE];
        }
        let now = &self.now[..];
        let next = &mut self.next[..];
        // Tiles go in pairs, and the empty one makes up an odd number.
        let count = self.due.len();
        self.due.resize(count.next_multiple_of(2), (MISSING, 0));
        for [first, second] in self.due.as_chunks_mut().0 {
            let a = first.0 as usize;
            let b = second.0 as usize;
            let windows = [
                tile::window(simd, now, &self.around[a]),
                tile::window(simd, now, &self.around[b]),
            ];
            let windows = circuit.step_both_by(windows, self.round);
            first.1 = next[a].store(simd, windows[0], &now[a]);
            second.1 = next[b].store(simd, windows[1], &now[b]);
        }
        self.due.truncate(count);
    }
}

/// The tile of a cell, and the cell's column and row in it.
fn locate(cell: Point) -> (Place, usize, usize) {
    let side = SIDE as i64;
    let place = (cell.x().div_euclid(side), cell.y().div_euclid(side));
    let x = cell.x().rem_euclid(side) as usize;
    let y = cell.y().rem_euclid(side) as usize;
    (place, x, y)
}
