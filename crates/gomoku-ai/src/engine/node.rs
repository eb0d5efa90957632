//! One node of the principal variation search.

use super::head::situation;
use super::kind::Threat;
use super::knobs::PLY;
use super::point::Point;
use super::score::{INFINITE, MAX_ESTIMATE, WON, is_decided, win_in};
use super::search::{MAX_PLY, Search};
use super::table::{Bound, Entry};

/// The size that a move's history tends to, if it always cuts off.
const MAX_HISTORY: i32 = 1024;

/// What a node is expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expect {
    /// On the principal variation, with a window that has room for a score.
    Principal,
    /// Some move reaches beta.
    Cut,
    /// No move passes alpha.
    All,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) expect: Expect,
}

impl Node {
    /// The node after the first move to be tried, which costs `cost`.
    fn child(self, cost: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth - cost,
            ply: self.ply + 1,
            expect: match self.expect {
                Expect::Principal => Expect::Principal,
                Expect::Cut => Expect::All,
                Expect::All => Expect::Cut,
            },
        }
    }

    /// The node that asks only whether a later move passes alpha.
    fn scout(self, cost: i32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            expect: Expect::Cut,
            ..self.child(cost)
        }
    }

    /// `base`, and `per_ply` more for each ply of depth.
    fn scaled(self, base: i32, per_ply: i32) -> i32 {
        base + per_ply * self.depth / PLY
    }
}

/// A move, with its place in the order and how far its rank trails the best.
#[derive(Clone, Copy, Debug)]
struct Try {
    point: Point,
    place: i32,
    rank_gap: i32,
}

impl Search {
    /// The score of the board, or a bound on it outside the window. It means nothing once the
    /// budget is spent.
    pub(super) fn node(&mut self, mut node: Node) -> i32 {
        let Node {
            alpha, beta, ply, ..
        } = node;
        if ply > 0
            && let Some(plies) = self.board.plain_win()
        {
            return win_in(ply + plies);
        }
        if self.board.has(self.board.waiter(), Threat::Five) {
            return self.block(node);
        }
        if node.depth <= 0 || ply >= MAX_PLY {
            return self.leaf(node);
        }
        if alpha >= win_in(ply + 3) {
            return alpha;
        }

        let entry = self.table.get(self.board.hash(), ply);
        if let Some(entry) = entry
            && ply > 0
            && entry.settles(alpha, beta)
            && (entry.depth >= node.depth && node.expect != Expect::Principal || is_final(entry))
        {
            return entry.score;
        }
        let mut estimate = self.evaluator.score(&self.board);
        if let Some(entry) = entry
            && !is_decided(entry.score)
            && entry.settles(estimate, estimate)
        {
            estimate = entry.score;
        }
        if node.expect != Expect::Principal
            && let Some(score) = self.shortcut(node, estimate)
        {
            return score;
        }
        let hint = match entry {
            _ if ply == 0 => self.best,
            Some(entry) => entry.best,
            None => Point::NONE,
        };
        if ply == 0
            && let Some((best, plies)) = self.shortest_win_by_fours()
        {
            self.best = best;
            return self.conclude(node, best, win_in(plies));
        } else if entry.is_none()
            && let Some((best, plies)) = self.win_by_fours()
        {
            return self.conclude(node, best, win_in(ply + plies));
        }
        if hint == Point::NONE && node.depth > 2 * PLY {
            node.depth -= self.knobs.unknown_reduction;
        }
        let (best, score) = self.try_moves(node, hint, estimate);
        self.conclude(node, best, score)
    }

    /// Stores a node's result, and gives its score back.
    fn conclude(&mut self, node: Node, best: Point, score: i32) -> i32 {
        if self.budget.is_spent() {
            return score;
        }
        let bound = if score >= node.beta {
            Bound::AtLeast
        } else if score <= node.alpha && score < WON {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let entry = Entry {
            best,
            score,
            bound,
            depth: node.depth,
        };
        self.table.set(self.board.hash(), node.ply, entry);
        score
    }

    /// Answers a four, which costs no depth.
    fn block(&mut self, mut node: Node) -> i32 {
        let mut best = -win_in(node.ply + 2);
        for block in self.board.blocks() {
            self.play(block);
            let score = -self.node(node.child(0));
            self.board.undo();
            if node.ply == 0 && score > best.max(node.alpha) && !self.budget.is_spent() {
                self.best = block;
            }
            best = best.max(score);
            node.alpha = node.alpha.max(score);
            if score >= node.beta {
                break;
            }
        }
        best
    }

    fn leaf(&mut self, node: Node) -> i32 {
        let estimate = self.evaluator.score(&self.board);
        if estimate < node.beta
            && let Some((_, plies)) = self.win_by_fours()
        {
            return win_in(node.ply + plies);
        }
        estimate
    }

    /// A score of beta or more, if the position is too good to need a full search.
    fn shortcut(&mut self, node: Node, estimate: i32) -> Option<i32> {
        let knobs = &self.knobs;
        let situation = situation(&self.board) as i32;
        if estimate < node.beta || node.beta <= -WON {
            return None;
        }
        let margin = node.scaled(knobs.safe_margin, knobs.safe_margin_per_ply);
        if estimate - margin - situation * knobs.danger_margin >= node.beta {
            return Some((estimate + node.beta) / 2);
        }
        if situation > 0
            || node.depth < 3 * PLY
            || estimate - knobs.pass_margin < node.beta
            || self.board.last_moves()[0] == Point::NONE
        {
            return None;
        }
        let after_pass = node.child(knobs.pass_reduction + node.depth / 4);
        self.play(Point::NONE);
        let score = -self.node(after_pass);
        self.board.undo();
        (score >= node.beta).then_some(score.min(MAX_ESTIMATE).max(node.beta))
    }

    /// Searches `hint` and then the other moves by rank, and gives the best with its score.
    fn try_moves(&mut self, mut node: Node, hint: Point, estimate: i32) -> (Point, i32) {
        let candidates = self.board.candidates();
        let threatened = self.board.has(self.board.waiter(), Threat::OpenFour);
        let (mut best, mut best_score) = (hint, -INFINITE);
        let mut next = candidates.contains(hint).then_some((hint, 0));
        let (mut top_rank, mut place) = (None, 0);
        let mut tried = [Point::NONE; 8];
        loop {
            let (point, rank_gap) = match next.take() {
                Some(first) => first,
                None => {
                    let top = *top_rank.get_or_insert_with(|| self.rank_moves(node.ply, hint));
                    match self.plies[node.ply].queue.pop() {
                        Some((point, rank)) => (point, top - rank),
                        None => break,
                    }
                }
            };
            let attempt = Try {
                point,
                place,
                rank_gap,
            };
            if place > 0 && node.ply > 0 {
                if best_score <= -WON {
                    // Only a search of every move may call the position lost.
                    if !threatened && place > node.scaled(2, self.knobs.rescue_per_ply) {
                        best_score = node.alpha.min(estimate).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
                        break;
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

/// Whether an entry claims a forced result, which no deeper search would change.
fn is_final(entry: Entry) -> bool {
    entry.score >= WON && entry.bound != Bound::AtMost
        || entry.score <= -WON && entry.bound != Bound::AtLeast
}

/// About `4 * log2(number)`, for a positive number.
fn log2_in_quarters(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    4 * whole + ((4 * number) >> whole) - 4
}
