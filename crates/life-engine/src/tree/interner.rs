//! Gives each distinct square one 32-bit number.
//!
//! Items lie in a vector in the order of their making, so those in use together share cache lines.
//! A table with linear probing finds them. It has at least twice as many slots as there are items,
//! so an id needs only the low bits of a slot; the others hold more of the hash, and a probe reads
//! an item only when it is almost surely the right one.

use std::ops::{Index, IndexMut};

use super::{EMPTY, Id, Leaf, Quad};

const FIRST_SLOTS: usize = 64;
const VACANT: u32 = 0;

/// What an [`Interner`] holds. The default item is the empty square.
pub(crate) trait Item: Copy + Default {
    type Key: Copy + PartialEq + Default;

    fn new(key: Self::Key) -> Self;
    fn key(&self) -> &Self::Key;
    fn hash(key: &Self::Key) -> u64;
}

#[derive(Clone, Debug)]
pub(crate) struct Interner<T> {
    items: Vec<T>,
    slots: Vec<u32>,
}

impl<T: Item> Default for Interner<T> {
    fn default() -> Self {
        Self {
            items: vec![T::default()],
            slots: vec![VACANT; FIRST_SLOTS],
        }
    }
}

impl<T: Item> Interner<T> {
    /// At most: just after the table has doubled, an item has four slots.
    pub(crate) fn bytes(&self) -> usize {
        self.len() * (size_of::<T>() + 4 * size_of::<u32>())
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub(crate) fn intern(&mut self, key: T::Key) -> Id {
        self.intern_hashed(key, T::hash(&key))
    }

    /// Interns several keys, so that their cache misses overlap.
    #[inline(always)]
    pub(crate) fn intern_all<const N: usize>(&mut self, keys: [T::Key; N]) -> [Id; N] {
        let mask = self.slots.len() - 1;
        let (mut hashes, mut ids) = ([0; N], [EMPTY; N]);
        for at in 0..N {
            hashes[at] = T::hash(&keys[at]);
            std::hint::black_box(self.slots[hashes[at] as usize & mask]);
        }
        for at in 0..N {
            ids[at] = self.intern_hashed(keys[at], hashes[at]);
        }
        ids
    }

    #[inline(always)]
    fn intern_hashed(&mut self, key: T::Key, hash: u64) -> Id {
        if key == T::Key::default() {
            return EMPTY;
        }
        let mask = self.slots.len() - 1;
        let tag = tag_of(hash, mask);
        let mut at = hash as usize & mask;
        while self.slots[at] != VACANT {
            let id = self.slots[at] ^ tag;
            if (self.items.get(id as usize)).is_some_and(|item| *item.key() == key) {
                return id;
            }
            at = (at + 1) & mask;
        }
        let id = self.items.len() as Id;
        self.slots[at] = tag | id;
        self.items.push(T::new(key));
        if self.items.len() > mask / 2 {
            self.grow();
        }
        id
    }

    #[cold]
    fn grow(&mut self) {
        let mask = 2 * self.slots.len() - 1;
        // The old table goes first, so that the two are never in memory together.
        self.slots = Vec::new();
        self.slots = vec![VACANT; mask + 1];
        for (id, item) in (0..).zip(&self.items).skip(1) {
            let hash = T::hash(item.key());
            let mut at = hash as usize & mask;
            while self.slots[at] != VACANT {
                at = (at + 1) & mask;
            }
            self.slots[at] = tag_of(hash, mask) | id;
        }
    }
}

#[inline(always)]
fn tag_of(hash: u64, mask: usize) -> u32 {
    (hash >> 32) as u32 & !(mask as u32)
}

impl<T> Index<Id> for Interner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.items[id as usize]
    }
}

impl<T> IndexMut<Id> for Interner<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.items[id as usize]
    }
}

/// A square of four smaller ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub(crate) quad: Quad,
    /// HashLife's memory of what becomes of the middle, or [`Node::UNKNOWN`].
    pub(crate) future: Id,
}

impl Node {
    pub(crate) const UNKNOWN: Id = Id::MAX;
}

impl Item for Node {
    type Key = Quad;

    #[inline(always)]
    fn new(quad: Quad) -> Self {
        let future = Self::UNKNOWN;
        Self { quad, future }
    }

    #[inline(always)]
    fn key(&self) -> &Quad {
        &self.quad
    }

    #[inline(always)]
    fn hash(quad: &Quad) -> u64 {
        let pair = |at: usize| u64::from(quad[at]) | u64::from(quad[at + 1]) << 32;
        mix(pair(0) ^ SALTS[0], pair(2) ^ SALTS[1])
    }
}

impl Item for Leaf {
    type Key = Self;

    #[inline(always)]
    fn new(leaf: Self) -> Self {
        leaf
    }

    #[inline(always)]
    fn key(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn hash(leaf: &Self) -> u64 {
        let [a, b, c, d] = leaf.words();
        let halves = (
            mix(a ^ SALTS[0], b ^ SALTS[1]),
            mix(c ^ SALTS[2], d ^ SALTS[3]),
        );
        mix(halves.0, halves.1)
    }
}

/// Digits of pi, which make both factors of a product dense.
const SALTS: [u64; 4] = [
    0x243f_6a88_85a3_08d3,
    0x1319_8a2e_0370_7344,
    0xa409_3822_299f_31d0,
    0x082e_fa98_ec4e_6c89,
];

/// The two halves of a full product, folded together.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
