//! Which of a node's moves are tried, in what order, and how deeply.

use super::kind::Threat;
use super::knobs::PLY;
use super::node::{Expect, Node};
use super::point::Point;
use super::score::{INFINITE, MAX_ESTIMATE, WON, win_in};
use super::search::Search;

/// The size that a move's history tends to, if it always cuts off.
const MAX_HISTORY: i32 = 1024;

/// A move, with its place in the order and how far its rank trails the best.
#[derive(Clone, Copy, Debug)]
struct Try {
    point: Point,
    place: i32,
    rank_gap: i32,
}

/// How far a node has come through its moves. They are ranked only if the hint does not cut off.
struct Order {
    hint: Point,
    hint_is_due: bool,
    top_rank: Option<i32>,
}

impl Search {
    /// Searches `hint` and then the other moves by rank, and gives the best with its score.
    pub(super) fn try_moves(&mut self, mut node: Node, hint: Point, estimate: i32) -> (Point, i32) {
        let threatened = self.board.has(self.board.waiter(), Threat::OpenFour);
        let mut order = Order {
            hint,
            hint_is_due: hint != Point::NONE && self.board.candidates().contains(hint),
            top_rank: None,
        };
        let (mut best, mut best_score, mut place) = (hint, -INFINITE, 0);
        let mut tried = [Point::NONE; 8];
        while let Some(attempt) = self.next_move(node.ply, &mut order, place) {
            let point = attempt.point;
            if place > 0 && node.ply > 0 {
                if best_score <= -WON {
                    // Only a search of every move may call the position lost.
                    if !threatened && place > node.scaled(2, self.knobs.rescue_per_ply) {
                        return (
                            best,
                            node.alpha.min(estimate).clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
                        );
                    }
                } else if self.is_too_late(node, attempt) {
                    break;
                } else if !threatened && self.is_futile(node, point, estimate) {
                    place += 1;
                    continue;
                }
            }
            if !self.board.allows(point) {
                continue;
            }
            let score = self.try_move(node, attempt, threatened);
            if self.budget.is_spent() {
                return (best, 0);
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                (best, node.alpha) = (point, score);
                if node.ply == 0 {
                    self.best = point;
                }
                if score >= node.beta.min(WON) {
                    self.reward(node, point, &tried);
                    break;
                }
            }
            tried[place as usize % tried.len()] = point;
            place += 1;
        }
        match best_score == -INFINITE {
            true if threatened => (best, -win_in(node.ply + 4)),
            true => (best, 0),
            false => (best, best_score),
        }
    }

    fn next_move(&mut self, ply: usize, order: &mut Order, place: i32) -> Option<Try> {
        let (point, rank_gap) = if std::mem::take(&mut order.hint_is_due) {
            (order.hint, 0)
        } else {
            let top = order
                .top_rank
                .get_or_insert_with(|| self.rank_moves(ply, order.hint));
            let (point, rank) = self.plies[ply].queue.pop()?;
            (point, *top - rank)
        };
        Some(Try {
            point,
            place,
            rank_gap,
        })
    }

    fn is_too_late(&self, node: Node, attempt: Try) -> bool {
        let knobs = &self.knobs;
        4 * attempt.place >= node.scaled(knobs.breadth, knobs.breadth_per_ply)
            || attempt.rank_gap > node.scaled(knobs.rank_gap, knobs.rank_gap_per_ply)
    }

    /// Whether `point` is a quiet move in a position that only a threat could save.
    fn is_futile(&self, node: Node, point: Point, estimate: i32) -> bool {
        let margin = node.scaled(self.knobs.futile_margin, self.knobs.futile_margin_per_ply);
        estimate + margin <= node.alpha
            && self.board.kind(point, self.board.mover()).threat() == Threat::None
    }

    /// Fills the queue of `ply` with the moves other than `hint`, and gives the highest rank.
    fn rank_moves(&mut self, ply: usize, hint: Point) -> i32 {
        let (board, knobs, state) = (&self.board, &self.knobs, &mut self.plies[ply]);
        let records = &self.records[board.mover()];
        let reply = self.records[board.waiter()][board.last_moves()[0].index()].reply;
        let mut top = i32::MIN;
        state.queue.clear();
        self.evaluator
            .rank(board, &board.candidates(), |point, rank| {
                let rank = rank
                    + i32::from(records[point.index()].history) * knobs.history_bonus / MAX_HISTORY
                    + i32::from(point == state.killer) * knobs.killer_bonus
                    + i32::from(point == reply) * knobs.reply_bonus;
                top = top.max(rank);
                if point != hint {
                    state.queue.push(point, rank);
                }
            });
        top
    }

    /// Searches one move: a later one shallowly and in a closed window first, and properly only if
    /// that suggests it is the best.
    fn try_move(&mut self, node: Node, attempt: Try, threatened: bool) -> i32 {
        let cost = match self.board.kind(attempt.point, self.board.mover()).threat() {
            Threat::None | Threat::Three | Threat::DoubleThree if threatened => {
                self.knobs.defence_cost
            }
            Threat::None => PLY,
            Threat::Three | Threat::DoubleThree => self.knobs.three_cost,
            _ => self.knobs.four_cost,
        };
        self.play(attempt.point);
        let mut score = INFINITE;
        if attempt.place > 0 {
            let reduction = self.reduction(node, attempt).min(node.depth - cost);
            if reduction > 0 {
                score = -self.node(node.scout(cost + reduction));
            }
            if score > node.alpha && node.expect == Expect::Principal {
                score = -self.node(node.scout(cost));
            }
        }
        let settled = node.expect == Expect::Principal && (node.beta..INFINITE).contains(&score);
        if score > node.alpha && !settled {
            score = -self.node(node.child(cost));
        }
        self.board.undo();
        score
    }

    fn reduction(&self, node: Node, attempt: Try) -> i32 {
        let knobs = &self.knobs;
        let lateness = log2_in_quarters(attempt.place + 1) * log2_in_quarters(node.depth / PLY + 1);
        let by_expectation = match node.expect {
            Expect::Principal => -knobs.principal_relief,
            Expect::Cut => knobs.cut_reduction,
            Expect::All => 0,
        };
        lateness * knobs.late_reduction / 36
            + attempt.rank_gap * knobs.rank_reduction / 256
            + by_expectation
    }

    /// Remembers that `point` cut off, after the moves in `tried` did not.
    fn reward(&mut self, node: Node, point: Point, tried: &[Point]) {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        self.plies[node.ply].killer = point;
        self.records[waiter][self.board.last_moves()[0].index()].reply = point;
        let step = (2 * node.depth).min(MAX_HISTORY / 4);
        let mut nudge = |point: Point, goal: i32| {
            let history = &mut self.records[mover][point.index()].history;
            *history += ((goal - i32::from(*history)) * step / MAX_HISTORY) as i16;
        };
        nudge(point, MAX_HISTORY);
        tried
            .iter()
            .for_each(|&other| nudge(other, -MAX_HISTORY / 2));
    }
}

/// About `4 * log2(number)`, for a positive number.
fn log2_in_quarters(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    4 * whole + ((4 * number) >> whole) - 4
}
