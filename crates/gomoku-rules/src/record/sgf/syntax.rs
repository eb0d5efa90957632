//! SGF's trees, nodes and properties, with no knowledge of the game.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use grid_core::quoted;

use crate::record::reader::Source;
use crate::{Line, Location, ReadError, ReadErrorKind};

/// Of the values that are kept; comments and variations have no limit.
const MAX_VALUES: usize = 10_000;
const MAX_VALUE_BYTES: usize = 10_000;
const MAX_NAME_LETTERS: usize = 100;

/// One value of a property in a game's main line.
pub(super) struct Value {
    pub(super) name: &'static str,
    pub(super) text: String,
    line: Arc<Line>,
    span: Range<usize>,
}

impl Value {
    pub(super) fn location(&self) -> Location {
        self.line.location(self.span.clone())
    }

    pub(super) fn unexpected(&self, kind: ReadErrorKind, expected: &str) -> ReadError {
        let found = quoted(&format!("{}[{}]", self.name, self.text));
        ReadError::new(kind, format!("expected {expected}, found {found}")).at(self.location())
    }
}

/// Where in `text` a game begins: `(;`, or a `(` that stands alone.
pub(in crate::record) fn find_start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    brackets.find(|&at| text[at + 1..].trim_start().starts_with(';') || text.trim() == "(")
}

/// The values of the properties `wanted` in the main line of the next game, if there is one.
pub(super) fn main_line(
    source: &mut Source<impl BufRead>,
    wanted: &[&[&'static str]],
) -> Result<Option<Vec<Value>>, ReadError> {
    let Some((line, at)) = skip_to_game(source)? else {
        return Ok(None);
    };
    let mut scanner = Scanner { source, line, at };
    let mut values = Vec::new();
    // The main line takes each first branch, so it ends at the first closing bracket.
    let (mut depth, mut in_main_line) = (0_u64, true);
    loop {
        match scanner.peek()? {
            '(' => depth += 1,
            ')' => (depth, in_main_line) = (depth - 1, false),
            ';' => {}
            letter if letter.is_ascii_alphabetic() => {
                let wanted = if in_main_line { wanted } else { &[] };
                scanner.read_property(wanted, &mut values)?;
                continue;
            }
            _ => return Err(scanner.unexpected("a property such as `B[hh]`")),
        }
        scanner.at += 1;
        if depth == 0 {
            scanner.source.hold(scanner.line, scanner.at);
            return Ok(Some(values));
        }
    }
}

/// Passes over the text between games, which may be anything but moves.
fn skip_to_game(
    source: &mut Source<impl BufRead>,
) -> Result<Option<(Arc<Line>, usize)>, ReadError> {
    while let Some((line, offset)) = source.next_part()? {
        let rest = &line.text()[offset..];
        let start = find_start(rest);
        let skipped = &rest[..start.unwrap_or(rest.len())];
        if let Some(at) = [";B[", ";W["]
            .iter()
            .filter_map(|node| skipped.find(node))
            .min()
        {
            let message = "expected `(;` to begin a game, found a move outside every game";
            return Err(line.error(offset + at..offset + at + 3, message));
        } else if let Some(start) = start {
            return Ok(Some((line, offset + start)));
        }
    }
    Ok(None)
}

struct Scanner<'a, R> {
    source: &'a mut Source<R>,
    line: Arc<Line>,
    at: usize,
}

impl<R: BufRead> Scanner<'_, R> {
    fn rest(&self) -> &str {
        &self.line.text()[self.at..]
    }

    fn next_line(&mut self, missing: &str) -> Result<(), ReadError> {
        let Some(next) = self.source.next_part()? else {
            let end = self.line.text().len();
            let message = format!("expected {missing}, found the end of the file");
            return Err(self.line.error(end..end, message));
        };
        (self.line, self.at) = next;
        Ok(())
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> Result<char, ReadError> {
        loop {
            self.at = self.line.text().len() - self.rest().trim_start().len();
            match self.rest().chars().next() {
                Some(next) => return Ok(next),
                None => self.next_line("`)` to close the game")?,
            }
        }
    }

    fn unexpected(&self, expected: &str) -> ReadError {
        let found = self
            .rest()
            .chars()
            .next()
            .map(String::from)
            .unwrap_or_default();
        let message = format!("expected {expected}, found {}", quoted(&found));
        self.line.error(self.at..self.at + found.len(), message)
    }

    fn read_property(
        &mut self,
        wanted: &[&[&'static str]],
        values: &mut Vec<Value>,
    ) -> Result<(), ReadError> {
        let letters = self.rest().bytes().take(MAX_NAME_LETTERS);
        let length = letters.take_while(u8::is_ascii_alphabetic).count();
        let written = &self.rest()[..length];
        // Old files spell `AB` as `AddBlack`.
        let mut name: String = written.matches(char::is_uppercase).collect();
        if name.is_empty() {
            name = written.to_ascii_uppercase();
        }
        let name = wanted
            .iter()
            .copied()
            .flatten()
            .find(|&&known| known == name);
        self.at += length;
        if self.peek()? != '[' {
            return Err(self.unexpected("`[` after a property's name"));
        }
        while self.peek()? == '[' {
            let (line, start) = (Arc::clone(&self.line), self.at);
            let text = self.read_value()?;
            let Some(&name) = name else { continue };
            let end = if Arc::ptr_eq(&line, &self.line) {
                self.at
            } else {
                line.text().len()
            };
            let value = Value {
                name,
                text,
                line,
                span: start..end,
            };
            if values.len() == MAX_VALUES || value.text.len() > MAX_VALUE_BYTES {
                let expected =
                    format!("at most {MAX_VALUES} values of {MAX_VALUE_BYTES} bytes in a game");
                return Err(value.unexpected(ReadErrorKind::Limit, &expected));
            }
            values.push(value);
        }
        Ok(())
    }

    /// Reads from `[` to `]`, and keeps just over [`MAX_VALUE_BYTES`] of a longer value.
    fn read_value(&mut self) -> Result<String, ReadError> {
        let mut text = String::new();
        let mut keep = |c| text.extend((text.len() <= MAX_VALUE_BYTES).then_some(c));
        self.at += 1;
        loop {
            let mut escaped = false;
            for (offset, c) in self.rest().char_indices() {
                match (std::mem::take(&mut escaped), c) {
                    (false, '\\') => escaped = true,
                    (false, ']') => {
                        self.at += offset + 1;
                        return Ok(text);
                    }
                    _ => keep(c),
                }
            }
            // A backslash hides the line end that follows it.
            if !escaped {
                keep('\n');
            }
            self.next_line("`]` to close a value")?;
        }
    }
}
