//! What a file has said so far, apart from its cells.

use super::source::Field;
use crate::options::Memory;
use crate::tree::{Builder, Quadtree};
use crate::{Error, Location, Pattern, Point, ReadError, ReadErrorKind, Rule, Topology};

/// With 64 bytes counted for each line.
const MAX_COMMENT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) comments: Vec<String>,
}

pub(super) struct Draft {
    pub(super) memory: Memory,
    pub(super) topology: Topology,
    /// The cell that goes in the middle of a board.
    pub(super) anchor: Point,
    rule: Rule,
    rule_location: Option<Location>,
    generation: u64,
    notes: Notes,
    comment_bytes: usize,
}

impl Draft {
    pub(super) fn new(memory: Memory) -> Self {
        Self {
            memory,
            topology: Topology::UNBOUNDED,
            anchor: Point::default(),
            rule: Rule::LIFE,
            rule_location: None,
            generation: 0,
            notes: Notes::default(),
            comment_bytes: 0,
        }
    }

    pub(super) fn builder(&self) -> Builder {
        Builder::within(self.memory)
    }

    /// Takes a rule, with its board after a colon if it has one.
    pub(super) fn set_rule(&mut self, field: Field<'_>) -> Result<(), ReadError> {
        let (rule, board) = match field.text().split_once(':') {
            Some((rule, board)) => (field.part(rule), Some(field.part(board))),
            None => (field, None),
        };
        if !rule.text().is_empty() {
            self.rule = rule.text().parse().map_err(|error| rule.blame(error))?;
        }
        if let Some(board) = board {
            self.topology = board.text().parse().map_err(|error| board.blame(error))?;
            self.rule_location = Some(board.location());
        }
        Ok(())
    }

    pub(super) fn set_generation(&mut self, field: Field<'_>) -> Result<(), ReadError> {
        let digits = field.text().replace(',', "");
        self.generation =
            (digits.parse()).map_err(|_| field.unexpected("a generation below 2^64"))?;
        Ok(())
    }

    /// Takes a line of the kinds `#N`, `#O` and `#C`. Any other line is a comment too.
    pub(super) fn add_note(&mut self, line: Field<'_>) -> Result<(), ReadError> {
        match tagged(line) {
            Some(('N', name)) => self.add_name(name),
            Some(('O', author)) => self.add_author(author),
            Some(('C' | 'D', text)) => {
                self.add_comment(text, indented(line.text()[2..].trim_end()))
            }
            _ => self.add_comment(line, line.text().trim_start_matches('#').trim_start()),
        }
    }

    pub(super) fn add_name(&mut self, name: Field<'_>) -> Result<(), ReadError> {
        match self.notes.name {
            Some(_) => return self.add_comment(name, name.text()),
            None => self.notes.name = some_text(name),
        }
        Ok(())
    }

    pub(super) fn add_author(&mut self, author: Field<'_>) -> Result<(), ReadError> {
        match self.notes.author {
            Some(_) => return self.add_comment(author, author.text()),
            None => self.notes.author = some_text(author),
        }
        Ok(())
    }

    pub(super) fn add_comment(&mut self, place: Field<'_>, text: &str) -> Result<(), ReadError> {
        self.comment_bytes += text.len() + 64;
        if self.comment_bytes > MAX_COMMENT_BYTES {
            return Err(place.error(
                ReadErrorKind::Limit,
                "the comments pass the limit of 16 MiB",
            ));
        }
        self.notes.comments.push(text.to_owned());
        Ok(())
    }

    pub(super) fn finish(self, tree: Quadtree) -> Result<Pattern, ReadError> {
        let mut pattern = Pattern::new(tree, self.notes, self.anchor);
        pattern.set_rule(self.rule);
        pattern.set_generation(self.generation);
        let placed = pattern.place(self.anchor, self.topology);
        placed.map(|()| pattern).map_err(|error| {
            let error = ReadError::new(ReadErrorKind::Syntax, error.to_string());
            match self.rule_location {
                Some(location) => error.at(location),
                None => error,
            }
        })
    }
}

/// The letter of a line such as `#N Glider`, as a capital, and the rest of it.
pub(super) fn tagged(line: Field<'_>) -> Option<(char, Field<'_>)> {
    let (tag, rest) = line.text().strip_prefix('#')?.split_at_checked(1)?;
    let is_one_letter = !rest.starts_with(|c: char| c.is_alphabetic());
    let letter = tag.chars().next()?.to_ascii_uppercase();
    is_one_letter.then(|| (letter, line.part(rest)))
}

/// A position such as `-3 12` or `-3,12`.
pub(super) fn point(field: Field<'_>) -> Result<Point, ReadError> {
    let mut words = field.words();
    let (Some(x), Some(y), None) = (words.next(), words.next(), words.next()) else {
        return Err(field.unexpected("two whole numbers, x and y"));
    };
    let point = Point::new(
        x.number("a whole number, x")?,
        y.number("a whole number, y")?,
    );
    (point.is_within_reach().then_some(point))
        .ok_or_else(|| field.limit(Error::COORDINATE_OVERFLOW))
}

/// A comment keeps its indentation, but for the one space after its tag.
fn indented(text: &str) -> &str {
    text.strip_prefix([' ', '\t']).unwrap_or(text)
}

fn some_text(field: Field<'_>) -> Option<String> {
    Some(field.text().to_owned()).filter(|text| !text.is_empty())
}
