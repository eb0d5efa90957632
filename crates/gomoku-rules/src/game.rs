//! A game in progress, and its referee.

use crate::{Coord, Player, Position, Size};

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point is not on the board.
    #[error("{point} is off the board: rows and columns go from 0 to {}", size.width() - 1)]
    #[non_exhaustive]
    OffBoard {
        /// The point asked for.
        point: Coord,
        /// The board's size.
        size: Size,
    },
    /// The point holds a stone.
    #[error("{point} is occupied")]
    #[non_exhaustive]
    Occupied {
        /// The point asked for.
        point: Coord,
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A player made a winning row.
    #[non_exhaustive]
    Five {
        /// Who made it.
        winner: Player,
    },
    /// The board is full: a draw.
    Full,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Five { winner } => Some(winner),
            Self::Full => None,
        }
    }
}

/// A game: a position, the moves that led to it, and its outcome once there is one. The default
/// is the assignment's game, freestyle on 15x15.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    moves: Vec<Coord>,
    outcome: Option<Outcome>,
    winning_stones: Vec<Coord>,
}

impl Game {
    /// A game that starts from `position`.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            ..Self::default()
        }
    }

    /// Places the stone of the player to move, and gives the outcome if that ends the game.
    ///
    /// # Errors
    /// If the move is refused, which changes nothing.
    pub fn play(&mut self, point: Coord) -> Result<Option<Outcome>, MoveError> {
        let size = self.position.size();
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        } else if !size.contains(point) {
            return Err(MoveError::OffBoard { point, size });
        } else if self.position.stone(point).is_some() {
            return Err(MoveError::Occupied { point });
        }
        let mover = self.position.to_move();
        self.position.place(point);
        self.moves.push(point);
        self.winning_stones = self.position.winning_stones(point);
        if !self.winning_stones.is_empty() {
            self.outcome = Some(Outcome::Five { winner: mover });
        } else if self.position.is_full() {
            self.outcome = Some(Outcome::Full);
        }
        Ok(self.outcome)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Coord] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every stone of every row that won the game, from the top left; empty if none did.
    pub fn winning_stones(&self) -> &[Coord] {
        &self.winning_stones
    }
}
