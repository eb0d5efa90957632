//! How fast a client may talk.

use std::time::Instant;

pub(super) const BURST: u32 = 500;
pub(super) const PER_SECOND: u32 = 100;

/// A token bucket, counted in lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    left: f64,
    counted_at: Instant,
}

impl Allowance {
    pub(super) fn full(now: Instant) -> Self {
        Self {
            left: BURST.into(),
            counted_at: now,
        }
    }

    /// Takes `lines`, and tells whether there were that many.
    pub(super) fn spend(&mut self, lines: u32, now: Instant) -> bool {
        let rested = now.duration_since(self.counted_at).as_secs_f64();
        self.earn(rested * f64::from(PER_SECOND));
        self.counted_at = now;
        self.left -= f64::from(lines);
        self.left >= 0.0
    }

    pub(super) fn earn(&mut self, lines: f64) {
        self.left = (self.left + lines).min(BURST.into());
    }
}
