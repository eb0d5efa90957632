//! A position that knows what a stone of either side would make on every empty point.
//!
//! A *side* is 0 for the first player and 1 for the second.

use gomoku_rules::{Player, Position, Rule};

use super::cell::Cell;
use super::kind::{self, Kind, KindTable, Threat};
use super::lines::{Lines, SPAN};
use super::point::{Point, Points};
use super::shape::Shape;

/// The bits of a count in a [`Tally`]: enough for every point of the largest board.
const COUNT_BITS: usize = 10;

/// How many points have each [`Threat`] from a double three up, packed so that one addition counts
/// a point without a branch.
type Tally = u64;

/// What a point with each threat adds to a tally.
const ONE_POINT: [Tally; 8] = [0, 0, 1, 1 << 10, 1 << 20, 1 << 30, 1 << 40, 1 << 50];

/// What is cheaper to copy for each move than to undo.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    hash: u64,
    /// The board's `plays` when this move was made.
    serial: u64,
    /// The number of the first cell that this move made.
    first_cell: usize,
    last: Point,
    tallies: [Tally; 2],
    /// For each side, the points that make a four or better.
    fours: [Points; 2],
    near_stones: Points,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    rule: Rule,
    mover: usize,
    lines: Lines,
    kinds: [&'static KindTable; 2],
    /// Every state of every point since the set-up, after a blank one. A move adds to them, and
    /// taking it back cuts them short.
    cells: Vec<Cell>,
    /// The number of each point's present cell.
    current: Box<[u16; Point::COUNT]>,
    empty: Points,
    /// How many moves have been played, counting those since taken back.
    plays: u64,
    now: Frame,
    /// The frame before each move played.
    past: Vec<Frame>,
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
            cells: vec![Cell::default()],
            current: Box::new([0; _]),
            empty: size.coords().map(Point::from).collect(),
            plays: 0,
            now: Frame::default(),
            past: Vec::new(),
        };
        // Positions of another rule or size must not be taken for this one's.
        board.now.hash = mix((1 + rule as u64) << 32 | size.width() as u64);
        board.now.hash ^= TURN_KEY * board.mover as u64;
        for (coord, owner) in position.stones() {
            board.put(coord.into(), usize::from(owner == Player::Second));
        }
        for point in board.empty.clone().iter() {
            let lines = [0, 1, 2, 3].map(|direction| board.lines.around(point, direction));
            let cell = board.renew(point);
            (0..4).for_each(|direction| cell.set_line(direction, lines[direction]));
        }
        board.now.first_cell = 1;
        board.sum_up();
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

    /// How many moves have been played since the set-up.
    pub(crate) fn height(&self) -> usize {
        self.past.len()
    }

    pub(crate) fn hash(&self) -> u64 {
        self.now.hash
    }

    fn frame(&self, height: usize) -> &Frame {
        self.past.get(height).unwrap_or(&self.now)
    }

    /// A number that changes whenever the moves up to `height` are played anew.
    pub(super) fn serial(&self, height: usize) -> u64 {
        self.frame(height).serial
    }

    /// The numbers of the cells that the move to `height` made.
    pub(super) fn made_at(&self, height: usize) -> std::ops::Range<usize> {
        let end = match height < self.height() {
            true => self.frame(height + 1).first_cell,
            false => self.cells.len(),
        };
        self.frame(height).first_cell..end
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn cell_number(&self, point: Point) -> usize {
        usize::from(self.current[point.index()])
    }

    pub(crate) fn cell(&self, point: Point) -> &Cell {
        &self.cells[self.cell_number(point)]
    }

    /// The last move and the one before it, as far as they were played here.
    pub(crate) fn last_moves(&self) -> [Point; 2] {
        let earlier = self.past.last().map_or(Point::NONE, |frame| frame.last);
        [self.now.last, earlier]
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

    /// On how many points `side` would make exactly `threat`, which is a double three or better.
    pub(crate) fn count(&self, side: usize, threat: Threat) -> u64 {
        self.now.tallies[side] >> ONE_POINT[threat as usize].trailing_zeros()
            & ((1 << COUNT_BITS) - 1)
    }

    /// What `side` would make on `point`: nothing, unless it is an empty point of the board.
    pub(crate) fn kind(&self, point: Point, side: usize) -> Kind {
        self.cell(point).kinds[side]
    }

    /// The same, along one line.
    pub(crate) fn shape(&self, point: Point, direction: usize, side: usize) -> Shape {
        self.cell(point).shape(direction, side)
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
        self.past.push(self.now);
        self.now.first_cell = self.cells.len();
        if point != Point::NONE {
            self.put(point, self.mover());
            match self.lines.reach {
                4 => self.refresh::<4>(point),
                _ => self.refresh::<5>(point),
            }
        }
        self.plays += 1;
        self.now.serial = self.plays;
        self.now.last = point;
        self.now.hash ^= TURN_KEY;
        self.mover ^= 1;
    }

    /// Takes the last move back.
    pub(crate) fn undo(&mut self) {
        self.mover ^= 1;
        if self.now.last != Point::NONE {
            self.lines.toggle(self.now.last, self.mover());
            self.empty.toggle(self.now.last);
        }
        for cell in &self.cells[self.now.first_cell..] {
            self.current[cell.point.index()] = cell.previous;
        }
        self.cells.truncate(self.now.first_cell);
        self.now = *self.past.last().expect("a move was played");
        self.past.pop();
    }

    fn put(&mut self, point: Point, side: usize) {
        self.lines.toggle(point, side);
        self.empty.toggle(point);
        self.now.near_stones.insert_around(point);
        self.now.hash ^= mix((2 * point.index() + side + 1) as u64);
    }

    /// Makes new cells for a new `stone` and the empty points in line with it.
    fn refresh<const REACH: usize>(&mut self, stone: Point) {
        self.renew(stone).clear();
        let stretches = [0, 1, 2, 3].map(|direction| self.lines.stretch(stone, direction));
        // One loop serves all four lines, since each loop's end is a mispredicted branch. Cell `n`
        // of a stretch is bit `2n` for direction 0, `2n + 1` for 1, and 32 higher for 2 and 3.
        let in_reach = (u64::MAX / 3) >> (64 - 2 * (2 * REACH + 1)) << (2 * (SPAN - REACH));
        let [a, b, c, d] = stretches.map(|cells| !(cells | cells >> 1) & in_reach);
        let mut empty = a | b << 1 | c << 32 | d << 33;
        let tables = self.lines.tables;
        while empty != 0 {
            let bit = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let (direction, at) = (bit & 1 | bit >> 4 & 2, bit / 2 % 16);
            let line = tables.look_up(stretches[direction], at, REACH);
            let point = stone.step(direction, at as i32 - SPAN as i32);
            self.renew(point).set_line(direction, line);
        }
        self.sum_up();
    }

    /// Gives `point` a copy of its cell, to be changed.
    #[inline(always)]
    fn renew(&mut self, point: Point) -> &mut Cell {
        let next = self.cells.len() as u16;
        let previous = std::mem::replace(&mut self.current[point.index()], next);
        let cell = self.cells.push_mut(self.cells[usize::from(previous)]);
        (cell.point, cell.previous) = (point, previous);
        cell
    }

    /// Works out the kinds of the newest cells, and counts them. In a loop of their own, the reads
    /// of the table overlap.
    fn sum_up(&mut self) {
        let mut tallies = self.now.tallies;
        for cell in &mut self.cells[self.now.first_cell..] {
            let before = cell.kinds;
            cell.sum_up(self.kinds);
            for (side, tally) in tallies.iter_mut().enumerate() {
                let (old, new) = (before[side], cell.kinds[side]);
                *tally =
                    *tally + ONE_POINT[new.threat() as usize] - ONE_POINT[old.threat() as usize];
                self.now.fours[side].toggle_if(cell.point, old.makes_four() != new.makes_four());
            }
        }
        self.now.tallies = tallies;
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
