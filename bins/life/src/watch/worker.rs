//! Computes generations on a thread of its own, so that the screen never waits for one.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use life_engine::{Error, Options, Pattern, Universe};

/// Going back means running again from a checkpoint. One is kept after this much work.
const CHECKPOINT_WORK: Duration = Duration::from_millis(200);
const MAX_CHECKPOINTS: usize = 8;

pub(super) struct Worker {
    requests: Sender<u64>,
    answers: Receiver<Result<Pattern, Error>>,
    /// The last generation asked for. Work on any other is dropped.
    wanted: Arc<AtomicU64>,
}

impl Worker {
    pub(super) fn new(universe: Universe, first: Pattern, options: Options) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let wanted = Arc::new(AtomicU64::new(0));
        let mut timeline = Timeline {
            universe,
            options,
            checkpoints: vec![first],
            work: Duration::ZERO,
            wanted: Arc::clone(&wanted),
        };
        thread::spawn(move || {
            let mut answers = inbox
                .iter()
                .filter_map(|generation| timeline.seek(generation).transpose());
            answers.try_for_each(|answer| outbox.send(answer))
        });
        Self {
            requests,
            answers,
            wanted,
        }
    }

    pub(super) fn ask(&self, generation: u64) {
        self.wanted.store(generation, Ordering::Relaxed);
        // The thread ends only by a panic, which ends the screen too.
        let _ = self.requests.send(generation);
    }

    pub(super) fn answer(&self, patience: Duration) -> Option<Result<Pattern, Error>> {
        self.answers.recv_timeout(patience).ok()
    }
}

struct Timeline {
    universe: Universe,
    options: Options,
    /// In order, from the first generation.
    checkpoints: Vec<Pattern>,
    /// Since the last checkpoint.
    work: Duration,
    wanted: Arc<AtomicU64>,
}

impl Timeline {
    /// The pattern at `generation`, unless another is wanted before it is reached.
    fn seek(&mut self, generation: u64) -> Result<Option<Pattern>, Error> {
        let is_wanted = || self.wanted.load(Ordering::Relaxed) == generation;
        if !is_wanted() {
            return Ok(None);
        }
        if generation < self.universe.generation() {
            let earlier = self
                .checkpoints
                .partition_point(|kept| kept.generation() <= generation);
            self.checkpoints.truncate(earlier.max(1));
            self.universe =
                Universe::with_options(&self.checkpoints[earlier.max(1) - 1], self.options)?;
            self.work = Duration::ZERO;
        }
        let started = Instant::now();
        let generations = generation.saturating_sub(self.universe.generation());
        self.universe
            .advance_with(generations, |_| match is_wanted() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            })?;
        self.work += started.elapsed();
        if self.universe.generation() < generation {
            return Ok(None);
        }
        let pattern = self.universe.pattern();
        if self.work > CHECKPOINT_WORK {
            self.work = Duration::ZERO;
            self.checkpoints.push(pattern.clone());
            if self.checkpoints.len() > MAX_CHECKPOINTS {
                self.checkpoints.remove(1);
            }
        }
        Ok(Some(pattern))
    }
}
