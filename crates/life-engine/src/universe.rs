//! A pattern that is running.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::engine::{Cells, Machine, Pace, Plane};
use crate::{Board, Bounds, Engine, Error, Options, Pattern, Rule, Topology};

/// A pattern that is running, on the unbounded plane or on the board that it names.
///
/// ```
/// # use life_engine::{Pattern, Universe};
/// let r_pentomino: Pattern = "b2o$2o$bo!".parse()?;
/// let mut universe = Universe::new(&r_pentomino)?;
/// universe.advance(1_000_000_000)?;
/// assert_eq!(universe.population(), 116);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Universe {
    /// The rule, topology and notes, without cells.
    blank: Pattern,
    options: Options,
    world: World,
}

#[derive(Clone)]
enum World {
    Finite(Box<Board>),
    Unbounded { plane: Box<Plane>, generation: u64 },
}

impl Universe {
    /// Starts from `pattern`, with the default options.
    ///
    /// # Errors
    /// If its rule has B0 and it has no board, or its board needs too much memory.
    pub fn new(pattern: &Pattern) -> Result<Self, Error> {
        Self::with_options(pattern, Options::default())
    }

    /// Starts from `pattern`.
    ///
    /// # Errors
    /// As [`new`](Self::new), or if the engine does not run the pattern's topology.
    pub fn with_options(pattern: &Pattern, options: Options) -> Result<Self, Error> {
        check_engine(options.engine, pattern.topology())?;
        let (rule, generation) = (pattern.rule(), pattern.generation());
        let world = match pattern.topology().board() {
            Some((size, edges)) => {
                let mut board = Board::empty(size, edges, options)?;
                board.load(pattern);
                World::Finite(board.into())
            }
            None if rule.is_born(0) => return Err(Error::NeedsBoard { rule }),
            None => {
                let plane =
                    Plane::new(Arc::clone(pattern.tree()), Machine::new(rule), options).into();
                World::Unbounded { plane, generation }
            }
        };
        Ok(Self {
            blank: pattern.at(generation, Arc::default()),
            options,
            world,
        })
    }

    /// Goes on from `board`, without copying it.
    ///
    /// # Errors
    /// If the engine does not run finite boards, or a run would pass the memory limit.
    pub fn from_board(board: Board, options: Options) -> Result<Self, Error> {
        let blank = board.blank_pattern();
        check_engine(options.engine, blank.topology())?;
        (options.memory).allow(Cells::bytes_to_run(board.size(), board.edges()))?;
        Ok(Self {
            blank,
            options,
            world: World::Finite(board.into()),
        })
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.blank.rule()
    }

    /// The plane or board that the cells are on.
    pub fn topology(&self) -> Topology {
        self.blank.topology()
    }

    /// The present generation.
    pub fn generation(&self) -> u64 {
        match &self.world {
            World::Finite(board) => board.generation(),
            World::Unbounded { generation, .. } => *generation,
        }
    }

    /// How many cells are live.
    pub fn population(&self) -> u128 {
        match &self.world {
            World::Finite(board) => board.population(),
            World::Unbounded { plane, .. } => plane.population(),
        }
    }

    /// The box around the live cells, unless there are none.
    pub fn bounds(&self) -> Option<Bounds> {
        match &self.world {
            World::Finite(board) => board.bounds(),
            World::Unbounded { plane, .. } => plane.bounds(),
        }
    }

    /// The present generation as a pattern, with the name and comments of the first.
    pub fn pattern(&self) -> Pattern {
        let tree = match &self.world {
            World::Finite(board) => board.tree().into(),
            World::Unbounded { plane, .. } => Arc::clone(plane.tree()),
        };
        self.blank.at(self.generation(), tree)
    }

    /// Computes the next generation.
    ///
    /// # Errors
    /// As [`advance`](Self::advance).
    pub fn step(&mut self) -> Result<(), Error> {
        self.advance(1)
    }

    /// Goes on by `generations`, and skips whatever need not be computed.
    ///
    /// # Errors
    /// If the generation would overflow, nothing changes. If a coordinate would, or memory runs out,
    /// the universe stays at the last generation that it reached.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        self.advance_with(generations, |_| ControlFlow::Continue(()))
    }

    /// As [`advance`](Self::advance), but every few milliseconds of work it tells `observer` the
    /// generation reached, and stops there if that breaks.
    ///
    /// ```
    /// # use std::{ops::ControlFlow, time::Instant};
    /// # use life_engine::Universe;
    /// // Seeds grows chaotically for ever, so this run would never end.
    /// let mut universe = Universe::new(&"x = 3, y = 3, rule = B2/S\n2o$2bo$bo!".parse()?)?;
    /// let start = Instant::now();
    /// universe.advance_with(u64::MAX, |_generation| match start.elapsed().as_millis() {
    ///     0..20 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// })?;
    /// assert!(universe.generation() < u64::MAX);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`advance`](Self::advance).
    pub fn advance_with(
        &mut self,
        generations: u64,
        mut observer: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let start = self.generation();
        let end = (start.checked_add(generations)).ok_or(Error::GenerationOverflow)?;
        let observer = &mut |age| observer(start + age);
        match &mut self.world {
            World::Finite(board) => board.run(
                generations,
                Pace::SkipCycles,
                self.options.threads,
                observer,
            ),
            World::Unbounded { plane, generation } => {
                let mut left = generations;
                let result = plane.advance(&mut left, observer);
                *generation = end - left;
                result
            }
        }
    }
}

fn check_engine(engine: Engine, topology: Topology) -> Result<(), Error> {
    let fits = engine == Engine::Auto || (engine == Engine::Dense) == topology.size().is_some();
    fits.then_some(()).ok_or(Error::WrongEngine { engine })
}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Universe")
            .field("rule", &self.rule())
            .field("topology", &self.topology())
            .field("generation", &self.generation())
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
