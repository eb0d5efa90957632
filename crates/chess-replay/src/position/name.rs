//! Writing a move in standard algebraic notation.

use super::{MoveError, Position};
use crate::bitboard::{self, squares};

use crate::{Move, Role};

impl Position {
    /// A move in standard algebraic notation (SAN). A null move is `--`.
    ///
    /// # Errors
    /// If the move came from another position and is not legal in this one.
    ///
    /// ```
    /// # use chess_replay::Position;
    /// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(position.san(position.parse_move("a1a8")?)?, "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, chosen: Move) -> Result<String, MoveError> {
        self.verify(chosen)?;
        let mut text = String::new();
        self.clone().apply_and_name(chosen, &mut text);
        Ok(text)
    }

    /// Plays a move that is known to be legal, and appends its SAN to `text`.
    pub(crate) fn apply_and_name(&mut self, chosen: Move, text: &mut String) {
        match chosen.wing() {
            Some(wing) => text.push_str(wing.san()),
            None if chosen.is_null() => text.push_str("--"),
            None => self.name_step(chosen, text),
        }
        self.apply(chosen);
        if self.is_check() {
            text.push(if self.count_moves() == 0 { '#' } else { '+' });
        }
    }

    fn name_step(&self, chosen: Move, text: &mut String) {
        let Move { from, to, role, .. } = chosen;
        if role != Role::Pawn {
            text.push(role.letter());
            let others = self.pieces(self.turn, role) ^ from.bit();
            let rivals: u64 = squares(others & bitboard::attacks(self.turn, role, to, 0))
                .filter(|&other| self.try_move(role, other, to, None).is_ok())
                .map(|other| other.bit())
                .sum();
            let shares_file = rivals & bitboard::file(from.file()) != 0;
            let shares_rank = rivals & bitboard::rank(from.rank()) != 0;
            if rivals != 0 && (shares_rank || !shares_file) {
                text.push(from.file_letter());
            }
            if shares_file {
                text.push(from.rank_digit());
            }
        } else if chosen.captured.is_some() {
            text.push(from.file_letter());
        }
        if chosen.captured.is_some() {
            text.push('x');
        }
        text.extend([to.file_letter(), to.rank_digit()]);
        if let Some(role) = chosen.promotion() {
            text.extend(['=', role.letter()]);
        }
    }
}
