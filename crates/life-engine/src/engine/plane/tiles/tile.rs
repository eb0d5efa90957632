//! One tile: the middle 24x24 cells of a [`Window`], which is enough for four generations.
//!
//! A tile is stored as its window, with the border dead. That border is the lowest and highest
//! four bits of each row, and the first and last lane of each vector.

use fearless_simd::{prelude::*, u8x32, u32x8, u64x4};

use crate::Bounds;
use crate::engine::plane::window::Window;
use crate::tree::Block;

pub(super) const SIDE: usize = 24;
pub(super) const BORDER: usize = 4;

const ROW: u32 = ((1 << SIDE) - 1) << BORDER;
const INSIDE: [u32; 8] = [0, ROW, ROW, ROW, ROW, ROW, ROW, 0];

/// Where a tile has changed: bit `4j + b` stands for byte `b` of lane `j`, in any of the vectors.
/// Bytes 0 and 3 and lanes 1 and 6 are just the cells that lie in the neighbours' windows.
pub(super) type Changes = u32;

/// The changes that each tile of a neighbourhood sees, in reading order.
pub(super) const SEEN_BY: [Changes; 9] = {
    let top = 0xf0;
    let bottom = 0xf00_0000;
    let left = 0x111_1110;
    let right = 0x888_8880;
    [
        top & left,
        top,
        top & right,
        left,
        !0,
        right,
        bottom & left,
        bottom,
        bottom & right,
    ]
};

/// A change of the cell (`x`, `y`) of a tile.
pub(super) fn change_at(x: usize, y: usize) -> Changes {
    1 << (4 * (y / 4 + 1) + (BORDER + x) / 8)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub(super) struct Tile([[u32; 8]; 4]);

impl Tile {
    fn row(&self, y: usize) -> u32 {
        self.0[y % 4][y / 4 + 1] >> BORDER
    }

    /// The 8x8 cells whose top left is at (8 `x`, 8 `y`).
    pub(super) fn block(&self, x: usize, y: usize) -> Block {
        std::array::from_fn(|row| (self.row(8 * y + row) >> (8 * x)) as u8)
    }

    pub(super) fn add_block(&mut self, x: usize, y: usize, block: Block) {
        for (y, bits) in (8 * y..).zip(block) {
            self.0[y % 4][y / 4 + 1] |= u32::from(bits) << (BORDER + 8 * x);
        }
    }

    pub(super) fn is_live(&self, x: usize, y: usize) -> bool {
        self.row(y) >> x & 1 == 1
    }

    pub(super) fn toggle(&mut self, x: usize, y: usize) {
        self.0[y % 4][y / 4 + 1] ^= 1 << (BORDER + x);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |all, row| all | row) == 0
    }

    pub(super) fn bounds(&self) -> Option<Bounds> {
        Bounds::around_bits((0..SIDE).map(|y| self.row(y)))
    }

    /// The changes that lead from an empty tile to this one.
    #[inline(always)]
    pub(super) fn as_changes<S: Simd>(&self, simd: S) -> Changes {
        let [a, b, c, d] = self.load(simd);
        changes(a | b | c | d)
    }

    /// Takes the middle of a window, and gives its changes from `old`.
    #[inline(always)]
    pub(super) fn store<S: Simd>(
        &mut self,
        simd: S,
        Window(new): Window<S>,
        old: &Self,
    ) -> Changes {
        let old = old.load(simd);
        let mut changed = u32x8::splat(simd, 0);
        for k in 0..4 {
            let rows = new[k] & u32x8::load_array(simd, INSIDE);
            rows.store_array(&mut self.0[k]);
            changed |= rows ^ old[k];
        }
        changes(changed)
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [u32x8<S>; 4] {
        [
            u32x8::load_array_ref(simd, &self.0[0]),
            u32x8::load_array_ref(simd, &self.0[1]),
            u32x8::load_array_ref(simd, &self.0[2]),
            u32x8::load_array_ref(simd, &self.0[3]),
        ]
    }
}

/// The live cells of all `tiles`.
#[inline(always)]
pub(super) fn population<S: Simd>(simd: S, tiles: &[Tile]) -> u64 {
    let mut sums = u64x4::splat(simd, 0);
    for tile in tiles {
        // A full adder leaves three vectors to count in place of four.
        let [a, b, c, d] = tile.load(simd);
        let ones: u64x4<S> = (a ^ b ^ c).bitcast();
        let twos: u64x4<S> = ((a & b) | (c & (a ^ b))).bitcast();
        let last: u64x4<S> = d.bitcast();
        sums += ones.count_ones() + (twos.count_ones() << 1) + last.count_ones();
    }
    sums[0] + sums[1] + sums[2] + sums[3]
}

/// The window of the middle one of the `tiles` at these indices.
#[inline(always)]
pub(super) fn window<S: Simd>(simd: S, tiles: &[Tile], indices: &[u32; 9]) -> Window<S> {
    let mut around = [&tiles[0]; 9];
    for at in 0..9 {
        around[at] = &tiles[indices[at] as usize];
    }
    Window([
        gather(simd, &around, 0),
        gather(simd, &around, 1),
        gather(simd, &around, 2),
        gather(simd, &around, 3),
    ])
}

/// Vector `k` of the middle tile's window.
#[inline(always)]
fn gather<S: Simd>(simd: S, around: &[&Tile; 9], k: usize) -> u32x8<S> {
    let west = stack(simd, around, 0, k) >> SIDE as u32;
    let east = stack(simd, around, 2, k) << SIDE as u32;
    west | stack(simd, around, 1, k) | east
}

/// Vector `k` of the tile in `column` of the middle row, with lanes from the tiles above and below.
#[inline(always)]
fn stack<S: Simd>(simd: S, around: &[&Tile; 9], column: usize, k: usize) -> u32x8<S> {
    let lanes = u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
    let above = u32x8::splat(simd, around[column].0[k][6]);
    let rows = u32x8::load_array_ref(simd, &around[3 + column].0[k]);
    let below = u32x8::splat(simd, around[6 + column].0[k][1]);
    lanes
        .simd_eq(0)
        .select(above, lanes.simd_eq(7).select(below, rows))
}

#[inline(always)]
fn changes<S: Simd>(cells: u32x8<S>) -> Changes {
    let bytes: u8x32<S> = cells.bitcast();
    !(bytes.simd_eq(0).to_bitmask() as Changes)
}
