//! What all the benchmarks have in common.

use std::time::Duration;

use criterion::Criterion;

/// Settings under which the whole suite takes a few minutes. Options on the command line win.
pub(crate) fn brisk() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(10)
}
