//! The engine as its users see it.

use std::fmt;

use fastrand::Rng;
use gomoku_rules::{Game, Outcome};

use crate::engine::kind::Threat;
use crate::engine::point::Point;
use crate::engine::proof::{Proved, prove};
use crate::engine::search::Search;
use crate::engine::weights::RANK_SCALE;
use crate::engine::weights::Weights;
use crate::level::Style;
use crate::{Coord, Options, Position, Solution, Verdict};

/// Chooses moves and solves positions, on the calling thread. One engine can take any positions in
/// any order; kept through a game, it reuses what it found on earlier moves.
#[derive(Clone, Default)]
pub struct Engine {
    /// Made when it is first needed, with the size of its table.
    search: Option<(Box<Search>, usize)>,
}

impl Engine {
    /// A move for the player to move, unless the board is full. It is a foul only if every empty
    /// point is one.
    ///
    /// ```
    /// # use gomoku_ai::{Coord, Engine, Options, Position};
    /// let first_move = Engine::default().choose(&Position::default(), &Options::default());
    /// assert_eq!(first_move, Some(Coord::new(7, 7)));
    /// ```
    pub fn choose(&mut self, position: &Position, options: &Options) -> Option<Coord> {
        let size = position.size();
        if position.stones().next().is_none() {
            return Some(Coord::new(size.height() / 2, size.width() / 2));
        }
        let style = options.level.style();
        let level_nodes = match style {
            Style::Glance { .. } => Some(0),
            Style::Search { max_nodes } => max_nodes,
        };
        let options = &match level_nodes {
            Some(nodes) => options
                .clone()
                .nodes(nodes.min(options.nodes.unwrap_or(nodes))),
            None => options.clone(),
        };
        let search = self.set_up(position, options, options.memory_limit());
        let mut rng = Rng::with_seed(options.seed ^ search.board.hash());
        let point = match style {
            Style::Glance { whim, oversight } => glance(search, &mut rng, whim, oversight),
            Style::Search { max_nodes } => {
                if max_nodes.is_some() {
                    search.vary(|| rng.i16(-256..=256));
                }
                search.choose().map(|choice| choice.point)
            }
        };
        point
            .or(search.board.empty().iter().next())
            .map(Coord::from)
    }

    /// Tries to prove a win or a loss for the player to move. See the [crate]'s example.
    pub fn solve(&mut self, position: &Position, options: &Options) -> Solution {
        let outcome = Game::from_position(position.clone()).outcome();
        if let Some(winner) = outcome.and_then(Outcome::winner) {
            let won = winner == position.to_move();
            return Solution::new(if won { Verdict::Win } else { Verdict::Loss }, Vec::new());
        }
        let half = options.memory_limit() / 2;
        let (verdict, line) = match prove(self.set_up(position, options, half), half) {
            Some(Proved::Win(line)) => (Verdict::Win, line),
            Some(Proved::Loss(line)) => (Verdict::Loss, line),
            None => (Verdict::Unknown, Vec::new()),
        };
        // A proof leaves the table marked with the claims that it could not confirm.
        self.search = None;
        Solution::new(verdict, line.into_iter().map(Coord::from).collect())
    }

    fn set_up(&mut self, position: &Position, options: &Options, memory: usize) -> &mut Search {
        let budget = options.budget();
        let wanted = options.table_bytes(memory);
        let deterministic = options.nodes.is_some();
        self.search
            .take_if(|(_, bytes)| deterministic || !(wanted..=memory).contains(bytes));
        let fresh = || (Box::new(Search::new(Weights::built_in(), wanted)), wanted);
        let (search, _) = self.search.get_or_insert_with(fresh);
        search.set_up(position, budget);
        search
    }
}

/// Picks a move by its looks and by chance. It never misses a five, or the block of one.
fn glance(search: &mut Search, rng: &mut Rng, whim: i32, oversight: f64) -> Option<Point> {
    let mut moves = search.root_moves();
    let board = &mut search.board;
    let five_stands = (0..2).any(|side| board.has(side, Threat::Five));
    let mut whim = whim * RANK_SCALE;
    if !five_stands && rng.f64() < oversight {
        let near = board.near_stones();
        moves.extend(near.iter().filter(|&point| board.allows(point)));
        whim *= 4;
    }
    let ranked = search.ranked(&moves.into_iter().collect()).into_iter();
    Some(ranked.max_by_key(|&(_, rank)| rank + rng.i32(0..=whim))?.0)
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
