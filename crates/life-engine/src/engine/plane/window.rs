//! 32x32 cells that stay in four registers for several generations: the kernel of both engines of
//! the unbounded plane.
//!
//! Lane `j` of vector `k` is row `4j + k`, with column `x` in bit `x`. The rows above and below a
//! vector are then the vectors before and after it, and only the first and last need a rotation.
//! Nothing is known beyond the window, so each generation invalidates one more cell on every side.

use fearless_simd::{prelude::*, u16x8, u32x4, u32x8};

use crate::engine::circuit::{Circuit, Conway, Totalistic, Triple};
use crate::tree::Leaf;

#[derive(Clone, Copy)]
pub(super) struct Window<S: Simd>(pub(super) [u32x8<S>; 4]);

/// A circuit that can take a [`Window`] through several generations.
pub(super) trait WindowCircuit: Circuit + Sized {
    #[inline(always)]
    fn step_by<S: Simd>(&self, mut window: Window<S>, generations: u32) -> Window<S> {
        for _ in 0..generations {
            window = window.step(self);
        }
        window
    }

    /// Interleaves two windows, so that each fills the latency of the other's rotations.
    #[inline(always)]
    fn step_both_by<S: Simd>(&self, windows: [Window<S>; 2], generations: u32) -> [Window<S>; 2] {
        let [mut first, mut second] = windows;
        for _ in 0..generations {
            first = first.step(self);
            second = second.step(self);
        }
        [first, second]
    }
}

impl WindowCircuit for Conway {}
impl WindowCircuit for Totalistic {}

impl<S: Simd> Window<S> {
    #[inline(always)]
    pub(super) fn of_leaves(simd: S, [nw, ne, sw, se]: [&Leaf; 4]) -> Self {
        let top = side_by_side(simd, nw, ne);
        let bottom = side_by_side(simd, sw, se);
        Self([
            top[0].combine(bottom[0]),
            top[1].combine(bottom[1]),
            top[2].combine(bottom[2]),
            top[3].combine(bottom[3]),
        ])
    }

    #[inline(always)]
    fn step(self, circuit: &impl Circuit) -> Self {
        let a = Triple::of_rows(self.0[0]);
        let b = Triple::of_rows(self.0[1]);
        let c = Triple::of_rows(self.0[2]);
        let d = Triple::of_rows(self.0[3]);
        let above = d.moved(u32x8::rotate_elements_right::<1>);
        let below = a.moved(u32x8::rotate_elements_left::<1>);
        let upper = circuit.next_rows([above, a, b, c]);
        let lower = circuit.next_rows([b, c, d, below]);
        Self([upper[0], upper[1], lower[0], lower[1]])
    }

    /// The 16x16 cells in the middle.
    #[inline(always)]
    pub(super) fn middle(self) -> Leaf {
        let [a, b, c, d] = self.0;
        let mut leaf = Leaf::default();
        middle_rows(a)
            .narrow(middle_rows(b))
            .store_slice(&mut leaf.0[..8]);
        middle_rows(c)
            .narrow(middle_rows(d))
            .store_slice(&mut leaf.0[8..]);
        leaf
    }
}

/// Half of each vector of a window.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &Leaf, east: &Leaf) -> [u32x4<S>; 4] {
    let (a, b) =
        u16x8::from_slice(simd, &west.0[..8]).interleave(u16x8::from_slice(simd, &east.0[..8]));
    let (c, d) =
        u16x8::from_slice(simd, &west.0[8..]).interleave(u16x8::from_slice(simd, &east.0[8..]));
    [a.bitcast(), b.bitcast(), c.bitcast(), d.bitcast()]
}

#[inline(always)]
fn middle_rows<S: Simd>(rows: u32x8<S>) -> u32x4<S> {
    let (top, bottom) = rows.split();
    top.slide::<2>(bottom) >> 8
}
