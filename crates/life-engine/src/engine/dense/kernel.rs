//! One generation of consecutive rows.

use fearless_simd::{prelude::*, u64x4};

use super::layout::{Layout, Vector};
use crate::Edges;
use crate::engine::circuit::{Circuit, Sum};

/// Fills `next` from `rows`, which has one more row at each end.
#[inline(always)]
pub(super) fn step_rows<S: Simd>(
    simd: S,
    circuit: &impl Circuit,
    layout: &Layout,
    rows: &[Vector],
    next: &mut [Vector],
) {
    let on_board = &layout.on_board[..];
    let n = on_board.len();
    let wraps = u64::from(layout.edges == Edges::Wrap).wrapping_neg();
    let carries_up = u64x4::load_array(simd, [wraps, !0, !0, !0]);
    let carries_down = u64x4::load_array(simd, [!0, !0, !0, wraps]);

    for (y, next) in next.chunks_exact_mut(n).enumerate() {
        let rows = &rows[y * n..];
        let (above, cells, below) = (&rows[..n], &rows[n..][..n], &rows[2 * n..][..n]);
        let first = Column::new(simd, &above[0], &cells[0], &below[0]);
        let last = Column::new(simd, &above[n - 1], &cells[n - 1], &below[n - 1]);
        let mut left = Sum {
            ones: bit_up(last.all.ones, carries_up),
            twos: bit_up(last.all.twos, carries_up),
        };
        let past_end = Sum {
            ones: bit_down(first.all.ones, carries_down),
            twos: bit_down(first.all.twos, carries_down),
        };
        let mut here = first;
        for j in 1..n {
            let right = Column::new(simd, &above[j], &cells[j], &below[j]);
            let live = circuit.next(here.cells, left, right.all, here.pair);
            (live & load(simd, &on_board[j - 1])).store_array(&mut next[j - 1].0);
            (left, here) = (here.all, right);
        }
        let live = circuit.next(here.cells, left, past_end, here.pair);
        (live & load(simd, &on_board[n - 1])).store_array(&mut next[n - 1].0);
    }
    layout.add_ghosts(next);
}

/// A vector of cells, and its sums with the vectors above and below it.
#[derive(Clone, Copy)]
struct Column<S: Simd> {
    cells: u64x4<S>,
    pair: Sum<u64x4<S>>,
    all: Sum<u64x4<S>>,
}

impl<S: Simd> Column<S> {
    #[inline(always)]
    fn new(simd: S, above: &Vector, cells: &Vector, below: &Vector) -> Self {
        let cells = load(simd, cells);
        let pair = Sum::of_pair(load(simd, above), load(simd, below));
        let all = pair.plus(cells);
        Self { cells, pair, all }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, vector: &Vector) -> u64x4<S> {
    u64x4::load_array_ref(simd, &vector.0)
}

/// Rotates all 256 bits up by one; a lane takes the bit from the one before if `carries` says so.
#[inline(always)]
fn bit_up<S: Simd>(bits: u64x4<S>, carries: u64x4<S>) -> u64x4<S> {
    (bits << 1) | ((bits.rotate_elements_right::<1>() >> 63) & carries)
}

#[inline(always)]
fn bit_down<S: Simd>(bits: u64x4<S>, carries: u64x4<S>) -> u64x4<S> {
    (bits >> 1) | ((bits.rotate_elements_left::<1>() << 63) & carries)
}
