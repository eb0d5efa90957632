//! What the threats on a board force.

use gomoku_rules::Rule;

use super::board::Board;
use super::kind::Threat;
use super::point::{Point, Points};
use super::shape::{Shape, ends_matter};

impl Board {
    /// Whether `side` could make exactly `threat` somewhere.
    pub(crate) fn has(&self, side: usize, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    /// The points where `side` would make exactly `threat`, which is a four or better.
    pub(crate) fn making(&self, side: usize, threat: Threat) -> impl Iterator<Item = Point> {
        let fours = self.fours(side).iter();
        fours.filter(move |&point| self.kind(point, side).threat() == threat)
    }

    pub(super) fn can_make_four(&self, side: usize) -> bool {
        use Threat::*;
        let counts = [Four, FourAndMore, FourThree, OpenFour].map(|four| self.count(side, four));
        counts != [0; 4]
    }

    pub(super) fn can_foul(&self, side: usize) -> bool {
        self.rule() == Rule::Renju && side == 0
    }

    /// In how many plies the side to move wins, where the threats on the board show it at a glance.
    pub(crate) fn plain_win(&self) -> Option<usize> {
        let (mover, waiter) = (self.mover(), self.waiter());
        if self.has(mover, Threat::Five) {
            Some(1)
        } else if self.has(waiter, Threat::Five) {
            None
        } else if self.has(mover, Threat::OpenFour) {
            Some(3)
        } else {
            let twofold =
                self.has(mover, Threat::FourThree) || self.has(mover, Threat::DoubleThree);
            (twofold && !self.can_make_four(waiter) && !self.can_foul(mover)).then_some(5)
        }
    }

    /// A point where the waiting side would make five, and under Caro the two ends of that five.
    fn five_blocks(&self, five: Point) -> [Point; 3] {
        let mut blocks = [five, Point::NONE, Point::NONE];
        if ends_matter(self.rule()) {
            let lines = (0..4).filter(|&line| self.shape(five, line, self.waiter()) == Shape::Five);
            let ends = lines.flat_map(|line| self.open_ends(five, line, self.waiter()));
            blocks[1..]
                .iter_mut()
                .zip(ends)
                .for_each(|(block, end)| *block = end);
        }
        blocks
    }

    /// The legal moves that might stop the waiting side's five.
    pub(crate) fn blocks(&mut self) -> impl Iterator<Item = Point> + use<> {
        let waiter = self.waiter();
        let stoppable = self.count(waiter, Threat::Five) == 1 || ends_matter(self.rule());
        let five = self.making(waiter, Threat::Five).next();
        let blocks = match five {
            Some(five) if stoppable => self.five_blocks(five),
            _ => [Point::NONE; 3],
        };
        let legal =
            blocks.map(|block| (block != Point::NONE && self.allows(block)).then_some(block));
        legal.into_iter().flatten()
    }

    /// The moves worth a look when neither side can make five: the answers to an open three if one
    /// stands, or else every point near a stone. Some may be fouls.
    pub(crate) fn candidates(&self) -> Points {
        if !self.has(self.waiter(), Threat::OpenFour) {
            return self.near_stones();
        }
        let threats = self.making(self.waiter(), Threat::OpenFour);
        let defences = threats.fold(Points::ALL, |all, threat| all & self.spoilers(threat));
        defences | *self.fours(self.mover())
    }

    /// The points where a stone might stop the waiting side from making an open four on `threat`.
    fn spoilers(&self, threat: Point) -> Points {
        let waiter = self.waiter();
        let mut spoilers = Points::default();
        spoilers.insert(threat);
        for line in (0..4).filter(|&line| self.shape(threat, line, waiter).is_four()) {
            for point in (-5..=5).map(|steps| threat.step(line, steps)) {
                let closes_an_end = || ends_matter(self.rule()) && self.empty().contains(point);
                if self.shape(point, line, waiter).is_four() || closes_an_end() {
                    spoilers.insert(point);
                }
            }
        }
        spoilers
    }
}
