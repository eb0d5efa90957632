//! Wins by continuous fours, where every answer is forced.

use super::kind::Threat;
use super::point::Point;
use super::search::Search;

/// The most fours in one attack.
const MAX_FOURS: usize = 20;

impl Search {
    /// A first move that wins by continuous fours, and the plies to the five. There must be no plain
    /// win, and no five to stop.
    pub(super) fn win_by_fours(&mut self) -> Option<(Point, usize)> {
        self.attack_with_fours(Point::NONE, MAX_FOURS)
    }

    /// The same, with as few fours as the budget allows finding.
    pub(super) fn shortest_win_by_fours(&mut self) -> Option<(Point, usize)> {
        let some_win = self.win_by_fours()?;
        let shorter =
            (1..some_win.1 / 2).find_map(|most| self.attack_with_fours(Point::NONE, most));
        Some(shorter.unwrap_or(some_win))
    }

    /// Tries the fours that build on the attack's `last` one, or all of them if there is none.
    fn attack_with_fours(&mut self, last: Point, fours_left: usize) -> Option<(Point, usize)> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        // A four that builds nothing wins only if its block is a foul.
        let weakest = match self.board.can_foul(waiter) {
            true => Threat::Four,
            false => Threat::FourAndMore,
        };
        let worthwhile = [Threat::FourThree, Threat::FourAndMore, weakest];
        if !worthwhile.iter().any(|&four| self.board.has(mover, four)) {
            return None;
        }
        let fours = *self.board.fours(mover);
        for wanted in [
            Threat::FourThree..=Threat::FourThree,
            weakest..=Threat::FourAndMore,
        ] {
            for point in fours.iter() {
                if wanted.contains(&self.board.kind(point, mover).threat())
                    && (last == Point::NONE
                        || last.aligned(point)
                        || *wanted.end() == Threat::FourThree)
                    && self.board.allows(point)
                    && let Some(plies) = self.wins_after_four(point, fours_left)
                {
                    return Some((point, plies));
                }
            }
        }
        None
    }

    /// The plies to the five, if the four on `point` wins against every block.
    fn wins_after_four(&mut self, point: Point, fours_left: usize) -> Option<usize> {
        if fours_left == 0 || self.budget.is_spent() {
            return None;
        }
        self.play(point);
        let plies = self.board.blocks().try_fold(3, |longest: usize, block| {
            self.play(block);
            let plies = self.go_on_with_fours(point, fours_left - 1);
            self.board.undo();
            Some(longest.max(plies? + 2))
        });
        self.board.undo();
        plies
    }

    fn go_on_with_fours(&mut self, last: Point, fours_left: usize) -> Option<usize> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        if let Some(plies) = self.board.plain_win() {
            Some(plies)
        } else if self.board.has(waiter, Threat::Five) {
            // The block made a four, so the attack goes on only if stopping that makes one too.
            let block = self.board.blocks().next()?;
            let is_four = self.board.kind(block, mover).threat() >= Threat::Four;
            let stops_all = self.board.count(waiter, Threat::Five) == 1;
            (is_four && stops_all).then(|| self.wins_after_four(block, fours_left))?
        } else {
            Some(self.attack_with_fours(last, fours_left)?.1)
        }
    }
}
