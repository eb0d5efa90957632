//! Life 1.06: the x and y of one live cell to a line.

use std::io::{self, Write};

use super::detect::is_fence;
use super::draft::{Draft, point};
use super::life105::read_note;
use super::source::{Field, Source, after, past_limit};
use crate::tree::Quadtree;
use crate::{Pattern, ReadError, Rule};

pub(super) fn read(source: &mut Source<'_>, draft: &mut Draft) -> Result<Quadtree, ReadError> {
    let mut builder = draft.builder();
    let mut is_title = true;
    while let Some(line) = source.next()? {
        let field = Field::whole(&line);
        is_title &= after(field.text(), "#Life").is_none();
        if field.text().starts_with('#') {
            read_note(field, draft)?;
        } else if !is_title && !field.text().is_empty() && !is_fence(field.text()) {
            builder
                .add_cell(point(field)?)
                .map_err(|error| field.limit(error))?;
        }
    }
    builder.finish().map_err(past_limit)
}

pub(super) fn write(pattern: &Pattern, writer: &mut impl Write) -> io::Result<()> {
    writeln!(writer, "#Life 1.06")?;
    // The format has no other lines, but Golly knows this one, and without it the rule is wrong.
    if pattern.rule() != Rule::LIFE {
        writeln!(writer, "#R {}", pattern.rule())?;
    }
    (pattern.live_cells()).try_for_each(|cell| writeln!(writer, "{} {}", cell.x(), cell.y()))
}
