//! A rule as a circuit: each bit of a vector is a cell, and all are counted at once.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{prelude::*, u32x8, u64x4};

use crate::Rule;

/// A vector of cells.
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// A vector of the same kind, with every bit as the bits of `mask` are.
    fn filled(self, mask: u64) -> Self;
}

impl<S: Simd> Bits for u64x4<S> {
    #[inline(always)]
    fn filled(self, mask: u64) -> Self {
        Self::splat(self.simd, mask)
    }
}

impl<S: Simd> Bits for u32x8<S> {
    #[inline(always)]
    fn filled(self, mask: u64) -> Self {
        Self::splat(self.simd, mask as u32)
    }
}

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

pub(super) trait Circuit {
    /// The next state of `cells`, whose eight neighbours are counted in three sums.
    fn next<B: Bits>(&self, cells: B, a: Sum<B>, b: Sum<B>, c: Sum<B>) -> B;

    /// The next state of a vector whose lanes are rows, given the rows above and below them. What
    /// lies beyond the ends of a lane counts as dead.
    #[inline(always)]
    fn next_rows<S: Simd, B: Bits + SimdInt<S>>(&self, above: B, cells: B, below: B) -> B {
        let pair = Sum::of_pair(above, below);
        let column = pair.plus(cells);
        let left = Sum {
            ones: column.ones << 1,
            twos: column.twos << 1,
        };
        let right = Sum {
            ones: column.ones >> 1,
            twos: column.twos >> 1,
        };
        self.next(cells, left, right, pair)
    }
}

/// B3/S23, in a third of the gates that [`AnyRule`] needs.
pub(super) struct Conway;

impl Circuit for Conway {
    #[inline(always)]
    fn next<B: Bits>(&self, cells: B, a: Sum<B>, b: Sum<B>, c: Sum<B>) -> B {
        let low = Sum::of_pair(a.ones, b.ones).plus(c.ones);
        // There are two or three neighbours when exactly one of the four twos is set: an odd number
        // of them, all within one of the two pairs.
        let odd = (a.twos ^ b.twos) ^ (c.twos ^ low.twos);
        let one_pair = (a.twos | b.twos) ^ (c.twos | low.twos);
        odd & one_pair & (low.ones | cells)
    }
}

/// A rule as an exclusive or of products of the cell and the four bits of its count.
#[derive(Clone, Debug)]
pub(super) struct AnyRule {
    /// For the product of the bits that are set in the index, whether it is a term by itself, and
    /// whether it is one when multiplied by the cell. Each is all ones or all zeros.
    terms: [[u64; 2]; 9],
}

impl AnyRule {
    fn new(rule: Rule) -> Self {
        let mut terms = [[0; 2]; 9];
        for (product, term) in terms.iter_mut().enumerate() {
            for count in (0..=product).filter(|count| count & product == *count) {
                let (born, survives) = (rule.is_born(count), rule.survives(count));
                term[0] ^= u64::from(born).wrapping_neg();
                term[1] ^= u64::from(born != survives).wrapping_neg();
            }
        }
        Self { terms }
    }

    /// The terms `first` and `first + 1`, but for the bits of the count above `ones`.
    #[inline(always)]
    fn two_terms<B: Bits>(&self, first: usize, cells: B, ones: B) -> B {
        self.term(first, cells) ^ (ones & self.term(first + 1, cells))
    }

    #[inline(always)]
    fn term<B: Bits>(&self, product: usize, cells: B) -> B {
        let [alone, with_cell] = self.terms[product];
        cells.filled(alone) ^ (cells & cells.filled(with_cell))
    }
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn next<B: Bits>(&self, cells: B, a: Sum<B>, b: Sum<B>, c: Sum<B>) -> B {
        let low = Sum::of_pair(a.ones, b.ones).plus(c.ones);
        let high = Sum::of_pair(a.twos, b.twos).plus(c.twos);
        let middle = Sum::of_pair(low.twos, high.ones);
        let top = Sum::of_pair(middle.twos, high.twos);
        let (ones, twos, fours, eights) = (low.ones, middle.ones, top.ones, top.twos);

        let under_four = self.two_terms(0, cells, ones) ^ (twos & self.two_terms(2, cells, ones));
        let from_four = self.two_terms(4, cells, ones) ^ (twos & self.two_terms(6, cells, ones));
        under_four ^ (fours & from_four) ^ (eights & self.term(8, cells))
    }
}

/// A rule, and the instructions to run it with.
#[derive(Clone, Debug)]
pub(crate) struct Machine {
    pub(super) level: fearless_simd::Level,
    /// Absent for Conway's rule.
    pub(super) other_rule: Option<Box<AnyRule>>,
}

impl Machine {
    pub(crate) fn new(rule: Rule) -> Self {
        Self {
            level: fearless_simd::Level::new(),
            other_rule: (rule != Rule::LIFE).then(|| Box::new(AnyRule::new(rule))),
        }
    }
}

/// Runs `$body` in the copy of it that was compiled for a [`Machine`].
macro_rules! on_machine {
    ($machine:expr, |$simd:ident, $circuit:ident| $body:expr) => {
        match $machine.other_rule.as_deref() {
            None => {
                let $circuit = &$crate::engine::circuit::Conway;
                fearless_simd::dispatch!($machine.level, $simd => $body)
            }
            Some($circuit) => fearless_simd::dispatch!($machine.level, $simd => $body),
        }
    };
}
pub(super) use on_machine;
