//! What the solver found.

use std::fmt;

use crate::Coord;

/// What best play brings the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A win against every defence.
    Win,
    /// A loss, whatever the player does.
    Loss,
    /// Neither was proved within the limits. A draw is never proved.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// The answer of [`Engine::solve`](crate::Engine::solve).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    verdict: Verdict,
    line: Vec<Coord>,
}

impl Solution {
    pub(crate) fn new(verdict: Verdict, line: Vec<Coord>) -> Self {
        Self { verdict, line }
    }

    /// The result for the player to move.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The longest line of the proof: both players' moves in turn, up to the winning five. There may
    /// be a quicker win. It is empty if nothing was proved, or the game is already over.
    pub fn line(&self) -> &[Coord] {
        &self.line
    }
}
