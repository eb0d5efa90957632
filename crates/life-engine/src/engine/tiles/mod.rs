//! The unbounded plane as tiles, of which only those that see a change are computed.
//!
//! A round takes the plane through one to four generations. A tile whose window is as it was before
//! the last round sleeps through the next one of the same length, so still lifes and blinkers cost
//! nothing. A sleeping tile is the same in both buffers, which lets a round end by swapping them.

mod tile;

use fearless_simd::{dispatch, prelude::*, u8x32};
use rustc_hash::FxHashMap;

use tile::{Changes, SEEN_BY, SIDE, Tile};

use super::circuit::{Circuit, Machine, on_machine};
use crate::options::Memory;
use crate::tree::{Block, Builder, Quadtree};
use crate::{Bounds, Error, Point, bits};

/// The generations in a full round.
pub(super) const ROUND: u64 = tile::BORDER as u64;

/// A tile's two buffers and its bookkeeping, and its cells on their way into a quadtree.
const TILE_BYTES: usize = 512 + 3 * Builder::LEAF_BYTES;
/// The tile that stands for every missing one. It is always empty.
const VOID: u32 = 0;
const FLAGS_AT_ONCE: usize = 32;
const LEAST_GROWTH: usize = 256;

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
    /// The tiles that the last round computed.
    due: Vec<u32>,
    /// Tiles whose changes a missing neighbour would see.
    spreading: Vec<(u32, Changes)>,
    /// The generations in the last round.
    round: u32,
    /// The number of tiles at which the empty ones are next dropped.
    sweep_at: usize,
    memory: Memory,
}

impl Tiles {
    /// About how many tiles `tree` needs. Full squares of 32x32 cover 16/9 of a tile each, and a lone
    /// object keeps about as many awake.
    pub(super) fn estimate_len(tree: &Quadtree) -> f64 {
        (tree.spread() as f64 + 1.0) * 16.0 / 9.0
    }

    pub(super) fn may_hold(tree: &Quadtree, memory: Memory) -> bool {
        tree.spread() < memory.room_for(TILE_BYTES) as u64
    }

    pub(super) fn new(tree: &Quadtree, memory: Memory) -> Result<Self, Error> {
        if !Self::may_hold(tree, memory) {
            return Err(memory.exceeded());
        }
        let mut tiles = Self {
            now: vec![Tile::default()],
            next: vec![Tile::default()],
            around: vec![[VOID; 9]],
            places: vec![(0, 0)],
            index: FxHashMap::default(),
            awake: vec![0; FLAGS_AT_ONCE],
            due: Vec::new(),
            spreading: Vec::new(),
            round: 0,
            sweep_at: 0,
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
                (builder.add_block(place, tile.block(at as usize % 3, at as usize / 3)))
                    .expect("no tile is made out of reach");
            }
        }
        builder.finish().expect("no tile is made out of reach")
    }

    pub(super) fn len(&self) -> usize {
        self.now.len()
    }

    pub(super) fn population(&self) -> u128 {
        self.live()
            .map(|(tile, _)| u128::from(tile.population()))
            .sum()
    }

    pub(super) fn bounds(&self) -> Option<Bounds> {
        let side = SIDE as i64;
        self.live()
            .filter_map(|(tile, &(x, y))| Some(tile.bounds()?.moved((x * side, y * side))))
            .reduce(Bounds::union)
    }

    fn live(&self) -> impl Iterator<Item = (&Tile, &Place)> {
        (self.now.iter().zip(&self.places)).filter(|(tile, _)| !tile.is_empty())
    }

    /// Goes on by one to four `generations`, and returns how many tiles that computed. If none,
    /// further rounds of this length change nothing either. After an error the cells are as before.
    pub(super) fn step_by(&mut self, machine: &Machine, generations: u32) -> Result<usize, Error> {
        if self.round != generations {
            self.round = generations;
            dispatch!(machine.level, simd => self.wake_all(simd));
        }
        self.spread()?;
        if self.len() >= self.sweep_at {
            self.sweep();
        }
        on_machine!(machine, |simd, circuit| self.compute(simd, circuit));
        std::mem::swap(&mut self.now, &mut self.next);
        Ok(self.due.len())
    }

    #[inline(always)]
    fn wake_all<S: Simd>(&mut self, simd: S) {
        for (index, (tile, around)) in (0..).zip(self.now.iter().zip(&self.around)) {
            let changes = tile.as_changes(simd);
            if wake(&mut self.awake, around, changes) {
                self.spreading.push((index, changes));
            }
        }
    }

    #[inline(always)]
    fn compute<S: Simd>(&mut self, simd: S, circuit: &impl Circuit) {
        self.due.clear();
        let (chunks, _) = self.awake.as_chunks_mut::<FLAGS_AT_ONCE>();
        for (first, flags) in (0..).step_by(FLAGS_AT_ONCE).zip(chunks) {
            let set = u8x32::load_array_ref(simd, flags).simd_eq(1).to_bitmask();
            for at in bits::ones(set) {
                self.due.push(first + at as u32);
            }
            *flags = [0; FLAGS_AT_ONCE];
        }
        let (now, next, awake) = (&self.now[..], &mut self.next[..], &mut self.awake[..]);
        for &index in &self.due {
            let around = &self.around[index as usize];
            let mut tiles = [&now[0]; 9];
            for at in 0..9 {
                tiles[at] = &now[around[at] as usize];
            }
            let changes = next[index as usize].follow(simd, circuit, &tiles, self.round);
            if wake(awake, around, changes) {
                self.spreading.push((index, changes));
            }
        }
    }

    /// Makes and wakes the missing tiles that would see a change.
    fn spread(&mut self) -> Result<(), Error> {
        while let Some(&(index, changes)) = self.spreading.last() {
            let place = self.places[index as usize];
            for at in (0..9).filter(|&at| changes & SEEN_BY[at] != 0) {
                if self.around[index as usize][at] == VOID {
                    let neighbour = self.tile_at(beside(place, at))?;
                    self.awake[neighbour as usize] = 1;
                } else {
                    self.awake[self.around[index as usize][at] as usize] = 1;
                }
            }
            self.spreading.pop();
        }
        Ok(())
    }

    fn tile_at(&mut self, place: Place) -> Result<u32, Error> {
        if let Some(&index) = self.index.get(&place) {
            return Ok(index);
        }
        let side = SIDE as i64;
        let corner = |at: i64| Point::new(place.0 * side + at, place.1 * side + at);
        if !corner(0).is_within_reach() || !corner(side - 1).is_within_reach() {
            return Err(Error::COORDINATE_OVERFLOW);
        }
        if self.len() >= self.memory.room_for(TILE_BYTES) {
            return Err(self.memory.exceeded());
        }
        let index = self.len() as u32;
        self.index.insert(place, index);
        let around: [u32; 9] =
            std::array::from_fn(|at| *self.index.get(&beside(place, at)).unwrap_or(&VOID));
        self.around.push(around);
        for at in (0..9).filter(|&at| around[at] != VOID) {
            self.around[around[at] as usize][8 - at] = index;
        }
        self.now.push(Tile::default());
        self.next.push(Tile::default());
        self.places.push(place);
        self.awake
            .resize(self.len().next_multiple_of(FLAGS_AT_ONCE), 0);
        Ok(index)
    }

    /// Drops the tiles that are empty and asleep, such as those that a glider has left behind.
    fn sweep(&mut self) {
        let mut new_indices = vec![VOID; self.len()];
        let mut kept = 1;
        for (old, new_index) in new_indices.iter_mut().enumerate().skip(1) {
            let is_awake = std::mem::take(&mut self.awake[old]);
            if is_awake == 1 || !self.now[old].is_empty() {
                (self.now[kept], self.next[kept]) = (self.now[old], self.next[old]);
                (self.around[kept], self.places[kept]) = (self.around[old], self.places[old]);
                self.awake[kept] = is_awake;
                *new_index = kept as u32;
                kept += 1;
            }
        }
        self.now.truncate(kept);
        self.next.truncate(kept);
        self.around.truncate(kept);
        self.places.truncate(kept);
        self.awake.truncate(kept.next_multiple_of(FLAGS_AT_ONCE));
        for index in self.around.as_flattened_mut() {
            *index = new_indices[*index as usize];
        }
        self.index.retain(|_, index| {
            *index = new_indices[*index as usize];
            *index != VOID
        });
        let room = self.memory.room_for(TILE_BYTES).saturating_sub(kept);
        self.sweep_at = kept + (kept / 2 + LEAST_GROWTH).min(room / 2 + kept / 32 + 1);
    }
}

/// Wakes the tiles that see `changes`, without a branch, and tells whether one of them is missing.
#[inline(always)]
fn wake(awake: &mut [u8], around: &[u32; 9], changes: Changes) -> bool {
    for at in 0..9 {
        awake[around[at] as usize] |= u8::from(changes & SEEN_BY[at] != 0);
    }
    std::mem::take(&mut awake[VOID as usize]) == 1
}

fn beside((x, y): Place, at: usize) -> Place {
    (x + at as i64 % 3 - 1, y + at as i64 / 3 - 1)
}
