//! LifeWiki's .cells: comments that begin with `!`, then rows of `.` and `O`.

use std::io::{self, Write};

use grid_core::is_blank;

use super::detect::is_fence;
use super::draft::{Draft, tagged};
use super::source::{Field, Source, after, past_limit};
use super::write_notes;
use crate::tree::{Builder, Quadtree};
use crate::{Pattern, Point, ReadError, ReadErrorKind, Rule};

pub(super) fn is_row(text: &str) -> bool {
    text.chars().all(|c| ".O*oX".contains(c))
}

pub(super) fn read(source: &mut Source<'_>, draft: &mut Draft) -> Result<Quadtree, ReadError> {
    let mut builder = draft.builder();
    let (mut width, mut height, mut y) = (0, 0, 0);
    let mut indent = None;
    while let Some(line) = source.next()? {
        let field = Field::whole(&line);
        if let Some(comment) = field.text().strip_prefix('!') {
            read_comment(field.part(comment), draft)?;
        } else if let Some(('R', rule)) = tagged(field) {
            draft.set_rule(rule)?;
        } else if field.text().starts_with('#') {
            draft.add_note(field)?;
        } else if field.text().is_empty() || is_fence(field.text()) {
            // An empty line is an empty row, unless it only sets the comments apart.
            y += i64::from(height > 0);
        } else {
            let blanks = line.text().chars().take_while(|&c| is_blank(c)).count();
            if *indent.get_or_insert(blanks) != blanks {
                let message = "this row is indented unlike the first: write a dead cell as `.`";
                return Err(field.error(ReadErrorKind::Syntax, message));
            }
            read_row(field, Point::new(0, y), &mut builder)?;
            y += 1;
            (width, height) = (width.max(field.text().len() as i64), y);
        }
    }
    draft.anchor = Point::new(width / 2, height / 2);
    builder.finish().map_err(past_limit)
}

fn read_comment(comment: Field<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let value = |key| after(comment.text(), key).map(|value| comment.part(value));
    if let Some(name) = value("Name:") {
        draft.add_name(name)
    } else if let Some(author) = value("Author:") {
        draft.add_author(author)
    } else if let Some(rule) = value("Rule:").and_then(rule_in) {
        draft.set_rule(rule)
    } else {
        draft.add_comment(comment, comment.text())
    }
}

/// The rule in a comment such as `Rule: B36/S23 (HighLife)`, unless that is only prose.
fn rule_in(value: Field<'_>) -> Option<Field<'_>> {
    let first = value.part(value.text().split(is_blank).next()?);
    let is_one_word = first.text() == value.text();
    match value.text().parse::<Rule>() {
        Ok(_) => Some(value),
        Err(_) => (is_one_word || first.text().contains('/')).then_some(first),
    }
}

/// Adds the cells of a row that begins at `first`.
pub(super) fn read_row(
    row: Field<'_>,
    first: Point,
    builder: &mut Builder,
) -> Result<(), ReadError> {
    for (start, symbols) in (0..).step_by(64).zip(row.text().as_bytes().chunks(64)) {
        let mut bits = 0;
        for (at, symbol) in symbols.iter().enumerate() {
            if !matches!(symbol, b'.' | b'O' | b'*' | b'o' | b'X') {
                return Err(row
                    .character_at(start + at)
                    .unexpected("`.`, or `O` or `*` for a live cell"));
            }
            bits |= u64::from(*symbol != b'.') << at;
        }
        let first = Point::new(first.x() + start as i64, first.y());
        builder
            .add_bits(first, bits)
            .map_err(|error| row.limit(error))?;
    }
    Ok(())
}

pub(super) fn write(pattern: &Pattern, writer: &mut impl Write) -> io::Result<()> {
    write_notes(pattern, ["!Name: ", "!Author: ", "!"], writer)?;
    if pattern.rule() != Rule::LIFE {
        writeln!(writer, "!Rule: {}", pattern.rule())?;
    }
    match pattern.extent() {
        Some(_) => write_rows(pattern, b'O', writer),
        None => writeln!(writer, "."),
    }
}

pub(super) fn write_rows(pattern: &Pattern, live: u8, writer: &mut impl Write) -> io::Result<()> {
    let Some(extent) = pattern.extent() else {
        return Ok(());
    };
    let mut cells = pattern.live_cells().peekable();
    let mut row = vec![b'\n'; extent.width() as usize + 1];
    for y in extent.y()..=extent.last().y() {
        row[..extent.width() as usize].fill(b'.');
        while let Some(cell) = cells.next_if(|cell| cell.y() == y) {
            row[(cell.x() - extent.x()) as usize] = live;
        }
        writer.write_all(&row)?;
    }
    Ok(())
}
