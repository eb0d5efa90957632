//! The transposition table.

use super::point::Point;
use super::score::is_decided;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Point,
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
}

impl Entry {
    /// Whether the score settles a search between `alpha` and `beta`.
    pub(super) fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// The deepest search that an entry can record.
pub(super) const MAX_DEPTH: i32 = 0x3ff;

/// One word an entry. From the lowest bit: score 16, depth 10, move 10, bound 2, and the low 26
/// bits of the hash, whose high bits choose the slot. An unused slot has no bound.
#[derive(Clone, Debug)]
pub(super) struct Table {
    slots: Vec<u64>,
}

const CHECK_SHIFT: u32 = 38;

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let slots = vec![0; (bytes / size_of::<u64>()).max(1)];
        Self { slots }
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill(0);
    }

    /// The entry for a position that is `ply` moves from the root.
    pub(super) fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let word = self.slots[self.slot(hash)];
        let bound = match word >> 36 & 3 {
            _ if !belongs(word, hash) => return None,
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Some(Entry {
            best: Point((word >> 26) as u16 & 0x3ff),
            score: nearer(i32::from(word as i16), -(ply as i32)),
            bound,
            depth: (word >> 16) as i32 & MAX_DEPTH,
        })
    }

    pub(super) fn set(&mut self, hash: u64, ply: usize, entry: Entry) {
        let slot = self.slot(hash);
        self.slots[slot] = u64::from(nearer(entry.score, ply as i32) as u16)
            | (entry.depth.clamp(0, MAX_DEPTH) as u64) << 16
            | (entry.best.index() as u64) << 26
            | (entry.bound as u64) << 36
            | hash << CHECK_SHIFT;
    }

    pub(super) fn remove(&mut self, hash: u64) {
        let slot = self.slot(hash);
        self.slots[slot] = 0;
    }

    fn slot(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }
}

fn belongs(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0
}

/// Brings a forced result `plies` nearer: the table counts from the position, not from the root.
fn nearer(score: i32, plies: i32) -> i32 {
    score + i32::from(is_decided(score)) * score.signum() * plies
}
