//! What a search may spend.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::Level;
use crate::engine::budget::Budget;

const DEFAULT_TIME: Duration = Duration::from_secs(1);
const DEFAULT_MEMORY: usize = 128 << 20;
/// Roughly; it only sizes the table.
const NODES_PER_MILLISECOND: u64 = 2000;

/// The strength and the limits of one search, which ends at the first limit that it meets. The
/// default is full strength for one second, in at most 128 MiB.
///
/// ```
/// # use std::time::Duration;
/// # use gomoku_ai::{Level, Options};
/// let options = Options::default().level(Level::MIN).time(Duration::from_millis(100));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) level: Level,
    time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    memory: Option<usize>,
    pub(crate) seed: u64,
    stop: Option<Arc<AtomicBool>>,
}

impl Options {
    /// Plays at `level`. Solving is always at full strength.
    #[must_use]
    pub fn level(mut self, level: Level) -> Self {
        self.level = level;
        self
    }

    /// Thinks for at most `time`.
    #[must_use]
    pub fn time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Tries at most about `nodes` moves, with no time limit unless one is set. The answer then
    /// depends only on the position and the options, on every machine; another version of this
    /// crate may give another.
    #[must_use]
    pub fn nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// Keeps at most `bytes` of results. The engine needs up to 4 MiB more for its fixed tables.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.memory = Some(bytes.try_into().unwrap_or(usize::MAX));
        self
    }

    /// Seeds the chance that varies the play of the levels below full strength.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Ends the search as if its time were up when another thread sets `flag`. The engine never
    /// clears it.
    #[must_use]
    pub fn stop_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.stop = Some(flag);
        self
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time.or(self.nodes.is_none().then_some(DEFAULT_TIME))
    }

    pub(crate) fn memory_limit(&self) -> usize {
        self.memory.unwrap_or(DEFAULT_MEMORY)
    }

    /// A budget that starts now.
    pub(crate) fn budget(&self) -> Budget {
        let deadline = self
            .time_limit()
            .and_then(|time| Instant::now().checked_add(time));
        Budget::new(self.nodes, deadline, self.stop.clone())
    }

    /// A size for the table. One larger than the search can fill would only miss the cache.
    pub(crate) fn table_bytes(&self, most: usize) -> usize {
        let milliseconds = self.time.unwrap_or(DEFAULT_TIME).as_millis();
        let by_time = milliseconds * u128::from(NODES_PER_MILLISECOND);
        let wanted = (8 * self.nodes.map_or(by_time, u128::from)).clamp(1 << 14, 1 << 32);
        usize::try_from(wanted.next_power_of_two()).map_or(most, |bytes| bytes.min(most))
    }
}
