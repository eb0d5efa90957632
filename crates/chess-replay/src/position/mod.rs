//! Legal chess: a position, and how a move changes it.

mod castling;
mod fen;
mod generate;
mod name;
mod plain;
mod refusal;
mod resolve;

use std::fmt;

use crate::bitboard::{self, DARK_SQUARES, back_rank, first, forward, reach, squares};
use crate::moves::Special;
use crate::{Board, Colour, Ending, Move, Piece, Role, Square};

pub(crate) use plain::PlainSan;
pub use refusal::{MoveError, MoveErrorKind};

/// A position of chess or Chess960. It parses and displays as FEN.
///
/// Each side has one king, the side that has just moved is not in check, and castling and en
/// passant are recorded only where the board bears them out. Chess960 needs no switch: the
/// castling rights name their rooks.
///
/// ```
/// # use chess_replay::Position;
/// let mut position = Position::new();
/// assert_eq!(position.legal_moves().len(), 20);
/// position.play(position.parse_move("e4")?)?;
/// assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// By role. The seventh set stays empty: a move that captures nothing clears a bit there, and
    /// so needs no branch.
    roles: [u64; 7],
    colours: [u64; 2],
    /// The rooks that may still castle.
    castling: u64,
    role_at: [Option<Role>; 64],
    halfmove_clock: u32,
    move_number: u32,
    turn: Colour,
    en_passant: Option<Square>,
}

/// The index of a role, or 6 for none.
pub(crate) fn slot(role: Option<Role>) -> usize {
    role.map_or(6, |role| role as usize)
}

impl Position {
    const EMPTY: Self = Self {
        roles: [0; 7],
        colours: [0; 2],
        castling: 0,
        role_at: [None; 64],
        halfmove_clock: 0,
        move_number: 1,
        turn: Colour::White,
        en_passant: None,
    };

    const START: Self = {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let officers = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
        let mut start = Self::EMPTY;
        let mut file = 0;
        while file < 8 {
            start.put(Square::new(file, 0), Colour::White, officers[file as usize]);
            start.put(Square::new(file, 1), Colour::White, Pawn);
            start.put(Square::new(file, 6), Colour::Black, Pawn);
            start.put(Square::new(file, 7), Colour::Black, officers[file as usize]);
            file += 1;
        }
        start.castling = start.roles[Rook as usize];
        start
    };

    /// The usual starting position.
    pub const fn new() -> Self {
        Self::START
    }

    /// The piece on `square`, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let colour = match self.side(Colour::White) & square.bit() {
            0 => Colour::Black,
            _ => Colour::White,
        };
        Some(Piece::new(colour, self.role_at[square.index()]?))
    }

    /// Where the pieces stand.
    pub fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for square in squares(self.occupied()) {
            board.set(square, self.piece_at(square));
        }
        board
    }

    /// The side to move.
    pub fn to_move(&self) -> Colour {
        self.turn
    }

    /// The square of the king of `colour`.
    pub fn king(&self, colour: Colour) -> Square {
        first(self.pieces(colour, Role::King))
    }

    /// The squares of the rooks that have kept the right to castle.
    pub fn castling_rooks(&self) -> impl Iterator<Item = Square> + use<> {
        squares(self.castling)
    }

    /// The square on which the side to move can legally capture en passant, if any.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move to be played, from 1. It grows after Black's move.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.checkers() != 0
    }

    /// The ending that this position shows by itself. Repetition needs a history: see
    /// [`Game::ending`](crate::Game::ending).
    ///
    /// ```
    /// # use chess_replay::{Ending, Position};
    /// let position: Position = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1".parse()?;
    /// assert_eq!(position.ending(), Some(Ending::Stalemate));
    /// # Ok::<(), chess_replay::ReadError>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        let is_stuck = self.count_moves() == 0;
        Some(match self.halfmove_clock {
            _ if is_stuck && self.is_check() => Ending::Checkmate,
            _ if is_stuck => Ending::Stalemate,
            _ if self.lacks_mating_material() => Ending::InsufficientMaterial,
            150.. => Ending::SeventyFiveMoves,
            100.. => Ending::FiftyMoves,
            _ => return None,
        })
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move came from another position and is not legal in this one. Nothing changes.
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.verify(chosen)?;
        self.apply(chosen);
        Ok(())
    }

    /// Whether the two count as the same under the rule of repetition.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let rest = |p: &Self| (p.roles, p.turn, p.castling, p.en_passant);
        self.colours == other.colours && rest(self) == rest(other)
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(crate) fn apply(&mut self, chosen: Move) {
        let (us, Move { from, to, .. }) = (self.turn, chosen);
        match chosen.special {
            None => self.shift(chosen),
            Some(Special::Promotion(role)) => {
                self.shift(chosen);
                self.clear(to);
                self.put(to, us, role);
            }
            Some(Special::EnPassant) => {
                self.clear(Square::new(to.file(), from.rank()));
                self.shift(chosen);
            }
            Some(Special::Castling) => self.castle(from, to),
            Some(Special::Null) => {}
        }
        self.pass_turn(chosen);
    }

    /// Moves a piece, and takes what stands on its target.
    #[inline(always)]
    fn shift(&mut self, chosen: Move) {
        let (us, from, to) = (self.turn, chosen.from.bit(), chosen.to.bit());
        self.roles[slot(chosen.captured)] &= !to;
        self.roles[chosen.role as usize] ^= from | to;
        self.colours[us as usize] ^= from | to;
        self.colours[us.opponent() as usize] &= !to;
        self.role_at[chosen.from.index()] = None;
        self.role_at[chosen.to.index()] = Some(chosen.role);
        let forfeited = back_rank(us) * u64::from(chosen.role == Role::King);
        self.castling &= !(from | to | forfeited);
    }

    #[inline(always)]
    fn pass_turn(&mut self, chosen: Move) {
        let (us, is_pawn) = (self.turn, chosen.role == Role::Pawn);
        let is_reversible = !is_pawn & chosen.captured.is_none();
        self.halfmove_clock = (self.halfmove_clock.saturating_add(1)) * u32::from(is_reversible);
        self.move_number = self.move_number.saturating_add(us as u32);
        self.turn = us.opponent();
        self.en_passant = None;

        // One rare branch, in place of three that the processor would often guess wrong.
        let (from, to) = (chosen.from.index(), chosen.to.index());
        let pawns = self.roles[Role::Pawn as usize];
        let has_leapt =
            pawns & chosen.from.bit().rotate_left(16 + 32 * us as u32) & chosen.to.bit();
        if bitboard::beside(has_leapt) & pawns & self.side(self.turn) != 0 {
            self.offer_en_passant(Square::from_index((from + to) as u32 / 2));
        }
    }

    /// Records the square that a pawn has just passed, if it can legally be taken there.
    #[cold]
    fn offer_en_passant(&mut self, passed: Square) {
        let can_be_taken = self.en_passant_takers(passed).next().is_some();
        self.en_passant = can_be_taken.then_some(passed);
    }

    fn en_passant_takers(&self, passed: Square) -> impl Iterator<Item = Square> {
        let them = self.turn.opponent();
        let victim = forward(passed.bit(), them);
        squares(reach(passed).pawn[them as usize] & self.pieces(self.turn, Role::Pawn))
            .filter(move |&from| self.threats_after(from, passed, victim) == 0)
    }

    /// The enemies that would attack the mover's king after a move that captures on `taken`.
    #[inline(always)]
    fn threats_after(&self, from: Square, to: Square, taken: u64) -> u64 {
        let king = self.king(self.turn);
        let king = std::hint::select_unpredictable(king == from, to, king);
        let occupied = self.occupied() & !(from.bit() | taken) | to.bit();
        self.attackers(king, self.turn, occupied) & !taken
    }

    /// The enemies of `us` that attack `square` when `occupied` is what blocks the sliders.
    #[inline(always)]
    fn attackers(&self, square: Square, us: Colour, occupied: u64) -> u64 {
        let [pawns, knights, bishops, rooks, queens, kings, _] = self.roles;
        let near = reach(square);
        let attackers = near.pawn[us as usize] & pawns
            | near.knight & knights
            | near.king & kings
            | bitboard::bishop_attacks(square, occupied) & (bishops | queens)
            | bitboard::rook_attacks(square, occupied) & (rooks | queens);
        attackers & self.side(us.opponent())
    }

    fn checkers(&self) -> u64 {
        self.attackers(self.king(self.turn), self.turn, self.occupied())
    }

    /// Kings with one knight at most, or with bishops that all stand on one colour.
    fn lacks_mating_material(&self) -> bool {
        let [pawns, knights, bishops, rooks, queens, ..] = self.roles;
        let on_one_colour = bishops & DARK_SQUARES == 0 || bishops & !DARK_SQUARES == 0;
        pawns | rooks | queens == 0
            && (!bitboard::has_several(knights | bishops) || knights == 0 && on_one_colour)
    }

    fn side(&self, colour: Colour) -> u64 {
        self.colours[colour as usize]
    }

    fn pieces(&self, colour: Colour, role: Role) -> u64 {
        self.side(colour) & self.roles[role as usize]
    }

    fn occupied(&self) -> u64 {
        self.colours[0] | self.colours[1]
    }

    const fn put(&mut self, square: Square, colour: Colour, role: Role) {
        self.roles[role as usize] |= square.bit();
        self.colours[colour as usize] |= square.bit();
        self.role_at[square.index()] = Some(role);
    }

    fn clear(&mut self, square: Square) {
        self.roles[slot(self.role_at[square.index()].take())] &= !square.bit();
        self.colours = self.colours.map(|side| side & !square.bit());
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
