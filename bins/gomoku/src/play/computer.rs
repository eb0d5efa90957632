//! The engine, thinking on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gomoku_ai::{Engine, Level, Options};
use gomoku_rules::{Coord, Position};

pub(super) struct Computer {
    engine: Arc<Mutex<Engine>>,
    options: Options,
    level: Level,
}

/// A search under way. Dropping it ends the search.
pub(super) struct Thought {
    answer: Receiver<Coord>,
    stop: Arc<AtomicBool>,
}

impl Computer {
    pub(super) fn new(level: Level, options: Options) -> Self {
        Self {
            engine: Arc::default(),
            options,
            level,
        }
    }

    pub(super) fn level(&self) -> Level {
        self.level
    }

    /// Looks for its own move.
    pub(super) fn choose(&self, position: &Position) -> Thought {
        self.think(position.clone(), self.level)
    }

    /// Looks for a person's best move, whatever the level.
    pub(super) fn advise(&self, position: &Position) -> Thought {
        self.think(position.clone(), Level::MAX)
    }

    fn think(&self, position: Position, level: Level) -> Thought {
        let (reply, answer) = mpsc::channel();
        let stop = Arc::default();
        let options = self
            .options
            .clone()
            .level(level)
            .stop_flag(Arc::clone(&stop));
        let engine = Arc::clone(&self.engine);
        thread::spawn(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            engine
                .choose(&position, &options)
                .map(|point| reply.send(point))
        });
        Thought { answer, stop }
    }
}

impl Thought {
    /// The move, if there is one by the end of `patience`.
    pub(super) fn answer(&self, patience: Duration) -> Option<Coord> {
        self.answer.recv_timeout(patience).ok()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
