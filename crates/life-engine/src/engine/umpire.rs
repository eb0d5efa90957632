//! Decides whether tiles or HashLife should run next.
//!
//! What tiles will cost is known from what they just did. HashLife cannot be foretold: it starts
//! slowly, and on a regular pattern then gains without bound. So it is given a trial now and then,
//! and stays for as long as it falls behind the tiles by no more than an allowance. The allowance
//! is small beside the work done and the work to come, so trials cost little where they fail.
//! While its lead is narrow, the tiles get a short turn now and then, in case things have calmed.
//!
//! Work is counted, not timed, so a run is the same on any machine. The unit is one tile's round.

use super::tiles::{ROUND, Tiles};
use crate::tree::Quadtree;

/// The work of moving one tile's cells from either engine to the other.
const MOVE_WORK: f64 = 10.0;
/// With a smaller allowance HashLife has no time to learn anything.
const LEAST_TRIAL: f64 = 4000.0;
/// The most that a failed trial may cost, as a share of the work done and of that to come.
const SHARE_OF_PAST: f64 = 0.3;
const SHARE_OF_FUTURE: f64 = 1.0 / 32.0;
/// The first trial comes before any work, and is measured in moves.
const FIRST_TRIAL_MOVES: f64 = 8.0;
/// A step that costs no more than this share of the last, for each generation, shows that
/// HashLife is learning, and most of its debt is forgiven.
const LEARNING: f64 = 0.75;
/// How many times the work done grows between trials.
const TRIAL_SPACING: f64 = 2.0;
/// HashLife so many times faster than the tiles once were is left alone.
const CLEAR_LEAD: f64 = 8.0;

#[derive(Clone, Debug)]
pub(super) struct Umpire {
    /// By both engines.
    work_done: f64,
    tile_count: f64,
    /// The share of the tiles that were awake when they last ran.
    awake_share: f64,
    /// The work done at which the engine that is waiting gets its next turn.
    next_turn: f64,
    /// HashLife's work on its present step, and its work for each generation of the last.
    step_work: f64,
    hashlife_rate: f64,
    /// How far HashLife has fallen behind the tiles.
    debt: f64,
}

impl Umpire {
    pub(super) fn new(tree: &Quadtree) -> Self {
        let mut umpire = Self {
            work_done: 0.0,
            tile_count: 0.0,
            awake_share: 1.0,
            next_turn: 0.0,
            step_work: 0.0,
            hashlife_rate: f64::INFINITY,
            debt: 0.0,
        };
        umpire.measure(tree);
        umpire
    }

    /// Takes the size of the pattern while HashLife runs it.
    pub(super) fn measure(&mut self, tree: &Quadtree) {
        self.tile_count = Tiles::estimate_len(tree);
    }

    pub(super) fn tiles_begin(&mut self) {
        self.next_turn = self.work_done * TRIAL_SPACING;
        if self.debt + self.step_work > 0.0 {
            // It was behind, so its last rate is no promise.
            self.hashlife_rate = f64::INFINITY;
        }
    }

    pub(super) fn tiles_ran(&mut self, work: u64, awake: usize, tile_count: usize) {
        self.work_done += work as f64;
        self.tile_count = tile_count as f64;
        self.awake_share = (awake as f64 + 1.0) / self.tile_count;
    }

    /// Whether HashLife should take over, with `horizon` generations to come.
    pub(super) fn wants_hashlife(&self, horizon: u64) -> bool {
        let least = LEAST_TRIAL + 2.0 * self.move_work();
        let gain = self.tile_work(horizon as f64) - self.hashlife_rate * horizon as f64;
        gain / 2.0 >= least || (self.work_done >= self.next_turn && self.stake(horizon) >= least)
    }

    /// The exponent of a first step that is a small part of the trial.
    pub(super) fn first_exponent(&self, horizon: u64) -> u32 {
        let generations = self.allowance(horizon) / self.tile_work(8.0);
        (generations as u64).max(8).ilog2()
    }

    pub(super) fn hashlife_begins(&mut self) {
        (self.step_work, self.debt, self.hashlife_rate) = (0.0, 0.0, f64::INFINITY);
        self.next_turn = 2.0 * self.work_done + LEAST_TRIAL + CLEAR_LEAD * self.move_work();
    }

    /// `generations` is 0 unless the work finished a step.
    pub(super) fn hashlife_ran(&mut self, work: u64, generations: u64) {
        self.work_done += work as f64;
        self.step_work += work as f64;
        if generations > 0 {
            let work = std::mem::take(&mut self.step_work);
            let earlier = std::mem::replace(&mut self.hashlife_rate, work / generations as f64);
            let is_learning = earlier.is_finite() && self.hashlife_rate <= LEARNING * earlier;
            let debt = self.debt + work - self.tile_work(generations as f64);
            self.debt = if is_learning {
                debt.max(0.0) / 4.0
            } else {
                debt.max(0.0)
            };
        }
    }

    /// Whether HashLife, after a step of `generations`, may try a longer one. All of a step that is
    /// given up is lost, so steps stay within the allowance until it is well ahead.
    pub(super) fn allows_longer_step(&self, generations: u64, horizon: u64) -> bool {
        let is_ahead = 2.0 * self.hashlife_rate < self.tile_work(1.0);
        is_ahead || 2.0 * self.hashlife_rate * (generations as f64) < self.allowance(horizon)
    }

    /// Whether the tiles should take over, with `unfinished` generations in HashLife's present step.
    pub(super) fn wants_tiles(&self, unfinished: u64, horizon: u64) -> bool {
        let debt = self.debt + self.step_work - self.tile_work(unfinished as f64);
        let is_narrow = self.hashlife_rate * CLEAR_LEAD > self.tile_work(1.0);
        let is_their_turn = unfinished == 0 && is_narrow && self.work_done >= self.next_turn;
        let is_worth_moving = self.hashlife_rate * horizon as f64 > 2.0 * self.move_work();
        (debt > self.allowance(horizon) || is_their_turn) && (is_worth_moving || unfinished > 0)
    }

    fn allowance(&self, horizon: u64) -> f64 {
        let future = self.tile_work(horizon as f64) * SHARE_OF_FUTURE;
        let first = future.min(FIRST_TRIAL_MOVES * self.move_work());
        self.stake(horizon).max(first).max(self.move_work())
    }

    fn stake(&self, horizon: u64) -> f64 {
        (self.work_done * SHARE_OF_PAST).min(self.tile_work(horizon as f64) * SHARE_OF_FUTURE)
    }

    fn move_work(&self) -> f64 {
        MOVE_WORK * self.tile_count
    }

    fn tile_work(&self, generations: f64) -> f64 {
        self.tile_count * self.awake_share * generations / ROUND as f64
    }
}
