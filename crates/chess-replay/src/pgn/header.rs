//! The tags of a game, and where they end.

use std::ops::Range;

use grid_core::decode;

use super::chars::{glance, line_length, trailing_line_ends};
use super::flaw::Flaw;
use super::lexer::{Kind, Lexer};
use super::tag::Tag;
use super::{sprint, symbols};
use crate::Outcome;

/// The tags that a game has once at most, so that a second one shows a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Event,
    Site,
    Date,
    Round,
    White,
    Black,
    Result,
    Fen,
    Variant,
}

impl Known {
    #[inline(always)]
    pub(super) fn of(name: &[u8]) -> Option<Self> {
        let (known, spelling): (_, &[u8]) = match (name.len(), name.first()? | 0x20) {
            (5, b'e') => (Self::Event, b"event"),
            (4, b's') => (Self::Site, b"site"),
            (4, b'd') => (Self::Date, b"date"),
            (5, b'r') => (Self::Round, b"round"),
            (5, b'w') => (Self::White, b"white"),
            (5, b'b') => (Self::Black, b"black"),
            (6, b'r') => (Self::Result, b"result"),
            (3, b'f') => (Self::Fen, b"fen"),
            (7, b'v') => (Self::Variant, b"variant"),
            _ => return None,
        };
        (name.iter().zip(spelling))
            .all(|(a, b)| a | 0x20 == *b)
            .then_some(known)
    }
}

/// The rules that a `Variant` tag can name and we can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    Standard,
    Chess960,
}

impl Rules {
    pub(super) fn named(name: &[u8]) -> Option<Self> {
        if name == b"Standard" {
            return Some(Self::Standard);
        }
        let key: String = (decode(name).chars().filter(|c| c.is_alphanumeric()))
            .map(|c| c.to_ascii_lowercase())
            .collect();
        match key.as_str() {
            "" | "standard" | "standardchess" | "chess" | "normal" | "classical" | "orthodox"
            | "fromposition" | "odds" | "oddschess" | "blitz" | "rapid" | "bullet"
            | "lightning" | "untimed" => Some(Self::Standard),
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "frc" | "dfrc" | "freestyle" | "freestylechess" | "wildfr" => Some(Self::Chess960),
            _ => None,
        }
    }
}

/// What the scan needs of a game's tags.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    /// Where the last tag ends, or 0.
    pub(super) end: usize,
    /// The value of the `FEN` tag.
    pub(super) fen: Option<Range<usize>>,
    pub(super) outcome: Option<Outcome>,
    /// Whether the result is `0-0`, which elsewhere is castling.
    pub(super) is_double_forfeit: bool,
    pub(super) flaw: Option<(Flaw, Range<usize>)>,
    /// Whether the tags of another game follow at once.
    pub(super) is_alone: bool,
    /// One bit for each [`Known`].
    seen: u16,
}

impl Header {
    /// Reads tags and whatever lies among them, and leaves the lexer after the last.
    pub(super) fn read(lexer: &mut Lexer<'_>) -> Self {
        let mut header = Self::default();
        // The header as it was at the last empty line or comment, where a new game would begin.
        let mut before_gap: Option<Self> = None;
        let start = lexer.at;
        while let Some((at, tag)) = header.next_tag(lexer) {
            let text = &lexer.text[at..];
            let gap = &lexer.text[header.end..at];
            let is_adjacent = matches!(gap, b"\n" | b"\r\n")
                || trailing_line_ends(gap) < 2 && gap.trim_ascii().is_empty();
            if header.end > 0 && !is_adjacent {
                before_gap = Some(header.clone());
            }
            if let Some(known) = Known::of(&text[tag.name.clone()]) {
                let bit = 1 << known as u16;
                let is_next_event =
                    known == Known::Event && header.seen & bit != 0 && header.seen != bit;
                let earlier = before_gap.take_if(|earlier| earlier.seen & bit != 0);
                if let Some(earlier) = earlier.or_else(|| is_next_event.then(|| header.clone())) {
                    header = Self {
                        is_alone: true,
                        ..earlier
                    };
                    break;
                }
                header.seen |= bit;
                header.note(known, lexer.text, at + tag.value.start..at + tag.value.end);
            }
            header.end = at + tag.length;
        }
        lexer.horizon = lexer.horizon.max(lexer.at);
        lexer.at = header.end.max(start);
        header
    }

    #[inline(always)]
    fn next_tag(&mut self, lexer: &mut Lexer<'_>) -> Option<(usize, Tag)> {
        loop {
            lexer.skip_space();
            let (at, rest) = (lexer.at, &lexer.text[lexer.at..]);
            if let Some(tag) = sprint::tag(rest) {
                lexer.at += tag.length;
                return Some((at, tag));
            }
            if rest.starts_with(b"1.") {
                return None;
            }
            match lexer.next().kind {
                Kind::Tag(tag) => return Some((at, tag)),
                Kind::Comment(_) | Kind::Ignored | Kind::Filler => {}
                _ => {
                    let line = rest[..line_length(glance(rest))].trim_ascii_end();
                    if !line.ends_with(b"\"]") || line.contains(&b'[') || line.contains(&b'{') {
                        return None;
                    }
                    self.flaw
                        .get_or_insert((Flaw::BrokenTag, at..at + line.len()));
                    lexer.at = at + line.len();
                    self.end = lexer.at;
                }
            }
        }
    }

    fn note(&mut self, known: Known, text: &[u8], span: Range<usize>) {
        let value = &text[span.clone()];
        match known {
            Known::Result => {
                self.outcome = symbols::result(value.trim_ascii()).map(|(outcome, _)| outcome);
                self.is_double_forfeit = value == b"0-0";
            }
            Known::Variant if Rules::named(value).is_none() => {
                self.flaw = Some((Flaw::Variant, span))
            }
            Known::Fen if names_a_position(value) => {
                let earlier = self.fen.replace(span.clone());
                if earlier.is_some_and(|earlier| text[earlier] != *value) {
                    self.flaw.get_or_insert((Flaw::SecondFen, span));
                }
            }
            _ => {}
        }
    }
}

/// Some programs write every tag that they know, with nothing in it.
pub(super) fn names_a_position(fen: &[u8]) -> bool {
    !matches!(fen.trim_ascii(), b"" | b"?" | b"-")
}
