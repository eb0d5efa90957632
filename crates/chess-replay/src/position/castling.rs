//! Castling, by the rules of Chess960, of which ordinary castling is one case.

use super::Position;
use super::refusal::Obstacle;
use crate::bitboard::{A_FILE, H_FILE, back_rank, between, file, first, squares};
use crate::moves::{Special, Wing};
use crate::{Colour, Move, Role, Square};

impl Position {
    /// Whether a king or rook that may castle stands where it would not in ordinary chess.
    pub fn is_chess960(&self) -> bool {
        [Colour::White, Colour::Black].into_iter().any(|colour| {
            let rooks = self.castling & back_rank(colour);
            let has_usual_king = self.pieces(colour, Role::King) & file(4) != 0;
            rooks != 0 && (rooks & !(A_FILE | H_FILE) != 0 || !has_usual_king)
        })
    }

    /// The squares of the back rank on one side of the king of `colour`.
    pub(super) fn wing_squares(&self, colour: Colour, wing: Wing) -> u64 {
        let king = self.king(colour).bit();
        back_rank(colour)
            & match wing {
                Wing::King => !(king | (king - 1)),
                Wing::Queen => king - 1,
            }
    }

    pub(super) fn castling_move(&self, wing: Wing) -> Result<Move, Obstacle> {
        let us = self.turn;
        let rook = self.castling & self.wing_squares(us, wing);
        if rook == 0 {
            return Err(Obstacle::NoCastlingRight(wing));
        }
        let (king, rook) = (self.king(us), first(rook));
        let (king_to, rook_to) = wing.targets(king.rank());
        let others = self.occupied() ^ king.bit() ^ rook.bit();
        let crossed = between(king, king_to);
        let blockers = others & (crossed | king_to.bit() | between(rook, rook_to) | rook_to.bit());
        if blockers != 0 {
            return Err(Obstacle::CastlingBlocked(first(blockers)));
        }
        // In Chess960 the rook's move can uncover an attack, or block a check on a king that stays
        // put. So the king's way is tested before that move, and its target after it.
        let way = [king].into_iter().chain(squares(crossed));
        for (square, rook_at) in way.map(|square| (square, rook)).chain([(king_to, rook_to)]) {
            let attackers = self.attackers(square, us, others | rook_at.bit());
            if attackers != 0 {
                return Err(Obstacle::CastlingAttacked(square, first(attackers)));
            }
        }
        Ok(Move::of_king(king, rook, Special::Castling))
    }

    /// The wing meant by a king's move onto its own castling rook, or by two squares or more to
    /// where castling would put it.
    pub(super) fn castling_gesture(&self, king: Square, to: Square) -> Option<Wing> {
        let wing = Wing::towards(king, to);
        let is_leap = to == wing.targets(king.rank()).0 && king.file().abs_diff(to.file()) > 1;
        let on_back_rank = (king.bit() | to.bit()) & !back_rank(self.turn) == 0;
        (on_back_rank && (is_leap || self.castling & to.bit() != 0)).then_some(wing)
    }

    pub(super) fn castle(&mut self, king: Square, rook: Square) {
        let (king_to, rook_to) = Wing::towards(king, rook).targets(king.rank());
        self.clear(king);
        self.clear(rook);
        self.put(king_to, self.turn, Role::King);
        self.put(rook_to, self.turn, Role::Rook);
        self.castling &= !back_rank(self.turn);
    }
}
