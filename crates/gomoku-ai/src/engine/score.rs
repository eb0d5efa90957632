//! Scores, for the side to move.

/// What multiplies the odds of winning by e.
pub(crate) const SCALE: i32 = 200;
/// The highest score that is only an estimate.
pub(crate) const MAX_ESTIMATE: i32 = 6000;
/// The lowest score that claims a forced win.
pub(crate) const WON: i32 = 20_000;
/// Above every score.
pub(crate) const INFINITE: i32 = 30_000;

/// The score for making five `plies` from the root.
pub(crate) const fn win_in(plies: usize) -> i32 {
    INFINITE - 1 - plies as i32
}

/// Whether `score` claims a forced win or loss.
pub(crate) const fn is_decided(score: i32) -> bool {
    score.abs() >= WON
}
