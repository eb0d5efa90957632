//! The unbounded plane, run by tiles or HashLife in portions of a few milliseconds.

use std::sync::{Arc, OnceLock};

use super::hashlife::{HashLife, Portion};
use super::stride::{Remedy, Stride};
use super::tiles::{ROUND, Tiles};
use super::umpire::Umpire;
use super::{Machine, Observer};
use crate::tree::Quadtree;
use crate::{Bounds, Engine, Error, Options};

/// A portion is this share of the work so far, within limits, so that the umpire is asked in time.
const PORTION_SHARE: u64 = 8;
const PORTION_WORK: (u64, u64) = (500, 50_000);
/// While tiles run, HashLife keeps what it has learned only up to this share of its memory.
const KEPT_FULLNESS: f64 = 1.0 / 8.0;

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    machine: Machine,
    options: Options,
    holder: Holder,
    /// The present cells, once asked for.
    tree: OnceLock<Arc<Quadtree>>,
    hashlife: HashLife,
    umpire: Umpire,
    stride: Stride,
    /// Whether the tiles ran out of memory, and HashLife has finished no step since.
    tiles_are_full: bool,
    /// Since the tiles last took over.
    tile_rounds: u64,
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
            umpire: Umpire::new(&tree),
            tree: OnceLock::from(tree),
            holder: Holder::Nobody,
            stride: Stride::default(),
            tiles_are_full: false,
            tile_rounds: 0,
            work: 0,
            age: 0,
            machine,
            options,
        }
    }

    /// Takes other cells, and frees all that the engines held.
    pub(crate) fn restart(&mut self, tree: Arc<Quadtree>) {
        *self = Self::new(tree, self.machine.clone(), self.options);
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
        self.stride.begin_run(generations);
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
        self.umpire.tiles_begin();
        self.tile_rounds = 0;
        let tree = Arc::clone(self.tree());
        let crowds = self.hashlife.fullness() > KEPT_FULLNESS;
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
        self.umpire.hashlife_begins();
        self.stride
            .restart(self.umpire.first_exponent(self.horizon(left)));
    }

    fn run_tiles(&mut self, left: &mut u64) -> Result<(), Error> {
        let (portion, horizon) = (self.portion(), self.horizon(*left));
        // The first round wakes every tile, so the umpire knows nothing until there was a second.
        let is_measured = self.tile_rounds >= 2;
        let wants_trial = self.is_auto() && is_measured && self.umpire.wants_hashlife(horizon);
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
                    self.tiles_are_full = true;
                    self.hashlife.clear();
                    self.change_to_hashlife(*left);
                    return Ok(());
                }
                Err(error) => return Err(error),
            };
            self.tree.take();
            self.tile_rounds += 1;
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
        let (exponent, before) = (self.stride.exponent(*left), self.hashlife.work());
        let (finished, unfinished) = match self.hashlife.step(exponent, self.portion())? {
            Portion::Finished => (1 << exponent, 0),
            Portion::Unfinished => (0, 1 << exponent),
            Portion::OutOfRoom => return self.make_room(*left),
        };
        let work = self.hashlife.work() - before + 1;
        self.work += work;
        self.umpire.hashlife_ran(work, finished);
        *left -= finished;
        let horizon = self.horizon(*left);
        if finished > 0 {
            self.tree.take();
            self.tiles_are_full = false;
            let has_room = self.stride.finish_step(exponent, self.hashlife.fullness());
            if has_room && self.allows_longer_step(finished, horizon) {
                self.stride.lengthen();
            }
        }
        if self.is_auto() && *left > 0 && !self.tiles_are_full {
            self.review_trial(unfinished, horizon);
        }
        Ok(())
    }

    fn allows_longer_step(&mut self, generations: u64, horizon: u64) -> bool {
        if !self.is_auto() || self.umpire.allows_longer_step(generations, horizon) {
            return true;
        }
        self.measure();
        self.umpire.allows_longer_step(generations, horizon)
    }

    /// The pattern may have grown, so that tiles would be slower than the umpire thinks.
    fn measure(&mut self) {
        let tree = Arc::clone(self.tree());
        self.umpire.measure(&tree);
    }

    fn review_trial(&mut self, unfinished: u64, horizon: u64) {
        if self.umpire.wants_tiles(unfinished, horizon) {
            self.measure();
            if self.umpire.wants_tiles(unfinished, horizon) && self.change_to_tiles().is_err() {
                self.tiles_are_full = true;
                self.umpire.hashlife_begins();
            }
        }
    }

    fn make_room(&mut self, left: u64) -> Result<(), Error> {
        match self.stride.out_of_room(left) {
            Remedy::Collect => self.hashlife.collect_garbage(),
            Remedy::TooLarge if self.is_auto() && !self.tiles_are_full => self.change_to_tiles()?,
            Remedy::TooLarge | Remedy::TooSlow => return Err(self.options.memory.exceeded()),
        }
        Ok(())
    }
}
