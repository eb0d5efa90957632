//! The fast paths of the scan. Each runs over the commonest lexemes and stops before anything
//! else, which the lexer then reads; so none of them decides anything that the lexer would not.
//!
//! They search by SWAR (SIMD within a register), which tests eight bytes at once in a `u64`. A move
//! or a tag is too short to repay a call to `memchr`. See
//! <http://0x80.pl/articles/mask-zero-nonzero-bytes.html>.

use memchr::memchr2;

use super::tag::Tag;
use crate::position::PlainSan;

const ONES: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = ONES << 7;

/// Too short to hide the tags of a game, and so not worth a closer look.
pub(crate) const MAX_SHORT_COMMENT: usize = 100;

/// A word of the main line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScannedMove {
    /// Its offset in the game's text.
    pub(crate) at: u32,
    pub(crate) plain: Option<PlainSan>,
}

/// Where one of White's move numbers stands, and how many moves the list held then.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumberAt {
    pub(crate) at: usize,
    pub(crate) moves: usize,
}

/// The eight bytes from `at`, with the first in the lowest bits.
#[inline(always)]
fn load(text: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*text.get(at..)?.first_chunk()?))
}

/// Sets the high bit of the first byte that is below `limit`, and of none before it.
#[inline(always)]
fn first_below(word: u64, limit: u8) -> u64 {
    word.wrapping_sub(ONES * u64::from(limit)) & !word & HIGH_BITS
}

/// The same for the first byte that is above `limit`, which is ASCII.
#[inline(always)]
fn first_above(word: u64, limit: u8) -> u64 {
    (word.wrapping_add(ONES * u64::from(0x7f - limit)) | word) & HIGH_BITS
}

#[inline(always)]
fn first_equal(word: u64, byte: u8) -> u64 {
    first_below(word ^ (ONES * u64::from(byte)), 1)
}

#[inline(always)]
fn byte_index(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}

/// A table takes a line end down the same branch as a space, so that it is not mispredicted.
#[inline(always)]
fn is_separator(byte: u8) -> bool {
    static SEPARATORS: [bool; 256] = {
        let mut table = [false; 256];
        table[b' ' as usize] = true;
        table[b'\n' as usize] = true;
        table[b'\r' as usize] = true;
        table
    };
    SEPARATORS[usize::from(byte)]
}

/// Moves `at` over the `byte` there if that is a separator. With a predicted branch in place of an
/// addition, the next word is loaded without waiting for this byte.
#[inline(always)]
fn past_separator(at: usize, byte: u8) -> usize {
    if is_separator(byte) {
        return at + 1;
    }
    // Without these hints the compiler turns the branch back into an addition.
    std::hint::cold_path();
    std::hint::black_box(at)
}

/// Reads a whole word that the lexer has cut out.
pub(crate) fn plain_san(word: &[u8]) -> Option<PlainSan> {
    let mut bytes = [0; 8];
    let fits = (2..8).contains(&word.len()) && !word.contains(&0);
    bytes
        .get_mut(..word.len())
        .filter(|_| fits)?
        .copy_from_slice(word);
    PlainSan::read(u64::from_le_bytes(bytes), word.len())
}

/// The length of the plain move that `text` begins with, if white space follows it.
#[inline]
pub(crate) fn plain_length(text: &[u8]) -> Option<usize> {
    let word = load(text, 0)?;
    let length = byte_index(first_below(word, b'!'));
    let is_whole = (2..8).contains(&length) && is_separator(text[length]);
    (is_whole && PlainSan::read(word, length).is_some()).then_some(length)
}

/// Runs over spaces, plain moves with their `!` and `?`, move numbers other than 1, and comments.
/// Returns where it stops.
#[inline(never)]
pub(crate) fn main_line(
    text: &[u8],
    mut at: usize,
    moves: &mut Vec<ScannedMove>,
    number_at: &mut Option<MoveNumberAt>,
) -> usize {
    while let Some(word) = load(text, at) {
        let first = word as u8;
        if first == b'{' {
            let Some(end) = comment_end(text, at) else {
                break;
            };
            at = past_separator(end, text.get(end).copied().unwrap_or(0));
        } else if first >= b'A' {
            let length = byte_index(first_below(word, b'!' + 1) | first_equal(word, b'?'));
            if !(2..8).contains(&length) {
                break;
            }
            let tail = match (word >> (8 * length)).to_le_bytes() {
                [next, ..] if is_separator(next) => 1,
                [b'!' | b'?', b' ', ..] => 1,
                [b'!' | b'?', b'!' | b'?', b' ', ..] => 3,
                _ => break,
            };
            let plain @ Some(_) = PlainSan::read(word, length) else {
                break;
            };
            moves.push(ScannedMove {
                at: at as u32,
                plain,
            });
            at += length + tail;
        } else if is_separator(first) {
            at += 1;
        } else {
            let length = match word.to_le_bytes() {
                [b'1'..=b'9', b'0'..=b'9', b'.', ..] => 3,
                [b'2'..=b'9', b'.', ..] | [b'1', b'.', b'.', ..] => 2,
                [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', ..] => 4,
                _ => break,
            };
            at += length;
            match (word >> (8 * length)).to_le_bytes() {
                [b'.', b'.', next, ..] => at = past_separator(at + 2, next),
                [next, ..] => {
                    *number_at = Some(MoveNumberAt {
                        at: at - length,
                        moves: moves.len(),
                    });
                    at = past_separator(at, next);
                }
            }
        }
    }
    at
}

/// One of the commonest tokens, with its text.
pub(crate) enum Plain<'a> {
    Move(PlainSan, &'a [u8]),
    Comment(&'a [u8]),
}

/// Moves `at` over spaces and move numbers, and then over a plain move or a short comment if one
/// comes next.
#[inline(always)]
pub(crate) fn next_plain<'a>(text: &'a [u8], at: &mut usize) -> Option<Plain<'a>> {
    loop {
        let start = *at;
        let word = load(text, start)?;
        let first = word as u8;
        if first == b'{' {
            let end = comment_end(text, start)?;
            *at = end + usize::from(text.get(end) == Some(&b' '));
            return Some(Plain::Comment(&text[start + 1..end - 1]));
        } else if first >= b'A' {
            let ends = first_below(word, b'!' + 1) | first_equal(word, b'?');
            let length = byte_index(ends | first_equal(word, b')'));
            if !(2..8).contains(&length) {
                return None;
            }
            let next = (word >> (8 * length)) as u8;
            if next < b' ' && !matches!(next, b'\n' | b'\r') {
                return None;
            }
            let san = PlainSan::read(word, length)?;
            *at += length + usize::from(next == b' ');
            return Some(Plain::Move(san, &text[start..start + length]));
        }
        let length = match word.to_le_bytes() {
            [b'1'..=b'9', b'0'..=b'9', b'.', ..] => 3,
            [b'1'..=b'9', b'.', ..] => 2,
            [b' ' | b'\n' | b'\r' | b'.', ..] => 1,
            [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', ..] => 4,
            _ => return None,
        };
        *at += length;
        match (word >> (8 * length)).to_le_bytes() {
            [b' ', ..] => *at += 1,
            [b'.', b'.', b' ', ..] => *at += 3,
            _ => {}
        }
    }
}

/// The end of the comment at `at`, if it is short and closed, and holds no other.
#[inline(always)]
fn comment_end(text: &[u8], at: usize) -> Option<usize> {
    // Both braces lie above `z`, and little else in a comment does.
    let first = find(text, at + 1, |word| first_above(word, b'z'))?;
    let length = match text[first] {
        b'}' => first - at,
        _ => first - at + memchr2(b'{', b'}', &text[first..])?,
    };
    (text[at + length] == b'}' && length < MAX_SHORT_COMMENT).then_some(at + length + 1)
}

/// Runs over what cannot open or close anything; returns where it stops.
pub(crate) fn variation(text: &[u8], at: usize) -> usize {
    // Square and curly brackets differ in one bit, and so do the two round ones.
    let stop = find(text, at, |word| {
        let folded = word | (ONES * 0x20);
        first_equal(word | ONES, b')')
            | first_equal(word, b'#')
            | first_equal(word, b'%')
            | first_equal(word, b'/')
            | first_equal(word, b';')
            | first_equal(folded, b'{')
            | first_equal(folded, b'}')
    });
    stop.unwrap_or(text.len().saturating_sub(8).max(at))
}

/// The tag that `text` begins with, if it is written exactly as the standard exports it.
#[inline(always)]
pub(crate) fn tag(text: &[u8]) -> Option<Tag> {
    let [b'[', b'A'..=b'Z', ..] = text else {
        return None;
    };
    // Only letters, `_` and the like lie above `@`; the brackets and braces among them end a name.
    let space = find(text, 1, |word| {
        let folded = word | (ONES * 0x20);
        first_below(word, b'A') | first_equal(folded, b'{') | first_equal(folded, b'}')
    })?;
    let start = space + 2;
    let quote = find(text, start, |word| {
        first_equal(word, b'"') | first_below(word, b' ')
    })?;
    let is_regular = text[space - 1].is_ascii_alphabetic()
        && space < 64
        && text[space..start] == *b" \""
        && text[quote - 1] != b'\\'
        && text[quote..].starts_with(b"\"]");
    is_regular.then_some(Tag {
        name: 1..space,
        value: start..quote,
        length: quote + 2,
        seen: quote,
        is_whole: true,
    })
}

/// The offset of the first byte from `at` on that `mark` marks.
#[inline(always)]
fn find(text: &[u8], mut at: usize, mark: impl Fn(u64) -> u64) -> Option<usize> {
    loop {
        match mark(load(text, at)?) {
            0 => at += 8,
            marks => return Some(at + byte_index(marks)),
        }
    }
}
