//! One generation of consecutive rows.

use fearless_simd::{prelude::*, u64x4};

use super::layout::{RowLayout, VECTOR_BITS, Vector};
use crate::Edges;
use crate::engine::circuit::{Circuit, Triple};
use crate::engine::dispatch::FEW_COPIES;

/// Fills `next` from `rows`, which has one more row at each end.
#[inline(always)]
pub(super) fn step_rows<S: Simd>(
    simd: S,
    circuit: &impl Circuit,
    layout: &RowLayout,
    rows: &[Vector],
    next: &mut [Vector],
) {
    let on_board = &layout.on_board[..];
    let n = layout.vectors();
    let wraps = layout.edges == Edges::Wrap;
    // With constants in place of the masks, the compiler leaves out their work.
    if !FEW_COPIES && wraps && layout.size.width().is_multiple_of(VECTOR_BITS) {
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

impl<S: Simd, C: Circuit> Kernel<'_, S, C> {
    #[inline(always)]
    fn step_rows(&self, n: usize, rows: &[Vector], next: &mut [Vector]) {
        let mut rows = rows.chunks_exact(n);
        let Some(mut above) = rows.next() else { return };
        let Some(mut cells) = rows.next() else { return };
        for (next, below) in next.chunks_exact_mut(n).zip(rows) {
            self.step_row([&above[..n], &cells[..n], below], next);
            above = cells;
            cells = below;
        }
    }

    #[inline(always)]
    fn step_row(&self, rows: [&[Vector]; 3], next: &mut [Vector]) {
        let n = next.len();
        let first = self.column(rows, 0);
        let last = self.column(rows, n - 1);
        let before_start = last.moved(
            #[inline(always)]
            |bits| self.bit_up(bits),
        );
        let past_end = first.moved(
            #[inline(always)]
            |bits| self.bit_down(bits),
        );
        let mut left = before_start;
        let mut here = first;
        // Slices of equal length leave the loop without bounds checks.
        let pairs = (n - 1) / 2;
        let [above, cells, below] = rows;
        let above = &above[1..].as_chunks::<2>().0[..pairs];
        let cells = &cells[1..].as_chunks::<2>().0[..pairs];
        let below = &below[1..].as_chunks::<2>().0[..pairs];
        let stored = &mut next.as_chunks_mut::<2>().0[..pairs];
        for k in 0..pairs {
            let rows = [&above[k][..], &cells[k], &below[k]];
            let second = self.column(rows, 0);
            let third = self.column(rows, 1);
            let pair = self.circuit.next_columns([left, here, second, third]);
            self.store(pair[0], &mut stored[k][0], 2 * k);
            self.store(pair[1], &mut stored[k][1], 2 * k + 1);
            left = second;
            here = third;
        }
        let j = 2 * pairs;
        if j + 1 < n {
            let pair = self.circuit.next_columns([left, here, last, past_end]);
            self.store(pair[0], &mut next[j], j);
            self.store(pair[1], &mut next[j + 1], j + 1);
        } else {
            let [live, _] = self.circuit.next_columns([left, last, past_end, past_end]);
            self.store(live, &mut next[j], j);
        }
    }

    #[inline(always)]
    fn column(&self, [above, cells, below]: [&[Vector]; 3], j: usize) -> Triple<u64x4<S>> {
        Triple::new(
            self.load(&above[j]),
            self.load(&cells[j]),
            self.load(&below[j]),
        )
    }

    #[inline(always)]
    fn store(&self, mut live: u64x4<S>, next: &mut Vector, j: usize) {
        if let Some(on_board) = self.on_board {
            live &= self.load(&on_board[j]);
        }
        live.store_array(&mut next.0);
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
