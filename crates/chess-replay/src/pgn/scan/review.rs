//! Signs that a game has lost moves, though each of its parts can be read.

use std::ops::{Range, RangeInclusive};

use super::Scanner;
use crate::Outcome;
use crate::pgn::MAX_PLIES;
use crate::pgn::chars::is_space;
use crate::pgn::flaw::Flaw;
use crate::pgn::prose::could_be_move;
use crate::pgn::sprint::Milestone;
use crate::pgn::symbols::{self, Number};

impl Scanner<'_> {
    /// Whether `number` is the one that this game's next move would have.
    pub(super) fn goes_on_with(&self, number: Number) -> bool {
        let next = Milestone {
            at: 0,
            moves: self.moves.len(),
        };
        self.plies() > 1
            && self
                .numbers_at(next)
                .is_some_and(|fitting| fitting.contains(&number.value.into()))
    }

    /// Judges the game as a whole, and drops the moves that follow a flaw.
    pub(super) fn look_back(&mut self) {
        if let Some(written) = self.moves.get(self.first_move + MAX_PLIES) {
            self.flag(
                Flaw::ManyPlies,
                written.at as usize..written.at as usize + 1,
            );
        }
        if let Some(number) = self.misfit_number() {
            match self.nested_comment.filter(|&at| at < number.start) {
                Some(at) => self.flag(Flaw::RunawayComment, at..at + 1),
                None => self.outline.doubt = Some((Flaw::NumbersSkip, number)),
            }
        }
        if self.outline.result.is_none() {
            if let Some(at) = self.hidden_moves {
                self.flag(Flaw::MovesAfterSemicolon, at..at + 1);
            }
            let is_decided = self
                .outline
                .header
                .outcome
                .is_some_and(|tagged| tagged != Outcome::Unknown);
            if (is_decided || self.plies() == 0) && self.lexer.at == self.lexer.text.len() {
                let end = self.lexer.text.trim_ascii_end().len();
                self.outline.doubt.get_or_insert((Flaw::CutShort, end..end));
            }
        }
        if let Some((_, span)) = &self.outline.flaw {
            let sound = self.moves[self.first_move..]
                .partition_point(|written| (written.at as usize) < span.start);
            self.moves.truncate(self.first_move + sound);
        }
    }

    /// The last of White's move numbers, unless the moves since the first number lead up to it.
    fn misfit_number(&self) -> Option<Range<usize>> {
        let last = self.last_number?;
        let (number, length) = symbols::number(&self.lexer.text[last.at..])?;
        let fits = self.numbers_at(last)?.contains(&number.value.into());
        (!fits).then_some(last.at..last.at + length)
    }

    /// The numbers that follow from the first. That may stand before Black's move with one dot.
    fn numbers_at(&self, place: Milestone) -> Option<RangeInclusive<u64>> {
        let (first, number) = self.first_number?;
        let (plies, start) = (
            place.moves.checked_sub(first.moves)? as u64,
            u64::from(number.value),
        );
        Some(start + plies / 2..=start + plies.div_ceil(2))
    }
}

/// Whether a `;` seems to part moves, as in `1. e4 e5; 2. Nf3`, rather than to begin a comment.
pub(super) fn hides_moves(text: &[u8], comment: Range<usize>) -> bool {
    let mut words = text[comment.start..comment.end].split(|byte| b"; \t".contains(byte));
    let is_attached = text[..comment.start]
        .last()
        .is_some_and(|&byte| !is_space(byte));
    is_attached
        && words
            .find(|word| word.iter().any(u8::is_ascii_alphabetic))
            .is_some_and(could_be_move)
}

/// Whether a move stands just before the second `{` of a comment, as it does when the first has
/// lost its `}`.
pub(super) fn ends_in_move(comment: &[u8]) -> bool {
    let before_brace = comment[1..]
        .split(|&byte| byte == b'{')
        .next()
        .unwrap_or_default();
    let last_word = before_brace
        .trim_ascii_end()
        .rsplit(|&byte| is_space(byte))
        .next();
    last_word.is_some_and(could_be_move)
}
