//! Which cells are born, and which survive.

use std::fmt;
use std::str::FromStr;

use grid_core::quoted;

use crate::{ReadError, ReadErrorKind};

/// Rules that go by a name, in lower case and without spaces.
const NAMED: [(&str, &str); 8] = [
    ("life", "b3s23"),
    ("conway", "b3s23"),
    ("conway'slife", "b3s23"),
    ("highlife", "b36s23"),
    ("seeds", "b2s"),
    ("day&night", "b3678s34678"),
    ("dayandnight", "b3678s34678"),
    ("lifewithoutdeath", "b3s012345678"),
];

/// The letters with which an isotropic rule tells arrangements of neighbours apart.
const ARRANGEMENTS: &str = "-cekainyqjrtwz";

/// A rule with two states, in which a cell's fate depends on how many of its eight neighbours live.
///
/// It is read from `B36/S23`, `b36s23`, `23/36`, `S23/B36` or a name such as `HighLife`. A rule of
/// another family is an [`Unsupported`](ReadErrorKind::Unsupported) error that names the family.
///
/// ```
/// # use life_engine::Rule;
/// assert_eq!("23/3".parse::<Rule>()?, Rule::LIFE);
/// assert_eq!("HighLife".parse::<Rule>()?.to_string(), "B36/S23");
/// assert!("B2-a/S12".parse::<Rule>().unwrap_err().message().contains("isotropic"));
/// # Ok::<(), life_engine::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    /// Bit n stands for n live neighbours.
    births: u16,
    survivals: u16,
}

impl Rule {
    /// Conway's Life, `B3/S23`.
    pub const LIFE: Self = Self {
        births: 0b1000,
        survivals: 0b1100,
    };

    pub(crate) fn is_born(self, neighbours: usize) -> bool {
        self.births >> neighbours & 1 == 1
    }

    pub(crate) fn survives(self, neighbours: usize) -> bool {
        self.survivals >> neighbours & 1 == 1
    }

    fn from_lists(text: &str) -> Option<Self> {
        let (first, second) = match text.split_once(['/', '_']) {
            Some(lists) => lists,
            None if !text.starts_with(['b', 's']) => return None,
            None => text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1)),
        };
        let (births, survivals) = if first.starts_with('b') || second.starts_with('s') {
            (first, second)
        } else {
            (second, first)
        };
        Some(Self {
            births: counts(births.strip_prefix('b').unwrap_or(births))?,
            survivals: counts(survivals.strip_prefix('s').unwrap_or(survivals))?,
        })
    }
}

fn counts(list: &str) -> Option<u16> {
    list.chars()
        .try_fold(0, |counts, digit| Some(counts | 1 << digit.to_digit(9)?))
}

/// What a rule that is not plain B/S is, if it is a rule at all.
fn family(text: &str) -> Option<&'static str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_number_after =
        |letter| (text.strip_prefix(letter)).is_some_and(|rest: &str| rest.starts_with(is_digit));
    let is_lists = |text: &str, extra: &str| {
        let fits = |c: char| is_digit(c) || "bs/_".contains(c) || extra.contains(c);
        text.contains(is_digit) && text.chars().all(fits)
    };
    let has_suffix =
        |letter| (text.strip_suffix(letter)).is_some_and(|lists: &str| is_lists(lists, "-cgomp"));
    Some(match () {
        _ if has_number_after('r') => "a Larger than Life rule",
        _ if has_number_after('w') => "a one-dimensional rule",
        _ if text.starts_with("map") => "a non-isotropic rule",
        _ if has_suffix('h') => "a hexagonal rule",
        _ if has_suffix('v') => "a von Neumann rule",
        _ if has_suffix('l') => "a triangular rule",
        _ if is_lists(text, "cg") && (text.matches('/').count() == 2 || has_number_after('g')) => {
            "a Generations rule"
        }
        _ if is_lists(text, "") => return None,
        _ if is_lists(text, ARRANGEMENTS) => "an isotropic non-totalistic rule",
        _ if text.ends_with("history") || text.ends_with("super") => "a multi-state rule",
        _ if text.starts_with(char::is_alphabetic) && !text.contains('/') => {
            "the name of a rule table"
        }
        _ => return None,
    })
}

impl FromStr for Rule {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let plain = text.split_whitespace().collect::<String>().to_lowercase();
        let named = NAMED.iter().find(|(name, _)| *name == plain);
        Self::from_lists(named.map_or(&plain, |(_, lists)| lists)).ok_or_else(|| {
            let text = quoted(text.trim());
            match family(&plain) {
                Some(family) => ReadError::new(
                    ReadErrorKind::Unsupported,
                    format!("{text} is {family}; only B/S rules such as B3/S23 are supported"),
                ),
                None => ReadError::new(
                    ReadErrorKind::Syntax,
                    format!("expected a rule such as B3/S23, with counts 0 to 8, found {text}"),
                ),
            }
        })
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, counts) in [("B", self.births), ("/S", self.survivals)] {
            f.write_str(label)?;
            for count in (0..=8).filter(|count| counts >> count & 1 == 1) {
                write!(f, "{count}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
