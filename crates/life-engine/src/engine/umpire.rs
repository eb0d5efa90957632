//! Decides whether tiles or HashLife should run next.
//!
//! What tiles will cost is known from what they just did. HashLife cannot be foretold: it starts
//! slowly, and on a regular pattern then gains without bound. So it is given a trial now and then,
//! and stays for as long as it falls behind the tiles by no more than an allowance. The allowance
//! is small beside the work done and the work to come, so trials cost little where they fail.
//!
//! Work is counted, not timed, so a run is the same on any machine. The unit is one tile's round.

use super::tiles::ROUND;

/// The work of moving one tile's cells from either engine to the other.
const MOVE_WORK: f64 = 8.0;
/// With a smaller allowance HashLife has no time to learn anything.
const LEAST_TRIAL: f64 = 3000.0;
/// The most that a failed trial may cost, as a share of the work done and of that to come.
const SHARE_OF_PAST: f64 = 1.0 / 2.0;
const SHARE_OF_FUTURE: f64 = 1.0 / 32.0;
/// How many times the work done grows between trials.
const TRIAL_SPACING: f64 = 3.0;

#[derive(Clone, Debug)]
pub(super) struct Umpire {
    /// By both engines.
    work_done: f64,
    tile_count: f64,
    /// The share of the tiles that were awake when they last ran.
    awake_share: f64,
    next_trial: f64,
    /// HashLife's work and generations since it was last ahead of the tiles.
    trial_work: f64,
    trial_generations: f64,
}

impl Umpire {
    pub(super) fn new(leaf_count: u64) -> Self {
        let mut umpire = Self {
            work_done: 0.0,
            tile_count: 0.0,
            awake_share: 1.0,
            next_trial: 0.0,
            trial_work: 0.0,
            trial_generations: 0.0,
        };
        umpire.count_leaves(leaf_count);
        umpire
    }

    /// Takes the size of the pattern while HashLife runs it.
    pub(super) fn count_leaves(&mut self, leaf_count: u64) {
        // A full tile holds over two leaves, but a sparse leaf keeps more than one tile awake.
        self.tile_count = leaf_count as f64 + 1.0;
    }

    pub(super) fn tiles_ran(&mut self, work: u64, awake: usize, tile_count: usize) {
        self.work_done += work as f64;
        self.tile_count = tile_count as f64;
        self.awake_share = (awake as f64 + 1.0) / self.tile_count;
    }

    pub(super) fn hashlife_ran(&mut self, work: u64, generations: u64) {
        self.work_done += work as f64;
        self.trial_work += work as f64;
        self.trial_generations += generations as f64;
        if self.trial_work < self.tile_work(self.trial_generations) {
            (self.trial_work, self.trial_generations) = (0.0, 0.0);
        }
    }

    /// Whether HashLife should have a trial, with `horizon` generations to come.
    pub(super) fn wants_trial(&self, horizon: u64) -> bool {
        let least = LEAST_TRIAL + 2.0 * MOVE_WORK * self.tile_count;
        self.work_done >= self.next_trial && self.stake(horizon) >= least
    }

    /// The exponent of a first step that is a small part of the trial.
    pub(super) fn first_exponent(&self, horizon: u64) -> u32 {
        let generations = self.allowance(horizon) / self.tile_work(8.0);
        (generations as u64).max(8).ilog2()
    }

    /// Whether HashLife is too far behind, even if its present step of `generations` were finished.
    pub(super) fn is_trial_lost(&self, generations: u64, horizon: u64) -> bool {
        let generations = self.trial_generations + generations as f64;
        self.trial_work > self.tile_work(generations) + self.allowance(horizon)
    }

    pub(super) fn end_trial(&mut self) {
        (self.trial_work, self.trial_generations) = (0.0, 0.0);
        self.next_trial = self.work_done * TRIAL_SPACING;
    }

    fn allowance(&self, horizon: u64) -> f64 {
        self.stake(horizon).max(MOVE_WORK * self.tile_count)
    }

    fn stake(&self, horizon: u64) -> f64 {
        (self.work_done * SHARE_OF_PAST).min(self.tile_work(horizon as f64) * SHARE_OF_FUTURE)
    }

    fn tile_work(&self, generations: f64) -> f64 {
        self.tile_count * self.awake_share * generations / ROUND as f64
    }
}
