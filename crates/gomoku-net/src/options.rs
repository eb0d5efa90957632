//! How a server is set up.

use std::fmt;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::{Position, Rule};

pub(crate) type SaveErrorHandler = Arc<dyn Fn(&io::Error) + Send + Sync>;

/// The game that a [`Server`](crate::Server) offers, and its limits. The default is freestyle on
/// 15x15, without records.
///
/// ```
/// # use std::time::Duration;
/// # use gomoku_net::{Options, Rule};
/// let options = Options::default().rule(Rule::Renju).idle(Duration::from_secs(30));
/// ```
#[derive(Clone)]
pub struct Options {
    pub(crate) rule: Rule,
    pub(crate) side: usize,
    pub(crate) grace: Duration,
    pub(crate) idle: Duration,
    pub(crate) max_connections: usize,
    pub(crate) records: Option<PathBuf>,
    pub(crate) on_save_error: SaveErrorHandler,
    pub(crate) stop: Arc<AtomicBool>,
}

impl Options {
    /// The default of [`grace`](Self::grace).
    pub const DEFAULT_GRACE: Duration = Duration::from_secs(60);
    /// The default of [`idle`](Self::idle).
    pub const DEFAULT_IDLE: Duration = Duration::from_secs(300);
    /// The default of [`max_connections`](Self::max_connections).
    pub const DEFAULT_MAX_CONNECTIONS: usize = 10_000;

    /// Judges every game by `rule`.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rule = rule;
        self
    }

    /// Plays on boards of `side` by `side` points.
    #[must_use]
    pub fn side(mut self, side: usize) -> Self {
        self.side = side;
        self
    }

    /// Keeps a dropped player's seat for `time`, after which the game is forfeit.
    #[must_use]
    pub fn grace(mut self, time: Duration) -> Self {
        self.grace = time;
        self
    }

    /// Allows `time` for a move, and as much silence from a connection that is not in a game.
    #[must_use]
    pub fn idle(mut self, time: Duration) -> Self {
        self.idle = time;
        self
    }

    /// Takes at most `count` connections, and as many rooms. The process must be allowed to open
    /// that many files, and 40 more.
    #[must_use]
    pub fn max_connections(mut self, count: usize) -> Self {
        self.max_connections = count;
        self
    }

    /// Saves each game as an SGF file in `folder`, which is created if need be.
    #[must_use]
    pub fn records(mut self, folder: impl Into<PathBuf>) -> Self {
        self.records = Some(folder.into());
        self
    }

    /// Calls `handler`, on another thread, for each game that cannot be saved. Play goes on.
    #[must_use]
    pub fn on_save_error(mut self, handler: impl Fn(&io::Error) + Send + Sync + 'static) -> Self {
        self.on_save_error = Arc::new(handler);
        self
    }

    /// Ends [`Server::run`](crate::Server::run) when another thread or a signal sets `flag`.
    #[must_use]
    pub fn stop_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.stop = flag;
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rule: Rule::default(),
            side: Position::DEFAULT_SIDE,
            grace: Self::DEFAULT_GRACE,
            idle: Self::DEFAULT_IDLE,
            max_connections: Self::DEFAULT_MAX_CONNECTIONS,
            records: None,
            on_save_error: Arc::new(|_| {}),
            stop: Arc::default(),
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("rule", &self.rule)
            .field("side", &self.side)
            .field("grace", &self.grace)
            .field("idle", &self.idle)
            .field("max_connections", &self.max_connections)
            .field("records", &self.records)
            .finish_non_exhaustive()
    }
}
