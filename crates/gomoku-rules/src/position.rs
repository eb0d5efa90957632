//! Stones on a board, without the history that put them there.

use grid_core::Grid;

use crate::{Coord, Player, Rule, Size};

const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A board of a size that gomoku is not played on here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a board size from {} to {}, found {side}",
    Position::MIN_SIDE,
    Position::MAX_SIDE
)]
pub struct SizeError {
    side: usize,
}

/// The stones on a square board, the rule in force, and whose turn it is. The default is the empty
/// 15x15 freestyle board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: Grid<Option<Player>>,
    rule: Rule,
    to_move: Player,
}

impl Position {
    /// The smallest board that holds five in a row.
    pub const MIN_SIDE: usize = 5;
    /// The largest board whose columns all have a letter.
    pub const MAX_SIDE: usize = 26;

    /// An empty board of `side` by `side` points, with the first player to move.
    ///
    /// # Errors
    /// If `side` is outside [`MIN_SIDE`](Self::MIN_SIDE) to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rule: Rule, side: usize) -> Result<Self, SizeError> {
        if !(Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side) {
            return Err(SizeError { side });
        }
        Ok(Self {
            stones: Grid::filled(Size::square(side), None),
            rule,
            to_move: Player::First,
        })
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// Whose stone is on `point`, if anyone's.
    pub fn stone(&self, point: Coord) -> Option<Player> {
        self.stones.get(point).copied().flatten()
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Coord, Player)> {
        self.stones
            .iter()
            .filter_map(|(point, &stone)| Some((point, stone?)))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stones.iter().all(|(_, stone)| stone.is_some())
    }

    /// Puts the mover's stone on an empty point and passes the turn.
    pub(crate) fn place(&mut self, point: Coord) {
        self.stones[point] = Some(self.to_move);
        self.to_move = self.to_move.opponent();
    }

    /// The stones of every winning row through the stone on `point`, row by row.
    pub(crate) fn winning_stones(&self, point: Coord) -> Vec<Coord> {
        let owner = self.stone(point);
        let ray = |rows, cols| {
            std::iter::successors(Some(point), move |at| at.offset(rows, cols))
                .take_while(move |&at| self.stone(at) == owner)
        };
        let mut stones = Vec::new();
        for (rows, cols) in DIRECTIONS {
            let row = ray(rows, cols).chain(ray(-rows, -cols).skip(1));
            if self.rule.wins(row.clone().count()) {
                stones.extend(row);
            }
        }
        stones.sort_unstable();
        stones.dedup();
        stones
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rule::default(), 15).expect("15 is a supported size")
    }
}
