//! One generation of consecutive rows.

use fearless_simd::{prelude::*, u64x4};

use super::layout::{Layout, VECTOR_BITS, Vector};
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
    let (on_board, n) = (&layout.on_board[..], layout.vectors());
    let wraps = layout.edges == Edges::Wrap;
    // With constants in place of the masks, the compiler leaves out their work.
    if wraps && layout.size.width().is_multiple_of(VECTOR_BITS) {
        let kernel = Kernel {
            simd,
            circuit,
            wraps: true,
            on_board: None,
        };
        kernel.step_rows(n, rows, next);
    } else {
        let kernel = Kernel {
            simd,
            circuit,
            wraps,
            on_board: Some(on_board),
        };
        kernel.step_rows(n, rows, next);
        layout.add_ghosts(next);
    }
}

struct Kernel<'a, S, C> {
    simd: S,
    circuit: &'a C,
    wraps: bool,
    /// Absent if every bit is a cell.
    on_board: Option<&'a [Vector]>,
}

/// A vector of cells, and its sums with the vectors above and below it.
#[derive(Clone, Copy)]
struct Column<S: Simd> {
    cells: u64x4<S>,
    pair: Sum<u64x4<S>>,
    all: Sum<u64x4<S>>,
}

impl<S: Simd, C: Circuit> Kernel<'_, S, C> {
    #[inline(always)]
    fn step_rows(&self, n: usize, rows: &[Vector], next: &mut [Vector]) {
        let mut rows = rows.chunks_exact(n);
        let (Some(mut above), Some(mut cells)) = (rows.next(), rows.next()) else {
            return;
        };
        for (next, below) in next.chunks_exact_mut(n).zip(rows) {
            self.step_row([&above[..n], &cells[..n], below], next);
            (above, cells) = (cells, below);
        }
    }

    #[inline(always)]
    fn step_row(&self, rows: [&[Vector]; 3], next: &mut [Vector]) {
        let n = next.len();
        let (first, last) = (self.column(rows, 0), self.column(rows, n - 1));
        let before_start = Sum {
            ones: self.bit_up(last.all.ones),
            twos: self.bit_up(last.all.twos),
        };
        let past_end = Sum {
            ones: self.bit_down(first.all.ones),
            twos: self.bit_down(first.all.twos),
        };
        // Two columns at a time, so that none has to move between registers.
        let (mut left, mut here, mut j) = (before_start, first, 0);
        while j + 2 < n {
            let second = self.column(rows, j + 1);
            self.store(left, here, second.all, next, j);
            let third = self.column(rows, j + 2);
            self.store(here.all, second, third.all, next, j + 1);
            (left, here, j) = (second.all, third, j + 2);
        }
        if j + 1 < n {
            self.store(left, here, last.all, next, j);
            left = here.all;
        }
        self.store(left, last, past_end, next, n - 1);
    }

    #[inline(always)]
    fn column(&self, [above, cells, below]: [&[Vector]; 3], j: usize) -> Column<S> {
        let cells = self.load(&cells[j]);
        let pair = Sum::of_pair(self.load(&above[j]), self.load(&below[j]));
        let all = pair.plus(cells);
        Column { cells, pair, all }
    }

    #[inline(always)]
    fn store(
        &self,
        left: Sum<u64x4<S>>,
        here: Column<S>,
        right: Sum<u64x4<S>>,
        next: &mut [Vector],
        j: usize,
    ) {
        let mut live = self.circuit.next(here.cells, left, right, here.pair);
        if let Some(on_board) = self.on_board {
            live &= self.load(&on_board[..next.len()][j]);
        }
        live.store_array(&mut next[j].0);
    }

    #[inline(always)]
    fn load(&self, vector: &Vector) -> u64x4<S> {
        u64x4::load_array_ref(self.simd, &vector.0)
    }

    /// Moves all 256 bits up by one. On a torus the last comes round.
    #[inline(always)]
    fn bit_up(&self, bits: u64x4<S>) -> u64x4<S> {
        let carries = self.load(&Vector([u64::from(self.wraps).wrapping_neg(), !0, !0, !0]));
        (bits << 1) | ((bits.rotate_elements_right::<1>() >> 63) & carries)
    }

    #[inline(always)]
    fn bit_down(&self, bits: u64x4<S>) -> u64x4<S> {
        let carries = self.load(&Vector([!0, !0, !0, u64::from(self.wraps).wrapping_neg()]));
        (bits >> 1) | ((bits.rotate_elements_left::<1>() << 63) & carries)
    }
}
