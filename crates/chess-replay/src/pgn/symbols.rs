//! Results, move numbers and signs of evaluation, in the ways that people write them.

use super::chars::{first_char, glance, is_any_space, run_of};
use crate::Outcome;

/// Signs and the numeric annotation glyphs that they stand for. The first six are standard.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6),
    ("!!!", 3), ("???", 4), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("=", 10), ("==", 10), ("∞", 13), ("~", 13), ("~~", 13),
    ("⩲", 14), ("+=", 14), ("+/=", 14), ("⩱", 15), ("=+", 15), ("=/+", 15),
    ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("+-", 18), ("-+", 19), ("+--", 20), ("--+", 21),
    ("++--", 20), ("--++", 21), ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40),
    ("=∞", 44), ("=/∞", 44), ("=/~", 44), ("⇆", 132), ("⇄", 132), ("⨁", 138), ("∆", 140), ("⌓", 142),
];

pub(super) const LAST_STANDARD_SIGN: u8 = 6;
pub(super) const NOVELTY: u8 = 146;

/// Words that people write among the moves, and that could not be one.
#[rustfmt::skip]
const REMARKS: [&str; 17] = [
    "white", "black", "resigns", "resigned", "wins", "won", "draw", "drawn", "agreed", "ch", "check",
    "mate", "checkmate", "stalemate", "position", "startpos", "moves",
];

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub(super) fn is_sign_char(c: char) -> bool {
    match c {
        '+' | '-' | '=' | '/' | '#' | '!' | '?' | '~' => true,
        _ => !c.is_ascii() && (is_dash(c) || SIGNS.iter().any(|(sign, _)| sign.contains(c))),
    }
}

/// The glyph that all of `text` stands for.
pub(super) fn glyph(text: &str) -> Option<u8> {
    let plain = || text.chars().map(|c| if is_dash(c) { '-' } else { c });
    let found = SIGNS.iter().find(|(sign, _)| sign.chars().eq(plain()));
    found.map(|&(_, glyph)| glyph)
}

pub(super) fn is_remark(word: &[u8]) -> bool {
    (REMARKS.iter()).any(|remark| word.eq_ignore_ascii_case(remark.as_bytes()))
}

/// A score in half points, and its length.
fn score(text: &[u8]) -> Option<(u8, usize)> {
    match text {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, 3)),
        [b'1', ..] => Some((2, 1)),
        [b'0', ..] => Some((0, 1)),
        _ => first_char(text).and_then(|(c, width)| (c == '½').then_some((1, width))),
    }
}

/// The result at the start of `text`, and its length: `1-0`, `1 : 0`, `½–½`, `1/2` and so on.
pub(super) fn result(text: &[u8]) -> Option<(Outcome, usize)> {
    let text = glance(text);
    if text.first() == Some(&b'*') {
        return Some((Outcome::Unknown, 1));
    }
    let (white, start) = score(text)?;
    let mut dashes = 0;
    let link = run_of(&text[start..], |c| {
        let is_link = is_dash(c) || c == ':';
        dashes += usize::from(is_link);
        is_link || c == ' '
    });
    let (outcome, length) = match (white, score(&text[start + link..]).filter(|_| dashes == 1)) {
        (2, Some((0, width))) => (Outcome::WhiteWins, start + link + width),
        (0, Some((2, width))) => (Outcome::BlackWins, start + link + width),
        (1, Some((1, width))) => (Outcome::Draw, start + link + width),
        (1, None) if text[0] != b'0' => (Outcome::Draw, start),
        _ => return None,
    };
    (!text.get(length).is_some_and(u8::is_ascii_alphanumeric)).then_some((outcome, length))
}

/// A move number such as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: u32,
    pub(super) is_blacks: bool,
}

impl Number {
    pub(super) fn is_first(self) -> bool {
        self.value == 1 && !self.is_blacks
    }
}

/// The move number at the start of `text`, and its length. Without a dot it must stand before a
/// move, since digits alone could be one: `5254` is e4 by post.
pub(super) fn number(text: &[u8]) -> Option<(Number, usize)> {
    let text = glance(text);
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let value = str::from_utf8(&text[..digits]).ok()?.parse().ok()?;
    let (mut dots, mut length, mut next) = (0, digits, digits);
    while let Some((c, width)) = first_char(&text[next..])
        && (matches!(c, '.' | '…') || is_any_space(c))
    {
        next += width;
        if !is_any_space(c) {
            (dots, length) = (dots + if c == '.' { 1 } else { 3 }, next);
        }
    }
    let before_move = match text[next..] {
        [b'0', b'-', b'0', ..] | [b'-', b'-', ..] | [b'{' | 0x80.., ..] => true,
        [first, ..] => first.is_ascii_alphabetic(),
        [] => false,
    };
    let is_blacks = dots > 1;
    (value > 0 && (dots > 0 || digits <= 3 && before_move))
        .then_some((Number { value, is_blacks }, length))
}
