//! Following written moves on a board, into variations and out again.

use super::sprint;
use crate::san::Case;
use crate::{Move, MoveError, Position, San};

/// How a game's writer has used letter case so far, which decides what `bxc3` may mean.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habit(Case);

impl Habit {
    pub(super) fn is_standard(self) -> bool {
        self.0 == Case::Mixed
    }

    pub(super) fn resolve(&mut self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let san = San::read(text).ok_or_else(|| MoveError::unreadable(text))?;
        self.0 = san.case.unwrap_or(self.0);
        position.resolve_in(san, self.0)
    }
}

/// The main line or a variation.
#[derive(Clone, Debug)]
struct Line {
    position: Position,
    /// Where a variation of the last move starts.
    before_last: Option<Position>,
}

/// The line that is being read, above those that it branches from.
#[derive(Debug)]
pub(super) struct Lines {
    current: Line,
    parents: Vec<Line>,
    habit: Habit,
}

impl Lines {
    pub(super) fn new(position: Position) -> Self {
        Self {
            current: Line {
                position,
                before_last: None,
            },
            parents: Vec::new(),
            habit: Habit::default(),
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.current.position
    }

    pub(super) fn depth(&self) -> usize {
        self.parents.len()
    }

    /// Plays the move written as `text`, and puts its standard name in `san`.
    pub(super) fn play(&mut self, text: &str, san: &mut String) -> Result<Move, MoveError> {
        // A variation must not change how the main line is read.
        let mut habit = self.habit;
        let plain = sprint::plain_san(text.as_bytes()).filter(|_| habit.is_standard());
        let legal = match plain.and_then(|plain| self.position().clone().play_plain(plain)) {
            Some(legal) => legal,
            None => habit.resolve(self.position(), text)?,
        };
        if self.parents.is_empty() {
            self.habit = habit;
        }
        self.current.before_last = Some(self.position().clone());
        san.clear();
        self.current.position.apply_and_name(legal, san);
        Ok(legal)
    }

    /// Begins a variation, and tells whether there is a move for it to replace.
    pub(super) fn enter(&mut self) -> bool {
        let Some(position) = self.current.before_last.clone() else {
            return false;
        };
        let variation = Line {
            position,
            before_last: None,
        };
        self.parents
            .push(std::mem::replace(&mut self.current, variation));
        true
    }

    pub(super) fn leave(&mut self) {
        if let Some(parent) = self.parents.pop() {
            self.current = parent;
        }
    }
}
