//! The fast path for the moves that make up nearly all of any database: standard notation, with no
//! promotion or en passant. Which piece moves and whether it captures cannot be predicted, so
//! tables and arithmetic stand in for branches. Whatever is declined here goes to
//! [`Position::resolve`], which also words the refusals.

use std::hint::select_unpredictable;

use super::Position;
use crate::bitboard::{self, END_RANKS, between, first, has_several, reach, squares};
use crate::moves::Wing;
use crate::{Colour, Move, Role, Square};

/// Rows of [`SOURCES`] are roles, except that a pawn has a second row for its captures.
const PAWN_CAPTURE: u8 = 6;
const CASTLING: u8 = 7;
#[rustfmt::skip]
const ROLE_OF_ROW: [Role; 8] = [
    Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King, Role::Pawn, Role::King,
];

/// By colour, row and target, where on an empty board such a move could come from.
static SOURCES: [[[u64; 64]; 8]; 2] = [sources(Colour::White), sources(Colour::Black)];

const fn sources(us: Colour) -> [[u64; 64]; 8] {
    let (them, mut table, mut index) = (us.opponent(), [[0; 64]; 8], 0);
    while index < 64 {
        let to = Square::from_index(index as u32);
        let near = reach(to);
        table[Role::Knight as usize][index] = near.knight;
        table[Role::Bishop as usize][index] = near.diagonal();
        table[Role::Rook as usize][index] = near.straight();
        table[Role::Queen as usize][index] = near.diagonal() | near.straight();
        table[Role::King as usize][index] = near.king;
        if to.bit() & END_RANKS == 0 {
            let behind = bitboard::forward(to.bit(), them);
            let home = bitboard::forward(bitboard::back_rank(us), us);
            table[Role::Pawn as usize][index] = behind | bitboard::forward(behind, them) & home;
            table[PAWN_CAPTURE as usize][index] = near.pawn[them as usize];
        }
        index += 1;
    }
    table
}

/// For the character after the piece's letter, the squares that it leaves as sources.
static HINTS: [u64; 256] = {
    let (mut table, mut line) = ([0; 256], 0);
    while line < 8 {
        table[(b'a' + line) as usize] = bitboard::file(line);
        table[(b'1' + line) as usize] = bitboard::rank(line);
        line += 1;
    }
    table[0] = u64::MAX;
    table[b'x' as usize] = u64::MAX;
    table
};

/// The row of a piece's letter, and 0 for any other character.
static ROWS: [u8; 256] = {
    let (mut table, mut letter) = ([0; 256], 0);
    while letter < 128 {
        if let Some(role) = Role::from_letter(letter) {
            table[letter as usize] = role as u8;
        }
        letter += 1;
    }
    table
};

/// A move in standard notation, read but not yet resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlainSan {
    row: u8,
    /// An index of [`HINTS`]; in castling, 0 on the kingside.
    hint: u8,
    to: Square,
}

impl PlainSan {
    /// Reads the first `length` bytes of `word`, 2 to 7 of them, with the first in the lowest bits.
    /// None of them may be 0.
    #[inline(always)]
    pub(crate) fn read(word: u64, length: usize) -> Option<Self> {
        let last = (word >> (8 * (length - 1))) as u8;
        let length = length - usize::from((last == b'+') | (last == b'#'));
        let before_target = (8 * length as u32).wrapping_sub(16) % 64;
        let target = word >> before_target;
        let file = (target as u8).wrapping_sub(b'a');
        let rank = ((target >> 8) as u8).wrapping_sub(b'1');

        // What precedes the target is a piece's letter, a hint and an `x`, each of them optional.
        let start = word & ((1 << before_target) - 1);
        let role = ROWS[start as u8 as usize];
        let rest = select_unpredictable(role == 0, start, start >> 8);
        let (hint, capture) = (rest as u8, rest >> 8);
        let is_plain = (length >= 2)
            & ((file | rank) < 8)
            & (HINTS[hint as usize] != 0)
            & ((capture == 0) | (capture == u64::from(b'x')) & (hint != b'x'));
        if !is_plain {
            return Self::read_castling(word & ((1 << (8 * length)) - 1));
        }
        Some(Self {
            row: select_unpredictable((role == 0) & (rest != 0), PAWN_CAPTURE, role),
            hint,
            to: Square::new(file, rank),
        })
    }

    fn read_castling(word: u64) -> Option<Self> {
        let hint = match &word.to_le_bytes() {
            b"O-O\0\0\0\0\0" => 0,
            b"O-O-O\0\0\0" => 1,
            _ => return None,
        };
        let (row, to) = (CASTLING, Square::new(0, 0));
        Some(Self { row, hint, to })
    }
}

impl Position {
    /// Plays `san` if it is simple and legal. Otherwise nothing changes.
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, san: PlainSan) -> Option<Move> {
        let (us, row, to) = (self.turn, usize::from(san.row % 8), san.to);
        let (role, occupied) = (ROLE_OF_ROW[row], self.occupied());
        let mut sources = SOURCES[us as usize][row][to.index()]
            & HINTS[san.hint as usize]
            & self.pieces(us, role);
        if has_several(sources) {
            sources = squares(sources)
                .map(|from| from.bit() * u64::from(between(to, from) & occupied == 0))
                .sum();
        }
        if sources == 0 || has_several(sources) {
            return self.play_if_castling(san);
        }

        let from = first(sources);
        let closed = select_unpredictable(san.row == 0, occupied, self.side(us))
            | select_unpredictable(san.row == PAWN_CAPTURE, !occupied, 0);
        let obstacles = closed & to.bit()
            | between(to, from) & occupied
            | self.threats_after(from, to, to.bit());
        if obstacles != 0 {
            return None;
        }
        let found = self.ordinary_move(role, from, to);
        self.shift(found);
        self.pass_turn(found);
        Some(found)
    }

    #[cold]
    fn play_if_castling(&mut self, san: PlainSan) -> Option<Move> {
        let wing = match (san.row, san.hint) {
            (CASTLING, 0) => Wing::King,
            (CASTLING, _) => Wing::Queen,
            _ => return None,
        };
        let castling = self.castling_move(wing).ok()?;
        self.apply(castling);
        Some(castling)
    }
}
