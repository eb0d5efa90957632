//! Makes a quadtree from cells in any order. Its memory follows the cells, not their box.

use rustc_hash::FxHashMap;

use super::{Block, EMPTY, Id, Leaf, Quad, Quadtree, Root, Store};
use crate::options::Memory;
use crate::{Error, Point};

const SIDE: i64 = Leaf::SIDE as i64;
const RECENT_COLUMNS: usize = 1024;
/// Room is made at once for up to this many distinct leaves, though most may prove equal.
const MOST_RESERVED: usize = 1 << 16;

/// A place in units of some square's side.
type Place = (i64, i64);

#[derive(Debug)]
pub(crate) struct Builder {
    /// The squares of four leaves. Until the end, a quarter's id is its place in `leaves`.
    squares: FxHashMap<Place, Quad>,
    /// The last leaf used in each of some columns, since the next row mostly has the same ones. It is
    /// empty until there are many leaves.
    recent: Vec<(Place, Id)>,
    /// The first stands for every absent leaf, and stays empty.
    leaves: Vec<Leaf>,
    memory: Option<Memory>,
}

impl Builder {
    /// What a leaf takes on its way into a tree, with its share of the squares above it.
    pub(crate) const LEAF_BYTES: usize = 240;

    /// A builder for cells that are in memory already.
    pub(crate) fn unlimited() -> Self {
        Self {
            squares: FxHashMap::default(),
            recent: Vec::new(),
            leaves: vec![Leaf::default()],
            memory: None,
        }
    }

    pub(crate) fn within(memory: Memory) -> Self {
        let memory = Some(memory);
        Self {
            memory,
            ..Self::unlimited()
        }
    }

    pub(crate) fn add_cell(&mut self, cell: Point) -> Result<(), Error> {
        self.add_bits(cell, 1)
    }

    /// Adds a cell for each set bit, from `first` rightwards.
    pub(crate) fn add_bits(&mut self, first: Point, bits: u64) -> Result<(), Error> {
        let mut bits = u128::from(bits) << (first.x() & (SIDE - 1));
        let mut column = first.x().div_euclid(SIDE);
        while bits != 0 {
            if bits as u16 != 0 {
                let leaf = self.leaf((column, first.y().div_euclid(SIDE)))?;
                leaf.add_row((first.y() & (SIDE - 1)) as usize, bits as u16);
            }
            bits >>= SIDE;
            column += 1;
        }
        Ok(())
    }

    /// Refuses at once a row of `length` live cells that memory has no room for.
    pub(crate) fn expect_row(&self, length: u64) -> Result<(), Error> {
        self.check_room(usize::try_from(length / SIDE as u64).unwrap_or(usize::MAX))
    }

    /// Adds the block whose top left cell is (8 `x`, 8 `y`).
    pub(crate) fn add_block(&mut self, (x, y): Place, block: Block) -> Result<(), Error> {
        if block != Block::default() {
            self.leaf((x >> 1, y >> 1))?
                .add_quarter(quarter((x, y)), block);
        }
        Ok(())
    }

    /// The leaf whose top left cell is 16 times `place`.
    #[inline(always)]
    pub(crate) fn leaf(&mut self, place: Place) -> Result<&mut Leaf, Error> {
        let index = match self.recent.get(place.0 as usize % RECENT_COLUMNS) {
            Some(&(recent, index)) if recent == place => index,
            _ => self.look_up(place)?,
        };
        Ok(&mut self.leaves[index as usize])
    }

    #[inline(never)]
    fn look_up(&mut self, place @ (x, y): Place) -> Result<Id, Error> {
        let square = self.squares.get(&(x >> 1, y >> 1));
        let index = match square.map_or(EMPTY, |quad| quad[quarter(place)]) {
            EMPTY => self.new_leaf(place)?,
            index => index,
        };
        if self.leaves.len() >= RECENT_COLUMNS / 8 {
            self.recent.resize(RECENT_COLUMNS, (place, index));
            self.recent[x as usize % RECENT_COLUMNS] = (place, index);
        }
        Ok(index)
    }

    fn new_leaf(&mut self, place @ (x, y): Place) -> Result<Id, Error> {
        let corner = Point::new(x.saturating_mul(SIDE), y.saturating_mul(SIDE));
        if !corner.is_in_range() {
            return Err(Error::COORDINATE_OVERFLOW);
        }
        self.check_room(self.leaves.len() - 1)?;
        let index = self.leaves.len() as Id;
        self.squares.entry((x >> 1, y >> 1)).or_default()[quarter(place)] = index;
        self.leaves.push(Leaf::default());
        Ok(index)
    }

    pub(crate) fn finish(mut self) -> Result<Quadtree, Error> {
        let mut store = Store::default();
        store.leaves.reserve(self.leaves.len().min(MOST_RESERVED));
        let ids: Vec<Id> = std::mem::take(&mut self.leaves)
            .into_iter()
            .map(|leaf| store.leaves.intern(leaf))
            .collect();
        let mut squares: Vec<(Place, Id)> = std::mem::take(&mut self.squares)
            .into_iter()
            .map(|(place, quad)| (place, store.join(1, quad.map(|index| ids[index as usize]))))
            .collect();
        let mut height = 2;
        while !squares
            .iter()
            .all(|(place, _)| matches!(place, (-1..=0, -1..=0)))
        {
            // Cells far apart share none of the squares above them.
            self.check_room(2 * store.bytes() / Self::LEAF_BYTES)?;
            let mut parents = FxHashMap::<Place, Quad>::default();
            parents.reserve(squares.len() / 4);
            for ((x, y), id) in squares {
                parents.entry((x >> 1, y >> 1)).or_default()[quarter((x, y))] = id;
            }
            squares = parents
                .into_iter()
                .map(|(place, quad)| (place, store.join(height, quad)))
                .collect();
            height += 1;
        }
        let mut quad = [EMPTY; 4];
        for ((x, y), id) in squares {
            quad[quarter((x + 1, y + 1))] = id;
        }
        let id = store.join(height, quad);
        let root = store.shrink(Root { height, id })?;
        Ok(store.freeze(root))
    }

    fn check_room(&self, leaves: usize) -> Result<(), Error> {
        match self.memory {
            Some(memory) if leaves >= memory.room_for(Self::LEAF_BYTES) => Err(memory.exceeded()),
            _ => Ok(()),
        }
    }
}

fn quarter((x, y): Place) -> usize {
    ((y & 1) * 2 + (x & 1)) as usize
}
