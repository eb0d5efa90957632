//! Whether a pattern settles, and into what.
//!
//! Only about the square root of the generations are looked at: those at multiples of a stride, and
//! now and then a burst of that many in a row. Once the pattern is in its cycle, some generation of
//! a burst is in the same phase as one of the multiples. That gives a multiple of the period, from
//! which factors are then struck out, and a binary search finds where the cycle begins.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::tree::Quadtree;
use crate::{Error, Options, Pattern, Topology, Universe};

const DEFAULT_LIMIT: u64 = 100_000;
/// Without a limit, the search also ends once the population has grown by this many cells.
const DEFAULT_GROWTH: u128 = 1_000_000;
const FIRST_STRIDE: u64 = 8;

/// What a pattern does in the end. It displays as in `still-life`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// No cell is left.
    Dies,
    /// It stops changing.
    StillLife,
    /// It repeats in place. On a torus, so does a spaceship.
    Oscillator,
    /// It repeats in another place.
    Spaceship,
    /// It did not repeat as a whole within the limit. A gun never does, nor does ash that a glider
    /// has left.
    Unsettled,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dies => "dies",
            Self::StillLife => "still-life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Unsettled => "unsettled",
        })
    }
}

/// What an [`Analyzer`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    fate: Fate,
    /// Where the cycle begins, or where the search ended.
    generation: u64,
    period: Option<u64>,
    displacement: (i64, i64),
}

impl Analysis {
    /// What the pattern does in the end.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// The first generation of the cycle, if there is one.
    pub fn settles_at(&self) -> Option<u64> {
        self.period.map(|_| self.generation)
    }

    /// The generation at which the search ended, if it found no cycle.
    pub fn searched_to(&self) -> Option<u64> {
        self.period.is_none().then_some(self.generation)
    }

    /// The length of the cycle, if there is one. It is 1 for a pattern that dies or is still.
    pub fn period(&self) -> Option<u64> {
        self.period
    }

    /// How far right and down the pattern moves in one period, if it has one.
    pub fn displacement(&self) -> Option<(i64, i64)> {
        self.period.map(|_| self.displacement)
    }
}

/// Finds whether a pattern dies, is still, oscillates or travels.
///
/// ```
/// # use life_engine::{Analyzer, Fate};
/// let analysis = Analyzer::default().analyze(&"bo$2bo$3o!".parse()?)?;
/// assert_eq!(analysis.fate(), Fate::Spaceship);
/// assert_eq!((analysis.period(), analysis.displacement()), (Some(4), Some((1, 1))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Analyzer {
    limit: Option<u64>,
    options: Options,
}

impl Analyzer {
    /// Finds just the cycles that are complete within this many generations. Otherwise the limit
    /// is 100,000, and the search also ends once an unbounded pattern has gained a million cells.
    #[must_use]
    pub fn limit(mut self, generations: u64) -> Self {
        self.limit = Some(generations);
        self
    }

    /// Runs the pattern with these options.
    #[must_use]
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Looks for the cycle of `pattern`.
    ///
    /// # Errors
    /// If a [`Universe`] cannot run it that far.
    pub fn analyze(&self, pattern: &Pattern) -> Result<Analysis, Error> {
        let start = pattern.generation();
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT).min(u64::MAX - start);
        let unsettled = |generation| Analysis {
            fate: Fate::Unsettled,
            generation,
            period: None,
            displacement: (0, 0),
        };
        let (in_cycle, multiple) = match self.search(pattern, limit)? {
            Search::Repeat(in_cycle, multiple) => (in_cycle, multiple),
            Search::Ended(age) => return Ok(unsettled(start + age)),
        };
        let period = self.least_period(&in_cycle, multiple)?;
        let generation = self.first_in_cycle(pattern, in_cycle.generation(), period)?;
        if (generation - start).saturating_add(period) > limit {
            return Ok(unsettled(start + limit));
        }
        let corners = in_cycle
            .bounds()
            .zip(self.after(&in_cycle, period)?.bounds());
        let displacement = corners.map_or((0, 0), |(from, to)| from.first().way_to(to.first()));
        let fate = match (period, displacement) {
            (1, _) if in_cycle.population() == 0 => Fate::Dies,
            (1, (0, 0)) => Fate::StillLife,
            (_, (0, 0)) => Fate::Oscillator,
            _ => Fate::Spaceship,
        };
        Ok(Analysis {
            fate,
            generation,
            period: Some(period),
            displacement,
        })
    }

    fn search(&self, pattern: &Pattern, limit: u64) -> Result<Search, Error> {
        let may_outgrow = self.limit.is_none() && pattern.topology() == Topology::UNBOUNDED;
        let mut universe = Universe::with_options(pattern, self.options)?;
        let mut seen = FxHashMap::default();
        let mut age = 0;
        for next_age in sampled_ages(limit) {
            universe.advance(next_age - age)?;
            age = next_age;
            let now = universe.pattern();
            let mut hasher = DefaultHasher::new();
            shape(&now)?.hash(&mut hasher);
            if let Some(earlier) = seen.insert(hasher.finish(), age)
                && self.repeats_after(&now, age - earlier)?
            {
                return Ok(Search::Repeat(now, age - earlier));
            }
            if may_outgrow && now.population() > pattern.population() + DEFAULT_GROWTH {
                break;
            }
        }
        Ok(Search::Ended(age.min(limit)))
    }

    fn least_period(&self, in_cycle: &Pattern, multiple: u64) -> Result<u64, Error> {
        prime_factors(multiple)
            .into_iter()
            .try_fold(multiple, |period, factor| {
                let shorter = period / factor;
                Ok(if self.repeats_after(in_cycle, shorter)? {
                    shorter
                } else {
                    period
                })
            })
    }

    fn first_in_cycle(
        &self,
        pattern: &Pattern,
        mut in_cycle: u64,
        period: u64,
    ) -> Result<u64, Error> {
        if self.repeats_after(pattern, period)? {
            return Ok(pattern.generation());
        }
        let mut before = pattern.clone();
        while in_cycle - before.generation() > 1 {
            let between = self.after(&before, (in_cycle - before.generation()) / 2)?;
            if self.repeats_after(&between, period)? {
                in_cycle = between.generation();
            } else {
                before = between;
            }
        }
        Ok(in_cycle)
    }

    fn repeats_after(&self, pattern: &Pattern, generations: u64) -> Result<bool, Error> {
        Ok(shape(pattern)? == shape(&self.after(pattern, generations)?)?)
    }

    fn after(&self, pattern: &Pattern, generations: u64) -> Result<Pattern, Error> {
        let mut universe = Universe::with_options(pattern, self.options)?;
        universe.advance(generations)?;
        Ok(universe.pattern())
    }
}

enum Search {
    /// A generation in the cycle, and a multiple of the period.
    Repeat(Pattern, u64),
    Ended(u64),
}

/// The cells, and on the unbounded plane without their position.
fn shape(pattern: &Pattern) -> Result<Arc<Quadtree>, Error> {
    match pattern.bounds() {
        Some(bounds) if pattern.topology() == Topology::UNBOUNDED => {
            let centre = bounds.centre();
            Ok(pattern
                .tree()
                .translated((-centre.x(), -centre.y()))?
                .into())
        }
        _ => Ok(Arc::clone(pattern.tree())),
    }
}

/// The ages to look at, rising. Each stage doubles the stride, goes by it to its square or to the
/// limit, and ends in a burst.
fn sampled_ages(limit: u64) -> impl Iterator<Item = u64> {
    let strides = (FIRST_STRIDE.ilog2()..=32).map(|exponent| 1u64 << exponent);
    let stages = strides.scan(0, move |next: &mut u64, stride| {
        let (first, end) = (*next, stride.saturating_mul(stride).min(limit));
        *next = end.saturating_add(stride);
        let multiples = (first.div_ceil(stride)..end.div_ceil(stride)).map(move |at| at * stride);
        Some((end, multiples.chain(end.max(first)..*next)))
    });
    let mut is_over = false;
    stages
        .take_while(move |(end, _)| !std::mem::replace(&mut is_over, *end == limit))
        .flat_map(|(_, ages)| ages)
}

/// With repeats.
fn prime_factors(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    let mut trial = 2;
    while trial <= number / trial {
        if number.is_multiple_of(trial) {
            factors.push(trial);
            number /= trial;
        } else {
            trial += 1;
        }
    }
    factors.extend((number > 1).then_some(number));
    factors
}
