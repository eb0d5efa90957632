//! Laying out the moves, comments and variations of a game that is being written.

use std::fmt::Write;

use super::line::Lines;
use super::{MAX_DEPTH, Token, comment};
use crate::{Colour, Outcome, Position};

const LINE_WIDTH: usize = 79;

pub(super) struct Movetext {
    text: String,
    /// Where the last line of `text` begins.
    line_start: usize,
    lines: Lines,
    /// Whether Black's move needs its number, since something came between it and White's.
    is_interrupted: bool,
    /// The words of a variation that has no move yet. Other readers trip over one that never gets
    /// any, so then only its notes are written.
    held: Option<Vec<String>>,
    pub(super) outcome: Outcome,
    san: String,
    scratch: String,
}

impl Movetext {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            text: String::new(),
            line_start: 0,
            lines: Lines::new(start.clone()),
            is_interrupted: true,
            held: None,
            outcome: Outcome::Unknown,
            san: String::new(),
            scratch: String::new(),
        }
    }

    pub(super) fn finish(mut self, outcome: Outcome) -> String {
        self.word(outcome.text());
        self.text
    }

    pub(super) fn add_all<'a>(
        &mut self,
        tokens: &mut impl Iterator<Item = Token<'a>>,
    ) -> Result<(), String> {
        let unbalanced = || "the variations are not balanced".to_owned();
        while let Some(token) = tokens.next() {
            match token {
                Token::Move(text) => match self.add_move(&text) {
                    Err(why) if self.lines.depth() == 0 => return Err(why),
                    Err(_) => {
                        self.comment(&flatten(&text, tokens).ok_or_else(unbalanced)?);
                        self.close_variation();
                    }
                    Ok(()) => {}
                },
                Token::Nag(glyph) => self.word(&format!("${glyph}")),
                Token::Comment(text) => self.comment(&text),
                Token::VariationStart if self.lines.depth() < MAX_DEPTH && self.lines.enter() => {
                    self.held = Some(Vec::new());
                }
                Token::VariationStart => self.comment(&flatten("", tokens).ok_or_else(unbalanced)?),
                Token::VariationEnd if self.lines.depth() == 0 => return Err(unbalanced()),
                Token::VariationEnd => self.close_variation(),
                Token::Result(outcome) => self.outcome = outcome,
            }
        }
        (self.lines.depth() == 0)
            .then_some(())
            .ok_or_else(unbalanced)
    }

    fn add_move(&mut self, text: &str) -> Result<(), String> {
        let (turn, number) = (
            self.lines.position().to_move(),
            self.lines.position().move_number(),
        );
        self.lines
            .play(text, &mut self.san)
            .map_err(|why| format!("{} cannot be played: {why}", grid_core::quoted(text)))?;
        let mut word = std::mem::take(&mut self.scratch);
        word.clear();
        if turn == Colour::White || self.is_interrupted || self.held.is_some() {
            let _ = write!(word, "{number}{} ", turn.dots());
        }
        word.push_str(&self.san);
        if let Some(notes) = self.held.take() {
            self.word("(");
            notes.iter().for_each(|note| self.word(note));
        }
        self.word(&word);
        (self.scratch, self.is_interrupted) = (word, false);
        Ok(())
    }

    fn close_variation(&mut self) {
        match self.held.take() {
            Some(notes) => notes.iter().for_each(|note| self.word(note)),
            None => {
                self.word(")");
                self.is_interrupted = true;
            }
        }
        self.lines.leave();
    }

    fn comment(&mut self, text: &str) {
        let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'z'));
        let text = if is_plain { text } else { &made_safe(text) };
        self.word(&["{", text, "}"].concat());
        self.is_interrupted = true;
    }

    fn word(&mut self, word: &str) {
        if let Some(notes) = &mut self.held {
            return notes.push(word.to_owned());
        }
        let width = word.find('\n').unwrap_or(word.len());
        let used = self.text.len() - self.line_start;
        let is_glued = word == ")" || self.text.ends_with('(');
        if used > 0 && used + usize::from(!is_glued) + width > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if used > 0 && !is_glued {
            self.text.push(' ');
        }
        if let Some(line_end) = word.rfind('\n') {
            self.line_start = self.text.len() + line_end + 1;
        }
        self.text.push_str(word);
    }
}

/// A comment's text with plain line ends, no other control characters, and no way out of braces.
fn made_safe(text: &str) -> String {
    let lines = text.split("\r\n").flat_map(|line| line.split(['\r', '\n']));
    let text = lines
        .map(grid_core::printable)
        .collect::<Vec<_>>()
        .join("\n");
    let seems_unclosed = comment::measure(format!("{{{text}}}").as_bytes())
        .verdict
        .is_err();
    // Nothing can escape a closing brace.
    match text.contains('}') || seems_unclosed {
        true => text.replace('{', "(").replace('}', ")"),
        false => text,
    }
}

/// `first` and the rest of a variation as plain text, or `None` if it never ends.
fn flatten<'a>(first: &str, tokens: &mut impl Iterator<Item = Token<'a>>) -> Option<String> {
    let (mut text, mut depth) = (first.to_owned(), 0usize);
    loop {
        let word = match tokens.next()? {
            Token::Move(word) | Token::Comment(word) => word,
            Token::Nag(glyph) => format!("${glyph}").into(),
            Token::Result(outcome) => outcome.text().into(),
            Token::VariationEnd if depth == 0 => return Some(text.trim_start().to_owned()),
            Token::VariationEnd => {
                depth -= 1;
                ")".into()
            }
            Token::VariationStart => {
                depth += 1;
                "(".into()
            }
        };
        text.extend([" ", &word]);
    }
}
