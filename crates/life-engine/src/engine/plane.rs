//! The unbounded plane, run by tiles or HashLife in portions of a few milliseconds.

use std::sync::{Arc, OnceLock};

use super::hashlife::{HashLife, Portion};
use super::tiles::{ROUND, Tiles};
use super::umpire::Umpire;
use super::{Machine, Observer};
use crate::tree::Quadtree;
use crate::{Bounds, Engine, Error, Options};

/// A portion is this share of the work so far, within limits, so that the umpire is asked in time.
const PORTION_SHARE: u64 = 8;
const PORTION_WORK: (u64, u64) = (500, 50_000);
/// If memory has no room for a step of 2 to this power, HashLife does little but collect garbage.
/// It then gives up, unless few steps remain.
const LEAST_USEFUL_EXPONENT: u32 = 6;
const FEW_STEPS: u64 = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    machine: Machine,
    options: Options,
    holder: Holder,
    /// The present cells, once asked for.
    tree: OnceLock<Arc<Quadtree>>,
    /// It keeps its memory while tiles run, for its next trial.
    hashlife: HashLife,
    umpire: Umpire,
    /// HashLife's next step is of at most 2 to this power generations.
    top_exponent: u32,
    /// Whether HashLife has finished no step since it last collected garbage.
    is_fresh: bool,
    work: u64,
    /// The generations of all earlier runs.
    age: u64,
}

/// Which engine has the cells.
#[derive(Clone, Debug)]
enum Holder {
    Nobody,
    Tiles(Box<Tiles>),
    HashLife,
}

impl Plane {
    pub(crate) fn new(tree: Arc<Quadtree>, machine: Machine, options: Options) -> Self {
        Self {
            hashlife: HashLife::new(machine.clone(), options.memory),
            umpire: Umpire::new(tree.leaf_count()),
            tree: OnceLock::from(tree),
            holder: Holder::Nobody,
            top_exponent: 0,
            is_fresh: false,
            work: 0,
            age: 0,
            machine,
            options,
        }
    }

    pub(crate) fn tree(&self) -> &Arc<Quadtree> {
        self.tree.get_or_init(|| match &self.holder {
            Holder::Tiles(tiles) => Arc::new(tiles.tree()),
            _ => Arc::new(self.hashlife.tree()),
        })
    }

    pub(crate) fn population(&self) -> u128 {
        match &self.holder {
            Holder::Tiles(tiles) => tiles.population(),
            _ => self.tree().population(),
        }
    }

    pub(crate) fn bounds(&self) -> Option<Bounds> {
        match &self.holder {
            Holder::Tiles(tiles) => tiles.bounds(),
            _ => self.tree().bounds(),
        }
    }

    /// Goes on by the generations that are `left`, and counts them down as they pass.
    pub(crate) fn advance(&mut self, left: &mut u64, observer: Observer<'_>) -> Result<(), Error> {
        let generations = *left;
        let mut result = Ok(());
        while *left > 0 && result.is_ok() {
            result = match self.holder {
                Holder::Nobody => self.start(*left),
                Holder::Tiles(_) => self.run_tiles(left),
                Holder::HashLife => self.run_hashlife(left),
            };
            if *left > 0 && observer(generations - *left).is_break() {
                break;
            }
        }
        self.age += generations - *left;
        result
    }

    fn is_auto(&self) -> bool {
        self.options.engine == Engine::Auto
    }

    /// The generations to plan for: a caller who has asked for many will likely ask for more.
    fn horizon(&self, left: u64) -> u64 {
        left.max(self.age)
    }

    fn portion(&self) -> u64 {
        (self.work / PORTION_SHARE).clamp(PORTION_WORK.0, PORTION_WORK.1)
    }

    fn start(&mut self, left: u64) -> Result<(), Error> {
        if self.options.engine == Engine::Tiles {
            return self.change_to_tiles();
        }
        self.change_to_hashlife(left);
        Ok(())
    }

    fn change_to_tiles(&mut self) -> Result<(), Error> {
        self.umpire.end_trial();
        let tree = Arc::clone(self.tree());
        let crowds = self.hashlife.fullness() > 1.0 / 8.0;
        if crowds && Tiles::may_hold(&tree, self.options.memory) {
            self.hashlife.clear();
            self.holder = Holder::Nobody;
        }
        self.holder = Holder::Tiles(Box::new(Tiles::new(&tree, self.options.memory)?));
        Ok(())
    }

    fn change_to_hashlife(&mut self, left: u64) {
        let tree = Arc::clone(self.tree());
        self.holder = Holder::HashLife;
        self.hashlife.load(&tree);
        self.top_exponent = self.umpire.first_exponent(self.horizon(left));
    }

    fn run_tiles(&mut self, left: &mut u64) -> Result<(), Error> {
        let (portion, horizon) = (self.portion(), self.horizon(*left));
        let wants_trial = self.is_auto() && self.umpire.wants_trial(horizon);
        // HashLife starts best when the generations left are a multiple of its first step.
        let trial_step = 1 << self.umpire.first_exponent(horizon);
        let Holder::Tiles(tiles) = &mut self.holder else {
            return Ok(());
        };
        let (mut work, mut awake) = (0, 0);
        while *left > 0 && work < portion {
            if wants_trial && left.is_multiple_of(trial_step) {
                self.change_to_hashlife(*left);
                return Ok(());
            }
            let generations = (*left - 1) % ROUND + 1;
            awake = match tiles.step_by(&self.machine, generations as u32) {
                Ok(awake) => awake,
                Err(_) if self.options.engine == Engine::Auto => {
                    self.change_to_hashlife(*left);
                    return Ok(());
                }
                Err(error) => return Err(error),
            };
            self.tree.take();
            work += 1 + (awake + tiles.len() / 256) as u64;
            *left = if awake == 0 {
                *left % generations
            } else {
                *left - generations
            };
        }
        self.umpire.tiles_ran(work, awake, tiles.len());
        self.work += work;
        Ok(())
    }

    fn run_hashlife(&mut self, left: &mut u64) -> Result<(), Error> {
        // Short steps come first, while the pattern is small, and all later ones are aligned.
        let exponent = left.trailing_zeros().min(self.top_exponent);
        let before = self.hashlife.work();
        let generations = match self.hashlife.step(exponent, self.portion())? {
            Portion::Finished => 1 << exponent,
            Portion::Unfinished => 0,
            Portion::OutOfRoom => return self.make_room(exponent, *left),
        };
        if generations > 0 {
            self.tree.take();
            *left -= generations;
            if exponent == self.top_exponent && self.hashlife.fullness() < 1.0 / 3.0 {
                self.top_exponent += 1;
            }
            self.is_fresh = false;
        }
        let work = self.hashlife.work() - before + 1;
        self.work += work;
        self.umpire.hashlife_ran(work, generations);
        if self.is_auto() && *left > 0 {
            let unfinished = if generations == 0 { 1 << exponent } else { 0 };
            self.review_trial(unfinished, self.horizon(*left));
        }
        Ok(())
    }

    fn review_trial(&mut self, unfinished: u64, horizon: u64) {
        if self.umpire.is_trial_lost(unfinished, horizon) {
            // The pattern may have grown, so that tiles would be slower too.
            self.umpire.count_leaves(self.tree().leaf_count());
            if self.umpire.is_trial_lost(unfinished, horizon) {
                // If the tiles do not fit, HashLife just goes on.
                let _ = self.change_to_tiles();
            }
        }
    }

    fn make_room(&mut self, exponent: u32, left: u64) -> Result<(), Error> {
        if self.is_fresh {
            let crawls = exponent <= LEAST_USEFUL_EXPONENT && left >> exponent > FEW_STEPS;
            if exponent == 0 || crawls {
                return Err(self.options.memory.exceeded());
            }
            self.top_exponent = exponent - 1;
        }
        self.hashlife.collect_garbage();
        self.is_fresh = true;
        Ok(())
    }
}
