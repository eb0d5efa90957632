//! The parts of a game's movetext.

use std::borrow::Cow;

use grid_core::decode;

use super::Record;
use super::flaw::Flaw;
use super::lexer::{Comment, Kind, Lexeme};
use crate::Outcome;

/// One part of a game after its tags. Move numbers are left out, since the moves imply them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Token<'a> {
    /// A move as written, which parses as a [`San`](crate::San); or whatever stands in its place.
    Move(Cow<'a, str>),
    /// A numeric annotation glyph: `$1`, or a sign such as `!` or `+-` that stands for one.
    Nag(u8),
    /// A comment, without its braces and the white space at its ends.
    Comment(Cow<'a, str>),
    /// The start of an alternative to the last move.
    VariationStart,
    /// The end of that alternative.
    VariationEnd,
    /// The result that closes the game. Only comments can follow it.
    Result(Outcome),
}

impl<'a> Token<'a> {
    pub(super) fn of(record: &Record<'a>, Lexeme { kind, span }: Lexeme) -> Option<Self> {
        let (outline, text) = (record.outline, &record.text[span.clone()]);
        if span.end == outline.body.end && outline.result.is_some() {
            return outline.result.map(Self::Result);
        }
        let comment = |text: &'a [u8]| Self::Comment(decode(text.trim_ascii()));
        Some(match kind {
            Kind::Comment(Comment::Prose) => {
                // Words on the line of the result, such as `(time)`, are about the game.
                let gap = record.text.get(outline.body.end..span.start)?;
                gap.iter()
                    .all(|&byte| byte == b' ')
                    .then(|| comment(text))?
            }
            Kind::Comment(Comment::Braces | Comment::Nested) => comment(&text[1..text.len() - 1]),
            Kind::Comment(Comment::Line) if text[0] == b'/' => comment(&text[2..]),
            Kind::Comment(Comment::Semicolon | Comment::Line)
            | Kind::Flawed(Flaw::UnclosedComment | Flaw::LongComment) => comment(&text[1..]),
            Kind::Comment(Comment::Bare) => comment(text),
            _ if span.start < outline.header.end || span.start >= outline.body.end => return None,
            // Within a variation, a result is an opinion.
            Kind::Result(_) => comment(text),
            Kind::Word | Kind::Tag(_) | Kind::Flawed(_) => Self::Move(decode(text)),
            Kind::Glyph(glyph) => Self::Nag(glyph),
            Kind::Open => Self::VariationStart,
            Kind::Close => Self::VariationEnd,
            Kind::End | Kind::Number(_) | Kind::Ignored | Kind::Filler => return None,
        })
    }
}
