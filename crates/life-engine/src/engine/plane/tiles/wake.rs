//! Which tiles the next round computes: those whose window holds a change.

use fearless_simd::{prelude::*, u32x4, u32x8};

use super::tile::{Changes, SEEN_BY};
use super::{MISSING, Tiles};
use crate::Error;
use crate::engine::dispatch::{CompiledRule, with_simd};

impl Tiles {
    /// Wakes the tiles that see a change of the last round. In a loop of its own, this does not keep
    /// one tile's computing waiting for the end of another's.
    pub(super) fn wake_changed(&mut self, rule: &CompiledRule) {
        let awake = &mut self.awake[..];
        with_simd!(rule.level, |simd| {
            for &(index, changes) in &self.due {
                if wake(simd, awake, &self.around[index as usize], changes) {
                    self.frontier.push((index, changes));
                }
            }
        });
        awake[MISSING as usize] = 0;
    }

    /// Makes and wakes the missing tiles that would see a change.
    pub(super) fn extend_frontier(&mut self) -> Result<(), Error> {
        while let Some(&(index, changes)) = self.frontier.last() {
            self.wake_or_add(index, changes)?;
            self.frontier.pop();
        }
        Ok(())
    }

    /// Wakes the tiles that see the `changes` of tile `index`, and adds those that are missing.
    pub(super) fn wake_or_add(&mut self, index: u32, changes: Changes) -> Result<(), Error> {
        for at in (0..9).filter(|&at| changes & SEEN_BY[at] != 0) {
            let neighbour = match self.around[index as usize][at] {
                MISSING => self.add_neighbour(index, at)?,
                present => present,
            };
            self.awake[neighbour as usize] = 1;
        }
        Ok(())
    }
}

/// Wakes the tiles that see `changes`, and tells whether one of them is missing. To need no branch,
/// it wakes [`MISSING`] in place of the others.
#[inline(always)]
fn wake<S: Simd>(simd: S, awake: &mut [u8], around: &[u32; 9], changes: Changes) -> bool {
    let neighbours = but_middle(simd, around);
    let unseen = (but_middle(simd, &SEEN_BY) & changes).simd_eq(0);
    let woken = unseen.select(u32x8::splat(simd, MISSING), neighbours);
    for at in 0..8 {
        awake[woken[at] as usize] = 1;
    }
    awake[around[4] as usize] |= u8::from(changes != 0);
    (neighbours.simd_eq(MISSING) & !unseen).any_true()
}

#[inline(always)]
fn but_middle<S: Simd>(simd: S, nine: &[u32; 9]) -> u32x8<S> {
    u32x4::from_slice(simd, &nine[..4]).combine(u32x4::from_slice(simd, &nine[5..]))
}
