//! The rule as a circuit: each bit of a word is a cell, and all are counted at once.

use std::ops::{BitAnd, BitOr, BitXor};

/// A word or a vector of words.
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>> Bits for T {}

/// A count from 0 to 3 for each bit.
#[derive(Clone, Copy)]
pub(super) struct Sum<B> {
    pub(super) ones: B,
    pub(super) twos: B,
}

impl<B: Bits> Sum<B> {
    #[inline(always)]
    pub(super) fn of_pair(a: B, b: B) -> Self {
        Self {
            ones: a ^ b,
            twos: a & b,
        }
    }

    /// Adds a third bit to the sum of a pair.
    #[inline(always)]
    pub(super) fn plus(self, third: B) -> Self {
        Self {
            ones: self.ones ^ third,
            twos: self.twos | (self.ones & third),
        }
    }
}

/// The next state of `cells`, whose eight neighbours are counted in three sums.
#[inline(always)]
pub(super) fn conway<B: Bits>(cells: B, a: Sum<B>, b: Sum<B>, c: Sum<B>) -> B {
    let low = Sum::of_pair(a.ones, b.ones).plus(c.ones);
    // There are two or three neighbours when exactly one of the four twos is set: an odd number
    // of them, all within one of the two pairs.
    let odd = (a.twos ^ b.twos) ^ (c.twos ^ low.twos);
    let one_pair = (a.twos | b.twos) ^ (c.twos | low.twos);
    odd & one_pair & (low.ones | cells)
}
