//! One node of the principal variation search.

use super::head::situation;
use super::kind::Threat;
use super::knobs::PLY;
use super::point::Point;
use super::score::{MAX_ESTIMATE, WON, is_decided, win_in};
use super::search::{MAX_PLY, Search};
use super::table::{Bound, Entry};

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
    pub(super) fn child(self, cost: i32) -> Self {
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
    pub(super) fn scout(self, cost: i32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            expect: Expect::Cut,
            ..self.child(cost)
        }
    }

    /// `base`, and `per_ply` more for each ply of depth.
    pub(super) fn scaled(self, base: i32, per_ply: i32) -> i32 {
        base + per_ply * self.depth / PLY
    }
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
        let estimate = self.estimate(entry);
        if node.expect != Expect::Principal
            && let Some(score) = self.shortcut(node, estimate)
        {
            return score;
        }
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
        let hint = match ply {
            0 => self.best,
            _ => entry.map_or(Point::NONE, |entry| entry.best),
        };
        if hint == Point::NONE && node.depth > 2 * PLY {
            node.depth -= self.knobs.unknown_reduction;
        }
        let (best, score) = self.try_moves(node, hint, estimate);
        self.conclude(node, best, score)
    }

    /// The network's score, unless an earlier search has shown it to be wrong.
    fn estimate(&mut self, entry: Option<Entry>) -> i32 {
        let guess = self.evaluator.score(&self.board);
        let better = entry.filter(|entry| !is_decided(entry.score) && entry.settles(guess, guess));
        better.map_or(guess, |entry| entry.score)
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
}

/// Whether an entry claims a forced result, which no deeper search would change.
fn is_final(entry: Entry) -> bool {
    entry.score >= WON && entry.bound != Bound::AtMost
        || entry.score <= -WON && entry.bound != Bound::AtLeast
}
