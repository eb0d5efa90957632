//! What the board knows of one point.

use super::kind::{FEATURES, Kind, KindTable};
use super::pattern::{PATTERNS, Patterns};
use super::point::Point;
use super::shape::Shape;

/// How many inputs the evaluation has: the patterns, and then each side's features.
pub(crate) const INPUTS: usize = PATTERNS + 2 * FEATURES;

/// One state of one point. That of a point with a stone, or off the board, is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    /// Four bits for each direction: the first player's in the low half.
    shapes: u32,
    /// What a stone of each side would make here.
    pub(super) kinds: [Kind; 2],
    /// For each direction.
    patterns: [u16; 4],
    pub(super) point: Point,
    /// The number of the state that this one replaced.
    pub(super) previous: u16,
}

impl Cell {
    /// Sets what lies along one line: an entry of the shape table, and a pattern.
    #[inline(always)]
    pub(super) fn set_line(&mut self, direction: usize, (both_shapes, pattern): (u8, u16)) {
        // Moves the second player's shape up to the high half.
        let spread = |both: u8| ((u32::from(both) * 0x1001) & 0x000f_000f) << (4 * direction);
        self.shapes = self.shapes & !spread(u8::MAX) | spread(both_shapes);
        self.patterns[direction] = pattern;
    }

    /// Makes the lines blank.
    pub(super) fn clear(&mut self) {
        (self.shapes, self.patterns) = Default::default();
    }

    /// Brings the kinds into step with the lines.
    #[inline(always)]
    pub(super) fn sum_up(&mut self, tables: [&KindTable; 2]) {
        self.kinds[0] = tables[0][self.shapes as usize & 0xffff];
        self.kinds[1] = tables[1][self.shapes as usize >> 16];
    }

    pub(super) fn shape(&self, direction: usize, side: usize) -> Shape {
        Shape::from_bits(self.shapes >> (16 * side + 4 * direction))
    }

    /// The six inputs that this cell gives the evaluation.
    #[inline(always)]
    pub(crate) fn inputs(&self) -> [usize; 6] {
        let pattern = |direction: usize| usize::from(self.patterns[direction]);
        let feature = |side: usize| PATTERNS + side * FEATURES + self.kinds[side].feature();
        let (first, second) = (feature(0), feature(1));
        [
            pattern(0),
            pattern(1),
            pattern(2),
            pattern(3),
            first,
            second,
        ]
    }
}

/// What `input` would be if the players exchanged stones.
pub(crate) fn opposite(input: usize) -> usize {
    match input.checked_sub(PATTERNS) {
        None => Patterns::get().opposite(input),
        Some(feature) => PATTERNS + (feature + FEATURES) % (2 * FEATURES),
    }
}
