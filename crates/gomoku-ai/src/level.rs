//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use grid_core::quoted;

/// A level that does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a level from {} to {}, found {}",
    Level::MIN,
    Level::MAX,
    quoted(found)
)]
pub struct LevelError {
    found: String,
}

/// A playing strength, from 1, which a beginner can beat, to 5, the default and full strength.
///
/// ```
/// # use gomoku_ai::Level;
/// assert_eq!("3".parse(), Level::new(3));
/// assert!(Level::new(6).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level picks its moves.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    /// Without looking ahead.
    Glance {
        /// The most that chance adds to a move's log-odds.
        whim: i32,
        /// How often it takes no notice of an open three, of either side.
        oversight: f64,
    },
    Search {
        max_nodes: Option<u64>,
    },
}

impl Level {
    /// The weakest.
    pub const MIN: Self = Self(1);
    /// The strongest.
    pub const MAX: Self = Self(5);

    /// Level `number`.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn new(number: u8) -> Result<Self, LevelError> {
        if (Self::MIN.0..=Self::MAX.0).contains(&number) {
            return Ok(Self(number));
        }
        let found = number.to_string();
        Err(LevelError { found })
    }

    /// The level's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self) -> Style {
        let search = |max_nodes| Style::Search { max_nodes };
        match self.0 {
            1 => Style::Glance {
                whim: 8,
                oversight: 0.4,
            },
            2 => Style::Glance {
                whim: 3,
                oversight: 0.0,
            },
            3 => search(Some(200)),
            4 => search(Some(4000)),
            _ => search(None),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::MAX
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let found = text.to_owned();
        Self::new(text.trim().parse().map_err(|_| LevelError { found })?)
    }
}
