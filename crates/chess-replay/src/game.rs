//! A legal game: a start, and the moves played from it.

use crate::position::{PlainSan, slot};
use crate::{Captures, Colour, Ending, Move, MoveError, Outcome, Piece, Position, Role};

/// A position with the moves that led to it. Play may go on past any rule that draws.
///
/// ```
/// # use chess_replay::{Ending, Game, Outcome};
/// let mut game = Game::new();
/// for san in ["f3", "e5", "g4", "Qh4#"] {
///     game.play(game.position().parse_move(san)?)?;
/// }
/// assert_eq!(game.ending(), Some(Ending::Checkmate));
/// assert_eq!(game.outcome(), Outcome::BlackWins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    /// A game at the usual starting position.
    pub fn new() -> Self {
        Self::default()
    }

    /// A game that starts at `start`.
    pub fn from_position(start: Position) -> Self {
        Self {
            position: start.clone(),
            start,
            moves: Vec::new(),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, one for each ply.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every position from the start to the present one: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            let mut next = position.clone();
            next.apply(*moves.next()?);
            Some(next)
        })
    }

    /// The moves so far in standard algebraic notation.
    pub fn sans(&self) -> impl Iterator<Item = String> {
        let mut position = self.start.clone();
        self.moves.iter().map(move |&played| {
            let mut san = String::new();
            position.apply_and_name(played, &mut san);
            san
        })
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not legal in the present position. Nothing changes.
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.position.play(chosen)?;
        self.moves.push(chosen);
        Ok(())
    }

    /// Takes back the last move, if there is one. It takes as long as replaying the game.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        self.truncate(self.moves.len() - 1);
        Some(last)
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        if plies < self.moves.len() {
            self.moves.truncate(plies);
            self.position = self.start.clone();
            for &played in &self.moves {
                self.position.apply(played);
            }
        }
    }

    /// The pieces lost so far. A promoted pawn counts as what it became.
    pub fn captures(&self) -> Captures {
        use Role::{Bishop, Knight, Pawn, Queen, Rook};
        // By the parity of the ply. Moves without a capture are counted too, to spare a branch.
        let mut counts = [[0; 7]; 2];
        for (ply, played) in self.moves.iter().enumerate() {
            counts[ply % 2][slot(played.captured)] += 1;
        }
        let mut captures = Captures::default();
        let losers = [self.start.to_move().opponent(), self.start.to_move()];
        for (loser, counts) in losers.into_iter().zip(counts) {
            for role in [Pawn, Knight, Bishop, Rook, Queen] {
                captures.record(Piece::new(loser, role), counts[role as usize]);
            }
        }
        captures
    }

    /// The rule that ends the game in its present position, or allows a claim of a draw there.
    pub fn ending(&self) -> Option<Ending> {
        let repetition = match (self.most_repetitions() >= 3).then(|| self.repetitions()) {
            Some(5..) => Some(Ending::FivefoldRepetition),
            Some(3..) => Some(Ending::ThreefoldRepetition),
            _ => None,
        };
        self.position.ending().into_iter().chain(repetition).min()
    }

    /// The result that the rules impose in the present position. A draw that has to be claimed
    /// is [`Outcome::Unknown`].
    pub fn outcome(&self) -> Outcome {
        match (self.ending(), self.position.to_move()) {
            (Some(Ending::Checkmate), Colour::White) => Outcome::BlackWins,
            (Some(Ending::Checkmate), Colour::Black) => Outcome::WhiteWins,
            (None | Some(Ending::FiftyMoves | Ending::ThreefoldRepetition), _) => Outcome::Unknown,
            (Some(_), _) => Outcome::Draw,
        }
    }

    /// How often the present position has stood on the board, this time included.
    pub fn repetitions(&self) -> usize {
        let mut position = self.start.clone();
        let mut count = usize::from(position.repeats(&self.position));
        for &played in &self.moves {
            position.apply(played);
            count += usize::from(position.repeats(&self.position));
        }
        count
    }

    /// No less than [`repetitions`](Self::repetitions), and seldom more. It spares most games a
    /// second replay, and all of them a hash at every ply. Each move flips two bits, turned by an
    /// amount that depends on the piece, so the way back to an equal board flips none in all.
    fn most_repetitions(&self) -> usize {
        let reversible = self.position.halfmove_clock() as usize;
        let (mut flips, mut count) = (0, 1);
        for (back, played) in self.moves.iter().rev().take(reversible).enumerate() {
            let turn = 10 * played.role as u32 + 5 * (back % 2) as u32;
            flips ^= (played.from.bit() ^ played.to.bit()).rotate_left(turn);
            count += usize::from(flips == 0);
        }
        count
    }

    pub(crate) fn reserve(&mut self, plies: usize) {
        self.moves.reserve_exact(plies);
    }

    /// Plays a move that the present position has resolved.
    pub(crate) fn apply(&mut self, legal: Move) {
        self.position.apply(legal);
        self.moves.push(legal);
    }

    /// Tells whether the fast path played `san`.
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, san: PlainSan) -> bool {
        let played = self.position.play_plain(san);
        played.map(|played| self.moves.push(played)).is_some()
    }
}
