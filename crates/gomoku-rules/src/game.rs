//! A game in progress, and its referee.

use crate::error::Refusal;
use crate::{Coord, Foul, MoveError, Outcome, Player, Position};

/// A game: a position, the moves that led to it, and its outcome once there is one.
///
/// ```
/// # use gomoku_rules::{Coord, Game, Player};
/// let mut game = Game::new();
/// game.play(Coord::new(7, 7))?;
/// assert_eq!(game.position().to_move(), Player::Second);
/// assert_eq!(game.undo(), Some(Coord::new(7, 7)));
/// assert_eq!(game, Game::new());
/// # Ok::<(), gomoku_rules::MoveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    moves: Vec<Coord>,
    outcome: Option<Outcome>,
    winning_stones: Vec<Coord>,
}

impl Game {
    /// The assignment's game: freestyle, on an empty board of 15x15.
    pub fn new() -> Self {
        Self::default()
    }

    /// A game that starts from `position`. It is over already if the board is full or holds a
    /// winning row; where both players have one, the player who is not to move has won.
    pub fn from_position(position: Position) -> Self {
        let to_move = position.to_move();
        let mut game = Self {
            position,
            ..Self::default()
        };
        for player in [to_move.opponent(), to_move] {
            if game.winning_stones.is_empty() {
                let stones = game.position.stones().filter(|&(_, owner)| owner == player);
                let points: Vec<_> = stones.map(|(point, _)| point).collect();
                game.judge(player, points);
            }
        }
        game
    }

    /// Places the stone of the player to move, and gives the outcome if that ends the game.
    ///
    /// # Errors
    /// If the move is refused, which changes nothing. A forbidden move is refused while there is
    /// any other; once every empty point is forbidden, it is played and loses.
    pub fn play(&mut self, point: Coord) -> Result<Option<Outcome>, MoveError> {
        let foul = self.check(point)?;
        match foul {
            Some(foul) if self.position.forbidden_points().len() < self.position.empty_count() => {
                Err(MoveError(Refusal::Forbidden(point, foul)))
            }
            _ => Ok(self.place(point, foul)),
        }
    }

    /// As [`play`](Self::play), but as in a tournament or a record: a forbidden move stands, and
    /// loses.
    ///
    /// # Errors
    /// If the game is over, or the point is occupied or off the board, which changes nothing.
    pub fn play_or_lose(&mut self, point: Coord) -> Result<Option<Outcome>, MoveError> {
        let foul = self.check(point)?;
        Ok(self.place(point, foul))
    }

    /// Ends the game because `loser` gives up.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, loser: Player) -> Result<Outcome, MoveError> {
        let winner = loser.opponent();
        self.end(Outcome::Resign { winner })
    }

    /// Ends the game because `loser` has left or run out of time.
    ///
    /// # Errors
    /// If the game is over.
    pub fn forfeit(&mut self, loser: Player) -> Result<Outcome, MoveError> {
        let winner = loser.opponent();
        self.end(Outcome::Forfeit { winner })
    }

    /// Takes back the last move, if there is one, and with it any outcome.
    pub fn undo(&mut self) -> Option<Coord> {
        let point = self.moves.pop()?;
        self.position.lift(point);
        self.outcome = None;
        self.winning_stones.clear();
        Some(point)
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        for _ in plies..self.moves.len() {
            self.undo();
        }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        let mut position = self.position.clone();
        for &point in self.moves.iter().rev() {
            position.lift(point);
        }
        position
    }

    /// The moves so far, in order. They alternate unless a record holds a pass, which is not listed.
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

    /// The points closed to the player to move, row by row; none once the game is over.
    pub fn forbidden_points(&self) -> Vec<Coord> {
        match self.outcome {
            None => self.position.forbidden_points(),
            Some(_) => Vec::new(),
        }
    }

    /// Gives the turn away, as a record may.
    pub(crate) fn pass(&mut self) {
        let opponent = self.position.to_move().opponent();
        self.position.set_to_move(opponent);
    }

    fn check_open(&self) -> Result<(), MoveError> {
        self.outcome
            .map_or(Ok(()), |_| Err(MoveError(Refusal::GameOver)))
    }

    fn check(&self, point: Coord) -> Result<Option<Foul>, MoveError> {
        self.check_open()?;
        self.position.check_empty(point)?;
        Ok(self.position.foul(point))
    }

    fn end(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        self.check_open()?;
        Ok(*self.outcome.insert(outcome))
    }

    fn place(&mut self, point: Coord, foul: Option<Foul>) -> Option<Outcome> {
        let mover = self.position.to_move();
        self.position.place(point);
        self.moves.push(point);
        if let Some(foul) = foul {
            let winner = mover.opponent();
            self.outcome = Some(Outcome::Forbidden { winner, foul });
        } else {
            self.judge(mover, [point]);
        }
        self.outcome
    }

    /// Ends the game if a row through `points`, which are stones of `player`, wins.
    fn judge(&mut self, player: Player, points: impl IntoIterator<Item = Coord>) {
        self.winning_stones = self.position.winning_stones(player, points);
        if !self.winning_stones.is_empty() {
            self.outcome = Some(Outcome::Five { winner: player });
        } else if self.position.empty_count() == 0 {
            self.outcome = Some(Outcome::Full);
        }
    }
}
