//! Life 1.05: blocks of rows of `.` and `*`, each placed by a line `#P x y`.

use super::cells::{is_row, read_row};
use super::detect::is_fence;
use super::draft::{Draft, point, tagged};
use super::source::{Field, Source, after, past_limit};
use crate::tree::Quadtree;
use crate::{Point, ReadError, ReadErrorKind};

pub(super) fn read(source: &mut Source<'_>, draft: &mut Draft) -> Result<Quadtree, ReadError> {
    let mut builder = draft.builder();
    // Where the next row begins, once a block has.
    let mut next = None;
    let mut is_title = true;
    while let Some(line) = source.next()? {
        let field = Field::whole(&line);
        let text = field.text();
        is_title &= text.is_empty() || !(text.starts_with('#') || is_row(text));
        match tagged(field) {
            Some(('P', place)) if place.text().is_empty() => next = Some(Point::default()),
            Some(('P', place)) => next = Some(point(place)?),
            _ if text.starts_with('#') => read_note(field, draft)?,
            _ if is_title || is_fence(text) || (text.is_empty() && next.is_none()) => {}
            _ => {
                let first: Point = next.unwrap_or_default();
                read_row(field, first, &mut builder)?;
                next = Some(Point::new(first.x(), first.y() + 1));
            }
        }
    }
    builder.finish().map_err(past_limit)
}

/// Takes a line that begins with `#`. A bare `#N` says that the rule is the normal one.
pub(super) fn read_note(line: Field<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    match tagged(line) {
        _ if after(line.text(), "#Life").is_some() => Ok(()),
        Some(('R', rule)) => draft.set_rule(rule),
        Some(('B' | 'I', _)) => {
            let message = "this is one of Xlife's named blocks, which are not supported";
            Err(line.error(ReadErrorKind::Unsupported, message))
        }
        _ => draft.add_note(line),
    }
}
