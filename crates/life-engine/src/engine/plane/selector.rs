//! Decides whether tiles or HashLife should run next.
//!
//! The cost of tiles is known from what they just did. That of HashLife cannot be predicted: it
//! starts slowly, and on a regular pattern then gains without bound. So it gets a trial now and
//! then, which lasts while its deficit, the work that tiles would have saved, stays within a budget.
//! The budget is a share of the work done and of the work to come, so a failed trial costs little.
//! While HashLife is only a little faster, the tiles get a short turn now and then, in case the
//! pattern has settled.
//!
//! Work is counted, not timed, so a run is the same on any machine. The unit is one tile's round.
//! The constants were tuned with the suite `life-auto` in `benches/peers`.

use super::tiles::{ROUND, Tiles};
use crate::engine::dispatch::{AnyCircuit, CompiledRule};
use crate::tree::Quadtree;

/// The work of moving one tile's cells from either engine to the other.
const MOVE_WORK: f64 = 10.0;
/// A rule that is looked up slows the tiles by this much, and HashLife less, so its work counts less.
const LOOKUP_ROUND_TIME: f64 = 6.0;
const LOOKUP_HASHLIFE_WORK: f64 = 0.4;
/// With a smaller budget HashLife has no time to build up results.
const LEAST_TRIAL: f64 = 4000.0;
/// The most that a failed trial may cost, as a share of the work to come. The smaller share is for
/// a chaotic run that will end within hundredths of a second, and so has little to gain.
const SHARE_OF_FUTURE: f64 = 0.12;
const SHORT_SHARE_OF_FUTURE: f64 = 0.01;
const SHORT_FUTURE: f64 = 600_000.0;
/// It is also for runs of fewer generations than this, in which HashLife can take no long step.
const SHORT_RUN: u64 = 16;
/// The same as a share of the work done, since chaos may soon settle. Work that recurs adds to it.
const SHARE_OF_PAST: f64 = 0.2;
const RECURRING_SHARE_OF_PAST: f64 = 1.5;
/// Work is regular if this share of it is on cells that the tiles have seen before.
const REGULAR_RECURRENCE: f64 = 0.95;
/// The first trial comes before any work, and is measured in moves. A later one has a floor too.
const FIRST_TRIAL_MOVES: f64 = 12.0;
const LATER_TRIAL_MOVES: f64 = 4.0;
/// In a run of this many generations the first trial costs next to nothing, and is twice as long.
const LONG_RUN: u64 = 100_000;
/// At the speed of the tiles, a budget pays for this many of its trial's first steps.
const FIRST_STEPS: f64 = 32.0;
/// A soup covers at least this many squares of 32x32, has more live cells than this in each, and
/// has hardly two of them alike.
const SOUP_SQUARES: f64 = 64.0;
const SOUP_POPULATION: f64 = 96.0;
const SOUP_DISTINCT_SHARE: f64 = 0.9;
/// A step that costs no more than this share of the last, for each generation, shows that
/// HashLife is reusing results, and its deficit is cut to a quarter.
const SPEED_UP: f64 = 0.75;
/// How many times the work done grows between trials.
const TRIAL_SPACING: f64 = 2.0;
/// HashLife so many times faster than the tiles once were is left alone.
const CLEAR_LEAD: f64 = 8.0;

#[derive(Clone, Debug)]
pub(super) struct EngineSelector {
    /// By both engines.
    work_done: f64,
    /// What a unit of HashLife's work counts as.
    hashlife_unit: f64,
    /// The time of a tile's round, as a multiple of that under Conway's rule.
    round_time: f64,
    tile_count: f64,
    /// The share of the tiles that were awake when they last ran.
    awake_share: f64,
    /// The tiles' rounds for each generation, which are more if the caller stops often.
    rounds_per_generation: f64,
    stops_often: bool,
    have_tiles_run: bool,
    /// The share of their work that recurred.
    recurrence: f64,
    /// The work done at which the engine that is waiting gets its next turn.
    next_turn: f64,
    /// HashLife's work on its present step, and its work for each generation of the last.
    step_work: f64,
    hashlife_rate: f64,
    /// Whether that rate was a [`SPEED_UP`].
    is_speeding_up: bool,
    /// How far HashLife has fallen behind the tiles.
    deficit: f64,
}

impl EngineSelector {
    pub(super) fn new(tree: &Quadtree, rule: &CompiledRule) -> Self {
        let is_looked_up = matches!(rule.circuit, AnyCircuit::Lookup(_));
        Self {
            work_done: 0.0,
            hashlife_unit: if is_looked_up {
                LOOKUP_HASHLIFE_WORK
            } else {
                1.0
            },
            round_time: if is_looked_up { LOOKUP_ROUND_TIME } else { 1.0 },
            tile_count: Tiles::estimate_len(tree),
            awake_share: 1.0,
            rounds_per_generation: 1.0 / ROUND as f64,
            stops_often: false,
            have_tiles_run: false,
            recurrence: 0.0,
            next_turn: 0.0,
            step_work: 0.0,
            hashlife_rate: f64::INFINITY,
            is_speeding_up: false,
            deficit: 0.0,
        }
    }

    /// Takes the size of the pattern while HashLife runs it.
    pub(super) fn measure(&mut self, tree: &Quadtree) {
        self.tile_count = Tiles::estimate_len(tree);
    }

    /// `generations` is at least 1.
    pub(super) fn begin_run(&mut self, generations: u64) {
        self.rounds_per_generation = generations.div_ceil(ROUND) as f64 / generations as f64;
        self.stops_often = generations < SHORT_RUN;
    }

    /// Whether the first trial would be wasted: the run is too short, or `tree` looks like a soup.
    pub(super) fn starts_with_tiles(&self, tree: &Quadtree, horizon: u64) -> bool {
        let squares = tree.occupied_squares() as f64;
        let is_soup = squares >= SOUP_SQUARES
            && tree.population() as f64 > SOUP_POPULATION * squares
            && tree.quads(1).len() as f64 > SOUP_DISTINCT_SHARE * squares;
        is_soup || self.move_work() + self.tile_work(horizon as f64) < LEAST_TRIAL
    }

    pub(super) fn tiles_begin(&mut self) {
        self.have_tiles_run = true;
        self.next_turn = self.work_done * TRIAL_SPACING;
        if self.deficit + self.step_work > 0.0 {
            // It was behind, so its last rate predicts nothing.
            self.hashlife_rate = f64::INFINITY;
        }
    }

    pub(super) fn tiles_ran(&mut self, work: u64, awake: usize, tile_count: usize) {
        self.work_done += work as f64;
        self.tile_count = tile_count as f64;
        self.awake_share = (awake as f64 + 1.0) / self.tile_count;
    }

    /// Takes the share of the tiles' work that was on cells which they had seen before.
    pub(super) fn tiles_recurred(&mut self, share: f64) {
        self.recurrence = share;
    }

    /// Whether HashLife should take over, with `horizon` generations to come.
    pub(super) fn wants_hashlife(&self, horizon: u64) -> bool {
        let least = LEAST_TRIAL + 2.0 * self.move_work();
        let gain = self.tile_work(horizon as f64) - self.hashlife_rate * horizon as f64;
        gain / 2.0 >= least
            || (self.work_done >= self.next_turn && self.trial_budget(horizon) >= least)
    }

    /// The exponent of a first step that is a small part of the trial.
    pub(super) fn first_exponent(&self, horizon: u64) -> u32 {
        let generations = self.budget(horizon) / self.tile_work(FIRST_STEPS);
        (generations as u64).max(8).ilog2()
    }

    pub(super) fn hashlife_begins(&mut self) {
        self.step_work = 0.0;
        self.deficit = 0.0;
        self.hashlife_rate = f64::INFINITY;
        self.next_turn = 2.0 * self.work_done + LEAST_TRIAL + CLEAR_LEAD * self.move_work();
    }

    /// `generations` is 0 unless the work finished a step.
    pub(super) fn hashlife_ran(&mut self, work: u64, generations: u64) {
        let work = work as f64 * self.hashlife_unit;
        self.work_done += work;
        self.step_work += work;
        if generations > 0 {
            let work = std::mem::take(&mut self.step_work);
            let earlier = std::mem::replace(&mut self.hashlife_rate, work / generations as f64);
            self.is_speeding_up = earlier.is_finite() && self.hashlife_rate <= SPEED_UP * earlier;
            let deficit = self.deficit + work - self.tile_work(generations as f64);
            self.deficit = if self.is_speeding_up {
                deficit.max(0.0) / 4.0
            } else {
                deficit.max(0.0)
            };
        }
    }

    /// Whether HashLife, after a step of `generations`, may try a longer one. All of a step that is
    /// given up is lost, so steps stay within the budget until it is well ahead.
    pub(super) fn allows_longer_step(&self, generations: u64, horizon: u64) -> bool {
        let is_ahead = 2.0 * self.hashlife_rate < self.tile_work(1.0);
        is_ahead || 2.0 * self.hashlife_rate * (generations as f64) < self.budget(horizon)
    }

    /// Whether the tiles should take over, with `unfinished` generations in HashLife's present step.
    pub(super) fn wants_tiles(&self, unfinished: u64, horizon: u64) -> bool {
        let deficit = self.deficit + self.step_work - self.tile_work(unfinished as f64);
        let is_narrow = self.hashlife_rate * CLEAR_LEAD > self.tile_work(1.0);
        // While HashLife is behind or speeding up, only its budget ends the trial.
        let is_steady = self.deficit == 0.0 && !self.is_speeding_up;
        let is_due = self.work_done >= self.next_turn && is_steady;
        let is_their_turn = unfinished == 0 && is_narrow && is_due;
        let is_worth_moving = self.hashlife_rate * horizon as f64 > 2.0 * self.move_work();
        (deficit > self.budget(horizon) || is_their_turn) && (is_worth_moving || unfinished > 0)
    }

    fn budget(&self, horizon: u64) -> f64 {
        let floor = if self.have_tiles_run {
            self.future_budget(horizon)
                .min(LATER_TRIAL_MOVES * self.move_work())
        } else {
            let future = self.tile_work(horizon as f64) * SHARE_OF_FUTURE;
            let length = if horizon < LONG_RUN { 1.0 } else { 2.0 };
            future.min(length * FIRST_TRIAL_MOVES * self.move_work())
        };
        self.trial_budget(horizon).max(floor).max(self.move_work())
    }

    fn trial_budget(&self, horizon: u64) -> f64 {
        let share = SHARE_OF_PAST + self.recurrence * RECURRING_SHARE_OF_PAST;
        (self.work_done * share).min(self.future_budget(horizon))
    }

    fn future_budget(&self, horizon: u64) -> f64 {
        let future = self.tile_work(horizon as f64);
        let is_long = future * self.round_time > SHORT_FUTURE && !self.stops_often;
        if is_long || self.recurrence >= REGULAR_RECURRENCE {
            future * SHARE_OF_FUTURE
        } else {
            future * SHORT_SHARE_OF_FUTURE
        }
    }

    fn move_work(&self) -> f64 {
        MOVE_WORK * self.tile_count
    }

    fn tile_work(&self, generations: f64) -> f64 {
        self.tile_count * self.awake_share * generations * self.rounds_per_generation
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    #[test]
    fn the_tiles_get_their_turn_only_once_hashlife_stops_speeding_up() {
        const STEP: u64 = 1000;
        const HORIZON: u64 = 1_000_000;
        let mut selector =
            EngineSelector::new(&Quadtree::default(), &CompiledRule::new(&Rule::LIFE));
        // The tiles would take 100 for each generation.
        selector.tiles_ran(0, 399, 400);
        selector.hashlife_begins();
        let turns = [30, 20, 14, 14].map(|rate| {
            selector.hashlife_ran(rate * STEP, STEP);
            selector.wants_tiles(0, HORIZON)
        });
        assert_eq!(turns, [false, false, false, true]);
    }
}
