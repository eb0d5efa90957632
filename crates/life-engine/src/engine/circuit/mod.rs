//! A rule as operations on vectors of cells.
//!
//! The vectors are bit-sliced: each bit is a cell, so one instruction serves 256 cells. See
//! <https://dotat.at/@/2008-09-04-faster-liar-life-in-a-register.html>.

mod lookup;
mod ternary;
mod totalistic;

use fearless_simd::{prelude::*, u8x32, u32x8, u64x4};

use ternary::{MAJORITY, PARITY, gate};

pub(super) use lookup::{Lookup, RowLookup};
pub(super) use totalistic::{Conway, Totalistic};

/// A vector of 256 cells.
pub(super) trait Bits<S: Simd>: SimdInt<S> {
    fn from_cell_bytes(bytes: u8x32<S>) -> Self;
    fn cell_bytes(self) -> u8x32<S>;
    /// A vector of the same kind, with every bit as the bits of `mask` are.
    fn filled(self, mask: u64) -> Self;
}

macro_rules! impl_bits {
    ($vector:ident, $lane:ty) => {
        impl<S: Simd> Bits<S> for $vector<S> {
            #[inline(always)]
            fn from_cell_bytes(bytes: u8x32<S>) -> Self {
                bytes.bitcast()
            }

            #[inline(always)]
            fn cell_bytes(self) -> u8x32<S> {
                self.bitcast()
            }

            #[inline(always)]
            fn filled(self, mask: u64) -> Self {
                Self::splat(self.simd, mask as $lane)
            }
        }
    };
}
impl_bits!(u64x4, u64);
impl_bits!(u32x8, u32);

/// A count from 0 to 3 for each bit.
#[derive(Clone, Copy)]
struct Sum<B> {
    ones: B,
    twos: B,
}

impl<B> Sum<B> {
    /// A half adder.
    #[inline(always)]
    fn of_pair<S: Simd>(a: B, b: B) -> Self
    where
        B: Bits<S>,
    {
        Self {
            ones: a ^ b,
            twos: a & b,
        }
    }

    /// A full adder in two gates, where there is ternary logic.
    #[inline(always)]
    fn of_three<S: Simd>(bits: [B; 3]) -> Option<Self>
    where
        B: Bits<S>,
    {
        Some(Self {
            ones: gate::<PARITY, S, B>(bits)?,
            twos: gate::<MAJORITY, S, B>(bits)?,
        })
    }

    /// Adds a third bit to the sum of a pair, which completes a full adder.
    #[inline(always)]
    fn plus<S: Simd>(self, third: B) -> Self
    where
        B: Bits<S>,
    {
        Self {
            ones: self.ones ^ third,
            twos: self.twos | (self.ones & third),
        }
    }
}

/// For each bit, three cells of a row or of a column, with their sums. Three triples make a
/// neighbourhood, and each triple serves three cells. The compiler drops what a circuit does not read.
#[derive(Clone, Copy)]
pub(super) struct Triple<B> {
    first: B,
    middle: B,
    last: B,
    /// Of `first` and `last`.
    ends: Sum<B>,
    all: Sum<B>,
}

impl<B> Triple<B> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(first: B, middle: B, last: B) -> Self
    where
        B: Bits<S>,
    {
        let ends = Sum::of_pair(first, last);
        Self {
            first,
            middle,
            last,
            ends,
            all: Sum::of_three([first, middle, last]).unwrap_or(ends.plus(middle)),
        }
    }

    /// For a vector whose lanes are rows, with column x in bit x. What lies beyond the ends of a
    /// lane counts as dead.
    #[inline(always)]
    pub(super) fn of_rows<S: Simd>(rows: B) -> Self
    where
        B: Bits<S>,
    {
        Self::new(rows << 1, rows, rows >> 1)
    }

    /// The same triples in other places, as the outer one of a neighbourhood. `shift` moves the
    /// bits of a vector.
    #[inline(always)]
    pub(super) fn moved(self, shift: impl Fn(B) -> B) -> Self {
        Self {
            first: shift(self.first),
            middle: shift(self.middle),
            last: shift(self.last),
            ends: self.ends,
            all: Sum {
                ones: shift(self.all.ones),
                twos: shift(self.all.twos),
            },
        }
    }
}

/// Computes two vectors at a time, since adjacent cells have two triples in common.
pub(super) trait Circuit {
    /// The next states of the middle cells of the two inner `columns`, which go from left to right
    /// and each from top to bottom.
    fn next_columns<S: Simd, B: Bits<S>>(&self, columns: [Triple<B>; 4]) -> [B; 2];

    /// The same for `rows` that go from top to bottom, and each from left to right.
    #[inline(always)]
    fn next_rows<S: Simd, B: Bits<S>>(&self, rows: [Triple<B>; 4]) -> [B; 2] {
        self.next_columns(rows)
    }
}
