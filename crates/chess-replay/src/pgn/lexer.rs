//! Cuts PGN into lexemes. It passes over nothing but white space: whatever it does not know is a
//! word, and a word has to be a move.

use std::ops::Range;

use grid_core::decode;

use super::chars::{first_char, glance, is_any_space, is_line_end, is_odd_space};
use super::chars::{is_space, line_length, run_of};
use super::flaw::Flaw;
use super::symbols::{self, Number, is_sign_char};
use super::tag::Tag;
use super::{comment, prose, sprint};
use crate::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    End,
    Tag(Tag),
    Number(Number),
    Word,
    /// `$1`, or a sign that stands for one.
    Glyph(u8),
    Comment(Comment),
    Open,
    Close,
    Result(Outcome),
    /// A line that begins with `%`, or a lone dot: the standard says to ignore them.
    Ignored,
    /// A mark that adds nothing, such as `e.p.`, a comma or a no-break space.
    Filler,
    Flawed(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comment {
    Braces,
    /// In braces, with another `{` inside.
    Nested,
    Semicolon,
    /// From `#` or `//` to the end of the line.
    Line,
    /// A word such as `resigns`, or a command such as `[%clk 0:03:00]`, without braces.
    Bare,
    /// A line of text between games.
    Prose,
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    /// How far it has looked, give or take a glance. More text could change only what lies beyond.
    pub(super) horizon: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a [u8], at: usize) -> Self {
        let horizon = at;
        Self { text, at, horizon }
    }

    pub(super) fn skip_space(&mut self) {
        while self.text.get(self.at).is_some_and(|&byte| is_space(byte)) {
            self.at += 1;
        }
    }

    /// The next lexeme within a game.
    pub(super) fn next(&mut self) -> Lexeme {
        self.skip_space();
        let (kind, length) = self.classify(&self.text[self.at..]);
        self.take(kind, length)
    }

    /// The next lexeme between games, where a line may be prose.
    pub(super) fn next_outside(&mut self) -> Lexeme {
        self.skip_space();
        let rest = &self.text[self.at..];
        match first_char(rest) {
            Some((c, _)) if is_odd_space(c) => self.next(),
            _ => match prose::prose_length(rest) {
                Some(length) => self.take(Kind::Comment(Comment::Prose), length),
                None => self.next(),
            },
        }
    }

    fn take(&mut self, kind: Kind, length: usize) -> Lexeme {
        let span = self.at..self.at + length;
        self.at = span.end;
        self.horizon = self.horizon.max(span.end);
        Lexeme { kind, span }
    }

    fn previous(&self) -> Option<u8> {
        self.text[..self.at].last().copied()
    }

    fn classify(&mut self, rest: &[u8]) -> (Kind, usize) {
        let begins_line = self.previous().is_none_or(is_line_end);
        let line = |kind| (kind, line_length(rest));
        match rest {
            [] => (Kind::End, 0),
            [b'{', ..] => self.braces(rest),
            [b'[', ..] => self.bracket(rest),
            [b'(', ..] => (Kind::Open, 1),
            [b')', ..] => (Kind::Close, 1),
            [b'}' | b']', ..] => (Kind::Flawed(Flaw::Unopened), 1),
            [b';', ..] => line(Kind::Comment(Comment::Semicolon)),
            [b'/', b'/', ..] => line(Kind::Comment(Comment::Line)),
            // A wrapped line may begin with the sign of mate, and the result after it.
            [
                b'#',
                b' ' | b'#',
                b'#' | b' ' | b'A'..=b'Z' | b'a'..=b'z',
                ..,
            ]
            | [b'#', b'A'..=b'Z' | b'a'..=b'z', ..]
                if begins_line =>
            {
                line(Kind::Comment(Comment::Line))
            }
            [b'%', ..] if begins_line => line(Kind::Ignored),
            [b'`', b'`', b'`', ..] => (Kind::Filler, run_of(rest, |c| "`pgn".contains(c))),
            [b'.', ..] => (Kind::Ignored, 1),
            [b'$', ..] => numeric_glyph(rest),
            [b'A'..=b'z', ..] => sprint::plain_length(rest)
                .map_or_else(|| self.symbol(rest), |length| (Kind::Word, length)),
            _ => self.symbol(rest),
        }
    }

    fn braces(&mut self, rest: &[u8]) -> (Kind, usize) {
        let extent = comment::measure(rest);
        self.horizon = self.horizon.max(self.at + extent.seen);
        let kind = match extent.verdict {
            Ok(false) => Kind::Comment(Comment::Braces),
            Ok(true) => Kind::Comment(Comment::Nested),
            Err(flaw) => Kind::Flawed(flaw),
        };
        (kind, extent.length)
    }

    fn bracket(&mut self, rest: &[u8]) -> (Kind, usize) {
        if let Some(tag) = Tag::read(rest) {
            self.horizon = self.horizon.max(self.at + tag.seen);
            let length = tag.length;
            return (Kind::Tag(tag), length);
        }
        let line = &rest[..line_length(glance(rest))];
        match memchr::memchr(b']', line) {
            Some(close) if matches!(line[1], b'%' | b'#') => {
                (Kind::Comment(Comment::Bare), close + 1)
            }
            _ => (Kind::Word, 1 + word_length(&rest[1..])),
        }
    }

    fn symbol(&self, rest: &[u8]) -> (Kind, usize) {
        if let Some((outcome, length)) = symbols::result(rest) {
            return (Kind::Result(outcome), length);
        }
        if let Some((number, length)) = symbols::number(rest) {
            return (Kind::Number(number), length);
        }
        match first_char(rest) {
            Some((c, width)) if is_odd_space(c) || c == '…' => (Kind::Filler, width),
            Some((c, _)) if is_sign_char(c) => self.signs(rest),
            _ => word(rest),
        }
    }

    fn signs(&self, rest: &[u8]) -> (Kind, usize) {
        let length = run_of(glance(rest), is_sign_char);
        let is_suffix = |c| c == '!' || c == '?';
        let suffix = run_of(&rest[..length], is_suffix);
        let length = match (suffix, rest) {
            (1.., _) => suffix,
            (0, [b'-', b'-', b'!' | b'?', ..]) => 2,
            _ => length,
        };
        let follows_word = self
            .previous()
            .is_some_and(|byte| byte.is_ascii_alphanumeric());
        let kind = match &*decode(&rest[..length]) {
            "+" | "++" | "#" => Kind::Filler,
            "--" if follows_word => Kind::Flawed(Flaw::BadGlyph),
            signs => symbols::glyph(signs).map_or(Kind::Word, Kind::Glyph),
        };
        (kind, length)
    }
}

fn numeric_glyph(rest: &[u8]) -> (Kind, usize) {
    let length = 1 + run_of(glance(&rest[1..]), |c| c.is_ascii_digit());
    let glyph = decode(&rest[1..length]).parse();
    (
        glyph.map_or(Kind::Flawed(Flaw::BadGlyph), Kind::Glyph),
        length,
    )
}

fn word(rest: &[u8]) -> (Kind, usize) {
    let rest = glance(rest);
    let length = word_length(rest).max(1);
    let before_note_or_number = || match rest[length..].trim_ascii_start() {
        [b'{' | b'(' | b'$', ..] => true,
        next => {
            symbols::result(next).is_none()
                && symbols::number(next).is_some_and(|(_, end)| next[end - 1] == b'.')
        }
    };
    let kind = match &rest[..length] {
        b"e.p" | b"ep" => Kind::Filler,
        // Anywhere else it could be what is left of a knight's move.
        b"N" | b"TN" if before_note_or_number() => Kind::Glyph(symbols::NOVELTY),
        word if symbols::is_remark(word) => Kind::Comment(Comment::Bare),
        _ => Kind::Word,
    };
    (kind, length)
}

/// The length of a word with its sign of check, but without the dots and other signs after it.
fn word_length(rest: &[u8]) -> usize {
    let rest = glance(rest);
    let (mut core, mut end, mut previous) = (0, 0, ' ');
    while let Some((c, width)) = first_char(&rest[end..]) {
        let width = match rest[end..] {
            [b'(', letter, b')', ..]
                if letter.is_ascii_alphabetic() && matches!(previous, '1' | '8') =>
            {
                3
            }
            [b'/', b'/', ..] => break,
            _ if is_any_space(c) || "{}()[];$*!?".contains(c) => break,
            _ if matches!(previous, '+' | '#') && c.is_ascii_digit() => break,
            _ => width,
        };
        (end, previous) = (end + width, c);
        if !is_sign_char(c) && c != '.' && c != '…' {
            core = end;
        }
    }
    let signs = decode(&rest[core..end]);
    let check = signs
        .bytes()
        .take_while(|byte| b"+#".contains(byte))
        .count();
    // In `Nf3+-` the plus belongs to the evaluation, and in `Nf3++-` only the second does.
    let is_evaluation = |skipped: &usize| symbols::glyph(&signs[*skipped..]).is_some();
    core + (0..check).find(is_evaluation).unwrap_or(check)
}
