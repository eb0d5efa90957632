//! Telling titles and other stray text from chess.

use grid_core::{Lines, NumberLine, decode};

use super::chars::{glance, line_length};
use super::{MAX_GLANCE, symbols, tag};

/// Whether an input that begins with `start` is PGN or bare moves, rather than the assignment's
/// numbers. The first line that is clearly one or the other decides.
///
/// ```
/// # use chess_replay::pgn;
/// assert!(pgn::detect(b"Game 1\n1. e4 e5"));
/// assert!(!pgn::detect(b"Game 1\n6 4 4 4  // e4"));
/// ```
pub fn detect(start: &[u8]) -> bool {
    let (mut seems_pgn, mut in_comment) = (false, false);
    for line in Lines::new(start).map_while(Result::ok) {
        let text = line.text().trim_start();
        if tag::begins_tag(text.as_bytes()) {
            return true;
        }
        let is_comment = in_comment || text.starts_with([';', '%']);
        in_comment = text
            .rfind(['{', '}'])
            .map_or(in_comment, |at| text[at..].starts_with('{'));
        let line = NumberLine::new(line);
        let words = || line.numbers().map(|field| field.text());
        let is_digit = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9'] | [_, b'.', b'0']);
        let (digits, all) = (
            words().filter(|word| is_digit(word)).count(),
            words().count(),
        );
        if !is_comment && digits > 0 && (digits == all || digits >= 3 && 2 * digits > all) {
            return false;
        }
        // A header such as `r1,c1,r2,c2` looks like moves, so numbers below may yet overrule this.
        let has_move = words().any(|word| could_be_move(word.as_bytes()));
        seems_pgn |= is_comment
            || has_move
            || words().next() == Some("1.")
            || words()
                .next()
                .is_some_and(|word| symbols::result(word.as_bytes()).is_some());
        if has_move && !is_comment && line.line().text().contains("1.") {
            return true;
        }
    }
    seems_pgn
}

/// The length of the line that `text` begins with, if that is text for people with no chess in it.
pub(super) fn prose_length(text: &[u8]) -> Option<usize> {
    let is_chess = match text {
        [] | [b'{' | b';' | b'%', ..] => true,
        [b'[', ..] => tag::Tag::read(text).is_some(),
        [b'*', b'*', ..] => false,
        _ => {
            let is_numbered = |(number, length): (symbols::Number, usize)| {
                number.value < 1000 && text[length - 1] == b'.' && !is_date(text)
            };
            symbols::result(text).is_some() || symbols::number(text).is_some_and(is_numbered)
        }
    };
    if is_chess {
        return None;
    }
    let line = &text[..line_length(glance(text))];
    let is_text = |c: char| c != '{' && (!c.is_control() || c.is_whitespace() || c == '\u{1a}');
    let is_prose = line.len() < MAX_GLANCE
        && decode(line).chars().all(is_text)
        && !line.windows(2).any(|pair| pair == b"\"]")
        && !line
            .split(|&byte| byte == b' ')
            .any(|word| could_be_move(word) || is_board(word));
    is_prose.then_some(line.len())
}

fn is_date(text: &[u8]) -> bool {
    let start = text
        .iter()
        .take_while(|&&byte| byte.is_ascii_digit() || byte == b'.');
    start.filter(|byte| byte.is_ascii_digit()).count() >= 6
}

fn is_board(word: &[u8]) -> bool {
    word.iter().filter(|&&byte| byte == b'/').count() == 7
}

/// Whether `text` holds a move in any language, legal or not, or a slip of the pen for one.
pub(super) fn could_be_move(text: &[u8]) -> bool {
    let is_file = |byte: u8| (b'a'..=b'h').contains(&byte.to_ascii_lowercase());
    let is_step = |word: &[u8]| {
        let word = match word {
            [rest @ .., b'1' | b'8', _] if !word[word.len() - 1].is_ascii_digit() => {
                &word[..=rest.len()]
            }
            _ => word,
        };
        match word {
            [start @ .., file, b'0'..=b'9'] if is_file(*file) && start.len() <= 5 => {
                let is_hint = |&byte: &u8| is_file(byte) || b"12345678xX".contains(&byte);
                start.iter().skip(1).all(is_hint)
            }
            _ => false,
        }
    };
    text.split(|byte| !byte.is_ascii_alphanumeric())
        .any(is_step)
        || text
            .windows(3)
            .any(|three| matches!(three, b"O-O" | b"o-o" | b"P-K" | b"P-Q"))
        || text.starts_with(b"0-0")
}
