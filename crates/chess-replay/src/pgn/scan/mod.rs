//! Finds where one game ends, and lists the words of its main line. No board is involved, so a bad
//! move cannot shift a boundary.

mod review;

use std::ops::Range;

use super::chars::{is_line_end, is_space, trailing_line_ends};
use super::flaw::Flaw;
use super::header::{Header, Known};
use super::lexer::{Comment, Kind, Lexeme, Lexer};
use super::sprint::{self, Milestone, Written};
use super::symbols::Number;
use super::{MAX_DEPTH, MAX_PLIES, tag};
use crate::Outcome;
use review::hides_moves;

/// A flaw and what it points at.
pub(super) type Mark = (Flaw, Range<usize>);

/// What is known of a game before it is replayed. Offsets are from the start of its text.
#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    /// From the first tag or move to the result. Outside it lie comments and prose.
    pub(super) body: Range<usize>,
    pub(super) header: Header,
    /// The result after the moves.
    pub(super) result: Option<Outcome>,
    /// The first flaw. The list of moves stops short of it.
    pub(super) flaw: Option<Mark>,
    pub(super) doubt: Option<Mark>,
    /// The first move's number and its place, unless that is 1.
    pub(super) late_start: Option<(u32, Range<usize>)>,
}

pub(super) struct Scanned {
    /// `None` if the text holds no game.
    pub(super) outline: Option<Outline>,
    /// With the white space that follows.
    pub(super) length: usize,
    /// See [`Lexer::horizon`].
    pub(super) horizon: usize,
}

/// Scans the game that `text` begins with, as if nothing came after `text`.
pub(super) fn scan(text: &[u8], moves: &mut Vec<Written>) -> Scanned {
    let mut scanner = Scanner {
        lexer: Lexer::new(text, 0),
        first_move: moves.len(),
        moves,
        outline: Outline::default(),
        first_number: None,
        last_number: None,
        nested_comment: None,
        hidden_moves: None,
    };
    let is_game = scanner.read_game();
    let Scanner {
        mut lexer, outline, ..
    } = scanner;
    lexer.skip_space();
    let horizon = lexer.horizon.max(lexer.at);
    // The next game keeps its indentation, so that its first line is whole.
    let spaces = text[..lexer.at]
        .iter()
        .rev()
        .take_while(|&&byte| is_space(byte));
    let indent = spaces.into_iter().position(|&byte| is_line_end(byte));
    Scanned {
        outline: is_game.then_some(outline),
        length: lexer.at - indent.filter(|_| lexer.at < text.len()).unwrap_or(0),
        horizon,
    }
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    moves: &'a mut Vec<Written>,
    first_move: usize,
    outline: Outline,
    first_number: Option<(Milestone, Number)>,
    last_number: Option<Milestone>,
    /// Where comments begin that may have swallowed moves.
    nested_comment: Option<usize>,
    hidden_moves: Option<usize>,
}

impl Scanner<'_> {
    fn read_game(&mut self) -> bool {
        if !self.skip_prelude() {
            return false;
        }
        self.outline.body.start = self.lexer.at;
        self.outline.header = Header::read(&mut self.lexer);
        self.outline.flaw = self.outline.header.flaw.clone();
        if !self.outline.header.is_alone {
            self.read_movetext();
        }
        self.outline.body.end = self.lexer.at;
        while self.outline.result.is_some() && !self.read_trailer() {
            self.read_movetext();
            self.outline.body.end = self.lexer.at;
        }
        self.look_back();
        true
    }

    /// Passes the comments and prose before a game, and tells whether one follows.
    fn skip_prelude(&mut self) -> bool {
        if sprint::tag(self.lexer.text).is_some() {
            return true;
        }
        loop {
            let Lexeme { kind, span } = self.lexer.next_outside();
            match kind {
                Kind::Comment(_) | Kind::Ignored | Kind::Filler => {}
                _ => {
                    self.lexer.at = span.start;
                    return kind != Kind::End;
                }
            }
        }
    }

    fn flag(&mut self, flaw: Flaw, span: Range<usize>) {
        if self
            .outline
            .flaw
            .as_ref()
            .is_none_or(|(_, first)| span.start < first.start)
        {
            self.outline.flaw = Some((flaw, span));
        }
    }

    fn plies(&self) -> usize {
        self.moves.len() - self.first_move
    }

    /// Reads to the result, or to where the next game begins.
    fn read_movetext(&mut self) {
        let (text, has_tags) = (self.lexer.text, self.outline.header.end > 0);
        let (mut depth, mut outermost) = (0, 0..0);
        loop {
            if depth > 0 && has_tags {
                self.lexer.at = sprint::variation(text, self.lexer.at);
            } else if depth == 0 && (self.first_number.is_some() || self.plies() > 0) {
                self.lexer.at =
                    sprint::main_line(text, self.lexer.at, self.moves, &mut self.last_number);
            }
            let Lexeme { kind, span } = self.lexer.next();
            match kind {
                Kind::End => break,
                Kind::Tag(tag) if begins_header(&text[span.clone()], &tag) => {
                    self.lexer.at = span.start;
                    break;
                }
                // Where games have no tags, an unclosed variation would swallow all that follow.
                Kind::Number(number)
                    if depth > 0 && !has_tags && begins_paragraph(text, number, span.start) =>
                {
                    self.lexer.at = span.start;
                    break;
                }
                Kind::Flawed(flaw @ (Flaw::UnclosedComment | Flaw::LongComment)) => {
                    self.flag(flaw, span.start..span.start + 1);
                    self.outline.result = None;
                    return;
                }
                Kind::Open => {
                    depth += 1;
                    match depth {
                        1 => outermost = span,
                        2..=MAX_DEPTH => {}
                        _ => self.flag(Flaw::DeepVariation, span),
                    }
                }
                Kind::Close if depth > 0 => depth -= 1,
                // A comment that ended early would put the rest of its words among the moves.
                Kind::Flawed(Flaw::Unopened) => self.flag(Flaw::Unopened, span),
                Kind::Comment(style @ (Comment::Braces | Comment::Nested)) => {
                    self.review_comment(style, span)
                }
                _ if depth > 0 => {}
                _ if self.ends_main_line(kind, span) => return,
                _ => {}
            }
        }
        if depth > 0 && !matches!(self.outline.flaw, Some((Flaw::DeepVariation, _))) {
            self.flag(Flaw::UnclosedVariation, outermost);
        }
        self.outline.result = None;
    }

    /// Takes a lexeme of the main line, and tells whether it ends the game.
    fn ends_main_line(&mut self, kind: Kind, span: Range<usize>) -> bool {
        let (text, at) = (self.lexer.text, span.start);
        match kind {
            Kind::Result(outcome) => {
                let differs =
                    |tagged| tagged != outcome && ![tagged, outcome].contains(&Outcome::Unknown);
                if self.outline.header.outcome.is_some_and(differs) {
                    self.outline.doubt = Some((Flaw::ResultsDiffer, span));
                }
                self.outline.result = Some(outcome);
                return true;
            }
            Kind::Word if self.is_double_forfeit(span.clone()) => {
                self.outline.result = Some(Outcome::Unknown);
                return true;
            }
            Kind::Number(number) if self.begins_bare_game(number, at) => {
                (self.lexer.at, self.outline.result) = (at, None);
                return true;
            }
            Kind::Number(number) => {
                let milestone = Milestone {
                    at,
                    moves: self.moves.len(),
                };
                if self.first_number.is_none() && self.plies() == 0 && number.value > 1 {
                    self.outline.late_start = Some((number.value, span));
                }
                self.first_number.get_or_insert((milestone, number));
                self.last_number = Some(milestone)
                    .filter(|_| !number.is_blacks)
                    .or(self.last_number);
            }
            Kind::Word | Kind::Tag(_) if self.plies() <= MAX_PLIES => {
                let plain = sprint::plain_san(&text[span]);
                self.moves.push(Written {
                    at: at as u32,
                    plain,
                });
            }
            Kind::Comment(Comment::Semicolon) if hides_moves(text, span.clone()) => {
                self.hidden_moves.get_or_insert(at);
            }
            Kind::Close => self.flag(Flaw::Unopened, span),
            Kind::Flawed(flaw) => self.flag(flaw, span),
            _ => {}
        }
        false
    }

    fn is_double_forfeit(&mut self, span: Range<usize>) -> bool {
        if !self.outline.header.is_double_forfeit || self.lexer.text[span] != *b"0-0" {
            return false;
        }
        let mut ahead = self.lexer.clone();
        let next = ahead.next();
        self.lexer.horizon = ahead.horizon;
        matches!(next.kind, Kind::End | Kind::Tag(_))
    }

    /// Whether this is move 1 of a game without tags, after a game without a result.
    fn begins_bare_game(&self, number: Number, at: usize) -> bool {
        let line_ends = if self.outline.header.end == 0 { 1 } else { 2 };
        number.is_first()
            && self.plies() > 0
            && trailing_line_ends(&self.lexer.text[..at]) >= line_ends
    }

    /// Reads the comments after the result, and tells whether the game really ends there.
    fn read_trailer(&mut self) -> bool {
        let text = self.lexer.text;
        // What follows an empty line belongs to the next game, if there is one.
        let (mut next_game, mut is_same_line) = (None, true);
        loop {
            self.lexer.skip_space();
            let at = self.lexer.at;
            let line_ends = trailing_line_ends(&text[..at]);
            next_game = next_game.or((line_ends > 1).then_some(at));
            is_same_line &= line_ends == 0;
            if sprint::tag(&text[at..]).is_some() {
                self.lexer.horizon = self.lexer.horizon.max(at);
                self.lexer.at = next_game.unwrap_or(at);
                return true;
            }
            let Lexeme { kind, span } = self.lexer.next_outside();
            let goes_on = match kind {
                Kind::End => return true,
                Kind::Comment(_) | Kind::Ignored | Kind::Filler | Kind::Glyph(_) => continue,
                Kind::Result(again)
                    if next_game.is_none() && Some(again) == self.outline.result =>
                {
                    continue;
                }
                Kind::Flawed(flaw @ Flaw::UnclosedComment) if next_game.is_none() => {
                    self.flag(flaw, at..at + 1);
                    return true;
                }
                Kind::Tag(_) => false,
                Kind::Number(number) => {
                    number.value > 1 && (is_same_line || self.goes_on_with(number))
                }
                _ => is_same_line,
            };
            if goes_on {
                self.flag(Flaw::AfterResult, span);
            }
            self.lexer.at = next_game.filter(|_| !goes_on).unwrap_or(at);
            return !goes_on;
        }
    }
}

/// Among moves, `[Nf3 Nc6]` or `[see "My System"]` is a mistake and no new game.
fn begins_header(text: &[u8], found: &tag::Tag) -> bool {
    tag::begins_tag(text) || Known::of(&text[found.name.clone()]).is_some()
}

/// Whether `number`, at `at`, is `1.` after an empty line and not the first word of a variation.
fn begins_paragraph(text: &[u8], number: Number, at: usize) -> bool {
    number.is_first()
        && trailing_line_ends(&text[..at]) > 1
        && !text[..at].trim_ascii_end().ends_with(b"(")
}
