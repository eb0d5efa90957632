//! Finds, adds and drops tiles, and keeps the links between neighbours.

use std::array;

use super::tile::{SIDE, Tile};
use super::{FLAGS_AT_ONCE, MISSING, Place, TILE_BYTES, Tiles};
use crate::{Error, Point};

const LEAST_GROWTH: usize = 256;

impl Tiles {
    pub(super) fn tile_at(&mut self, place: Place) -> Result<u32, Error> {
        match self.index.get(&place) {
            Some(&index) => Ok(index),
            None => self.add_tile(place, array::from_fn(|at| self.find(beside(place, at)))),
        }
    }

    /// Adds the missing neighbour `at` of tile `index`. The neighbours that they share need no lookup.
    pub(super) fn add_neighbour(&mut self, index: u32, at: usize) -> Result<u32, Error> {
        let known = &self.around[index as usize];
        let place = beside(self.places[index as usize], at);
        let around = array::from_fn(|next| match beside(beside((1, 1), at), next) {
            (x @ 0..3, y @ 0..3) => known[(3 * y + x) as usize],
            _ => self.find(beside(place, next)),
        });
        self.add_tile(place, around)
    }

    pub(super) fn find(&self, place: Place) -> u32 {
        *self.index.get(&place).unwrap_or(&MISSING)
    }

    fn add_tile(&mut self, place: Place, mut around: [u32; 9]) -> Result<u32, Error> {
        let side = SIDE as i64;
        let corner = |at: i64| Point::new(place.0 * side + at, place.1 * side + at);
        if !corner(0).is_in_range() || !corner(side - 1).is_in_range() {
            return Err(Error::COORDINATE_OVERFLOW);
        }
        if self.len() >= self.memory.room_for(TILE_BYTES) {
            return Err(self.memory.exceeded());
        }
        let index = self.len() as u32;
        self.index.insert(place, index);
        around[4] = index;
        self.around.push(around);
        for at in (0..9).filter(|&at| around[at] != MISSING) {
            self.around[around[at] as usize][8 - at] = index;
        }
        self.now.push(Tile::default());
        self.next.push(Tile::default());
        self.places.push(place);
        self.awake
            .resize(self.len().next_multiple_of(FLAGS_AT_ONCE), 0);
        Ok(index)
    }

    /// Drops the tiles that are empty and asleep, such as those that a glider has left behind.
    pub(super) fn prune(&mut self) {
        let mut new_indices = vec![MISSING; self.len()];
        let mut kept = 1;
        for (old, new_index) in new_indices.iter_mut().enumerate().skip(1) {
            let is_awake = std::mem::take(&mut self.awake[old]);
            if is_awake == 1 || !self.now[old].is_empty() {
                self.now[kept] = self.now[old];
                self.next[kept] = self.next[old];
                self.around[kept] = self.around[old];
                self.places[kept] = self.places[old];
                self.awake[kept] = is_awake;
                *new_index = kept as u32;
                kept += 1;
            }
        }
        self.now.truncate(kept);
        self.next.truncate(kept);
        self.around.truncate(kept);
        self.places.truncate(kept);
        self.awake.truncate(kept.next_multiple_of(FLAGS_AT_ONCE));
        for index in self.around.as_flattened_mut() {
            *index = new_indices[*index as usize];
        }
        self.index.retain(|_, index| {
            *index = new_indices[*index as usize];
            *index != MISSING
        });
        let room = self.memory.room_for(TILE_BYTES).saturating_sub(kept);
        self.prune_at = kept + (kept / 2 + LEAST_GROWTH).min(room / 2 + kept / 32 + 1);
    }
}

fn beside((x, y): Place, at: usize) -> Place {
    (x + at as i64 % 3 - 1, y + at as i64 / 3 - 1)
}
