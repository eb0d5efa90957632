//! Steps a [`Window`] under a rule that is looked up.
//!
//! A lookup of one row costs as much as Conway's adders do for eight. So it pays to compute
//! only the rows beside one that differs from two generations before. Any other row repeats too,
//! and one of the two buffers has it already.

use fearless_simd::{prelude::*, u32x8};

use super::window::{Window, WindowCircuit};
use crate::engine::circuit::{Lookup, RowLookup};

/// The rows from the top, and room for a pair that begins in the last.
type Rows = [u32; 35];

impl WindowCircuit for Lookup {
    /// This is slow beside a call, so it is not compiled into each kernel.
    #[inline(never)]
    fn step_by<S: Simd>(&self, window: Window<S>, generations: u32) -> Window<S> {
        let simd = window.0[0].simd;
        simd.vectorize(
            #[inline(always)]
            || step_by(simd, self, window, generations),
        )
    }

    #[inline(always)]
    fn step_both_by<S: Simd>(&self, windows: [Window<S>; 2], generations: u32) -> [Window<S>; 2] {
        [
            self.step_by(windows[0], generations),
            self.step_by(windows[1], generations),
        ]
    }
}

#[inline(always)]
fn step_by<S: Simd>(simd: S, lookup: &Lookup, window: Window<S>, generations: u32) -> Window<S> {
    let first = in_order(window);
    let lookup = lookup.load(simd);
    let mut even: Rows = [0; _];
    let mut odd: Rows = [0; _];
    // The plane has no B0, so empty rows stand for the two generations before the first.
    let mut changed = 0;
    for at in 0..4 {
        first[at].store_slice(&mut even[8 * at..][..8]);
        changed |= (!first[at].simd_eq(0).to_bitmask() as u32 & 0xff) << (8 * at);
    }
    let mut now = &mut even;
    let mut next = &mut odd;
    for generation in 1..generations {
        changed = step(&lookup, now, next, changed, generation);
        std::mem::swap(&mut now, &mut next);
    }
    // This copy is shorter, since its changes are not needed.
    step(&lookup, now, next, changed, generations);
    from_order(simd, next)
}

/// Computes the rows beside those that have `changed`, and gives those that change now.
#[inline(always)]
fn step<S: Simd>(
    lookup: &RowLookup<S>,
    now: &Rows,
    next: &mut Rows,
    changed: u32,
    generation: u32,
) -> u32 {
    // The rows, and also the columns, that the window still decides.
    let known = (u32::MAX << generation) & (u32::MAX >> generation);
    let mut due = (changed << 1 | changed | changed >> 1) & known;
    let mut changed = 0;
    while due != 0 {
        let above = (due >> 1).trailing_zeros() as usize % 32;
        let y = above + 1;
        due &= !(0b110 << above);
        let rows = lookup.next(now[above..].first_chunk().expect("there are spare rows"));
        // The second generation may skip the rows that the first left as they were.
        let earlier = if generation == 1 { now } else { &*next };
        let upper = (rows[0] ^ earlier[y]) & known != 0;
        let lower = (rows[1] ^ earlier[y + 1]) & known != 0;
        changed |= (2 * u32::from(upper) + 4 * u32::from(lower)) << above;
        next[y] = rows[0];
        next[y + 1] = rows[1];
    }
    changed
}

/// The rows from the top.
#[inline(always)]
fn in_order<S: Simd>(Window([a, b, c, d]): Window<S>) -> [u32x8<S>; 4] {
    let (upper_even, lower_even) = a.interleave(c);
    let (upper_odd, lower_odd) = b.interleave(d);
    let (first, second) = upper_even.interleave(upper_odd);
    let (third, fourth) = lower_even.interleave(lower_odd);
    [first, second, third, fourth]
}

#[inline(always)]
fn from_order<S: Simd>(simd: S, rows: &Rows) -> Window<S> {
    let first = u32x8::from_slice(simd, &rows[..8]);
    let second = u32x8::from_slice(simd, &rows[8..16]);
    let third = u32x8::from_slice(simd, &rows[16..24]);
    let fourth = u32x8::from_slice(simd, &rows[24..32]);
    let (upper_even, upper_odd) = first.deinterleave(second);
    let (lower_even, lower_odd) = third.deinterleave(fourth);
    let (a, c) = upper_even.deinterleave(lower_even);
    let (b, d) = upper_odd.deinterleave(lower_odd);
    Window([a, b, c, d])
}
