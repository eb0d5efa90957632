//! A position that knows what a stone of either side would make on every empty point.
//!
//! A *side* is 0 for the first player and 1 for the second.

use gomoku_rules::{Player, Position, Rule};

use super::kind::{self, Kind, KindTable, Threat};
use super::lines::{Lines, SPAN, window};
use super::point::{Point, Points};
use super::shape::Shape;

/// What a stone of each side would make on a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cell {
    /// Four bits for each direction: the first player's in the low half.
    shapes: u32,
    kinds: [Kind; 2],
}

/// What a move did to one point.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    point: Point,
    before: Cell,
    pub(super) after: [Kind; 2],
}

impl Change {
    pub(super) fn before(&self) -> [Kind; 2] {
        self.before.kinds
    }
}

/// The most points that a move changes: its own, and five each way along four lines.
const MAX_CHANGES: usize = 41;

/// What is cheaper to copy for each move than to undo.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    hash: u64,
    last: Point,
    /// For each side, how many points have each [`Threat`] but the first.
    threats: [[u16; 8]; 2],
    /// For each side, the points that make a four or better.
    fours: [Points; 2],
    near_stones: Points,
}

/// The points that one move changed.
#[derive(Clone, Debug)]
struct Journal {
    changes: [Change; MAX_CHANGES],
    length: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    rule: Rule,
    mover: usize,
    lines: Lines,
    kinds: [&'static KindTable; 2],
    cells: Box<[Cell; Point::COUNT]>,
    empty: Points,
    /// How many moves have been played since the set-up.
    height: usize,
    now: Frame,
    /// For each move played, the frame before it and what it changed. Stale past `height`.
    past: Vec<(Frame, Journal)>,
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let first_kinds = match rule {
            Rule::Renju => kind::restricted(),
            _ => kind::unrestricted(),
        };
        let mut board = Self {
            rule,
            mover: usize::from(position.to_move() == Player::Second),
            lines: Lines::new(rule, size.width()),
            kinds: [first_kinds, kind::unrestricted()],
            cells: Box::new([Cell::default(); Point::COUNT]),
            empty: size.coords().map(Point::from).collect(),
            height: 0,
            now: Frame::default(),
            past: Vec::new(),
        };
        // Positions of another rule or size must not be taken for this one's.
        board.now.hash = mix((1 + u64::from(rule.gomocup())) << 32 | size.width() as u64);
        board.now.hash ^= TURN_KEY * board.mover as u64;
        for (coord, owner) in position.stones() {
            board.put(coord.into(), usize::from(owner == Player::Second));
        }
        for point in board.empty.clone().iter() {
            let shapes = (0..4).map(|d| spread(board.lines.both_shapes(point, d)) << (4 * d));
            let cell = Cell::new(shapes.sum(), board.kinds);
            board.now.recount(point, Default::default(), cell.kinds);
            board.cells[point.index()] = cell;
        }
        board
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    /// The side to move.
    pub(crate) fn mover(&self) -> usize {
        self.mover & 1
    }

    /// The side that is not to move.
    pub(crate) fn waiter(&self) -> usize {
        self.mover() ^ 1
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn hash(&self) -> u64 {
        self.now.hash
    }

    /// The hash as it was at an earlier `height`.
    pub(super) fn hash_at(&self, height: usize) -> u64 {
        self.past[height].0.hash
    }

    /// What the move played from an earlier `height` changed.
    pub(super) fn changes_at(&self, height: usize) -> &[Change] {
        let journal = &self.past[height].1;
        &journal.changes[..journal.length]
    }

    /// The last move and the one before it, as far as they were played here.
    pub(crate) fn last_moves(&self) -> [Point; 2] {
        let earlier = self.past[..self.height].last();
        [
            self.now.last,
            earlier.map_or(Point::NONE, |past| past.0.last),
        ]
    }

    pub(crate) fn empty(&self) -> &Points {
        &self.empty
    }

    /// The empty points near a stone.
    pub(crate) fn near_stones(&self) -> Points {
        self.now.near_stones & self.empty
    }

    /// The points where `side` would make a four or better.
    pub(crate) fn fours(&self, side: usize) -> &Points {
        &self.now.fours[side]
    }

    /// On how many points `side` would make exactly `threat`.
    pub(crate) fn count(&self, side: usize, threat: Threat) -> u16 {
        self.now.threats[side][threat as usize]
    }

    /// What `side` would make on `point`: nothing, unless it is an empty point of the board.
    pub(crate) fn kind(&self, point: Point, side: usize) -> Kind {
        self.cells[point.index()].kinds[side]
    }

    /// The same, along one line.
    pub(crate) fn shape(&self, point: Point, direction: usize, side: usize) -> Shape {
        Shape::from_bits(self.cells[point.index()].shapes >> (16 * side + 4 * direction))
    }

    /// The empty points next to the row that a stone of `side` on `point` would be part of.
    pub(super) fn open_ends(
        &self,
        point: Point,
        direction: usize,
        side: usize,
    ) -> impl Iterator<Item = Point> {
        let ends = self.lines.ends(point, direction, side).into_iter();
        ends.map(move |steps| point.step(direction, steps))
            .filter(|&end| self.empty.contains(end))
    }

    /// Whether the side to move may play the empty `point`.
    pub(crate) fn allows(&mut self, point: Point) -> bool {
        !(self.kind(point, self.mover()).may_be_foul() && self.lines.is_foul(point))
    }

    /// Plays on an empty point, or passes if it is [`Point::NONE`].
    pub(crate) fn play(&mut self, point: Point) {
        if self.past.len() == self.height {
            let changes = [Change::default(); MAX_CHANGES];
            self.past.push((self.now, Journal { changes, length: 0 }));
        }
        let (frame, journal) = &mut self.past[self.height];
        (*frame, journal.length) = (self.now, 0);
        if point != Point::NONE {
            self.put(point, self.mover());
            match self.lines.reach {
                4 => self.refresh::<4>(point),
                _ => self.refresh::<5>(point),
            }
        }
        self.now.last = point;
        self.now.hash ^= TURN_KEY;
        self.mover ^= 1;
        self.height += 1;
    }

    /// Takes the last move back.
    pub(crate) fn undo(&mut self) {
        self.height -= 1;
        self.mover ^= 1;
        if self.now.last != Point::NONE {
            self.lines.toggle(self.now.last, self.mover());
            self.empty.toggle(self.now.last);
        }
        let (frame, journal) = &self.past[self.height];
        for change in &journal.changes[..journal.length] {
            self.cells[change.point.index()] = change.before;
        }
        self.now = *frame;
    }

    fn put(&mut self, point: Point, side: usize) {
        self.lines.toggle(point, side);
        self.empty.toggle(point);
        self.now.near_stones.insert_around(point);
        self.now.hash ^= mix((2 * point.index() + side + 1) as u64);
    }

    /// Looks up the shapes again on the empty points in line with a new `stone`.
    fn refresh<const REACH: usize>(&mut self, stone: Point) {
        let (journal, kinds) = (&mut self.past[self.height].1, self.kinds);
        let shapes = &self.lines.shapes[..1 << (4 * REACH)];
        let (cells, now) = (&mut *self.cells, &mut self.now);
        let mut length = 0;
        let mut update = |point: Point, keep: u32, new: u32| {
            let before = cells[point.index()];
            let cell = Cell::new(before.shapes & keep | new, kinds);
            cells[point.index()] = cell;
            let after = cell.kinds;
            journal.changes[length] = Change {
                point,
                before,
                after,
            };
            length += usize::from(cell.shapes != before.shapes);
            now.recount(point, before.kinds, after);
        };
        update(stone, 0, 0);
        // The low bit of each cell within reach.
        let in_reach = (u64::MAX / 3) >> (64 - 2 * (2 * REACH + 1)) << (2 * (SPAN - REACH));
        for direction in 0..4 {
            let stretch = self.lines.stretch(stone, direction);
            let mut empty = !(stretch | stretch >> 1) & in_reach;
            while empty != 0 {
                let cell = empty.trailing_zeros() as usize / 2;
                empty &= empty - 1;
                let point = stone.step(direction, cell as i32 - SPAN as i32);
                let new = spread(shapes[window(stretch, cell, REACH)]);
                let shift = 4 * direction;
                update(point, !(spread(u8::MAX) << shift), new << shift);
            }
        }
        journal.length = length;
    }
}

impl Cell {
    fn new(shapes: u32, tables: [&KindTable; 2]) -> Self {
        let kinds = [0, 1].map(|side| tables[side][usize::from((shapes >> (16 * side)) as u16)]);
        Self { shapes, kinds }
    }
}

impl Frame {
    #[inline(always)]
    fn recount(&mut self, point: Point, before: [Kind; 2], after: [Kind; 2]) {
        for side in 0..2 {
            let (old, new) = (before[side].threat(), after[side].threat());
            if old != new {
                let counts = &mut self.threats[side];
                counts[old as usize] = counts[old as usize].wrapping_sub(1);
                counts[new as usize] = counts[new as usize].wrapping_add(1);
                if (old >= Threat::Four) != (new >= Threat::Four) {
                    self.fours[side].toggle(point);
                }
            }
        }
    }
}

const TURN_KEY: u64 = mix(u64::MAX);

/// Scatters the bits of `seed`, as SplitMix64 does.
const fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Moves the second player's shape in an entry of the shape table up to the high half.
fn spread(both: u8) -> u32 {
    (u32::from(both) * 0x1001) & 0x000f_000f
}
