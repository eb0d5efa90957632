//! Run-length encoding: comments, a header such as `x = 3, y = 3, rule = B3/S23`, and then runs of
//! dead (`b`) and live (`o`) cells and of row ends (`$`), up to `!`.

mod runs;
mod write;

pub(super) use write::write;

use grid_core::is_blank;

use super::detect::is_fence;
use super::draft::{Draft, point, tagged};
use super::source::{Field, Source, after, past_limit, trimmed};
use crate::tree::Quadtree;
use crate::{Point, ReadError, ReadErrorKind};
use runs::Runs;

pub(super) fn is_header(text: &str) -> bool {
    let value = after(text, "x").and_then(|rest| trimmed(rest).strip_prefix('='));
    let rest =
        value.map(|value| value.trim_start_matches(|c: char| is_blank(c) || c.is_ascii_digit()));
    rest.is_some_and(|rest| after(trimmed(rest.trim_start_matches([',', ';'])), "y").is_some())
}

/// Whether a line is runs, and no word such as "bob".
pub(super) fn is_cells(text: &str) -> bool {
    let (runs, has_end) = text
        .split_once('!')
        .map_or((text, false), |(runs, _)| (runs, true));
    let is_runs =
        (runs.chars()).all(|c| c.is_ascii_digit() || is_blank(c) || "bo$BOxy".contains(c));
    let has_count = runs
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, [b'0'..=b'9', b'b' | b'o']));
    let is_sentence = !has_count && !runs.contains('$') && runs.contains(|c| !"bo".contains(c));
    is_runs && !is_sentence && (has_end || has_count || runs.contains('$'))
}

#[derive(Default)]
struct Header {
    position: Option<Point>,
    size: Option<(u64, u64)>,
}

pub(super) fn read(source: &mut Source<'_>, draft: &mut Draft) -> Result<Quadtree, ReadError> {
    let header = read_header(source, draft)?;
    draft.anchor = header.anchor(draft);
    let mut runs = Runs::new(header.position.unwrap_or_default(), draft.builder());
    let mut last_line = None;
    while let Some(line) = source.next()? {
        let field = Field::whole(&line);
        if field.text().starts_with('#') {
            draft.add_note(field)?;
        } else if !field.text().is_empty() && !is_fence(field.text()) {
            if runs.read_line(field)?.is_break() {
                return runs.finish().map_err(past_limit);
            }
            last_line = Some(line);
        }
    }
    // Some files lack only the `!`; one that lacks rows too has been cut short.
    let height = header.size.map_or(0, |(_, height)| height);
    if runs.rows() < height || runs.has_count() {
        let message = "the cells end without `!`, so the file may be cut short";
        return Err(match &last_line {
            Some(line) => line.error(line.text().len()..line.text().len(), message),
            None => ReadError::new(ReadErrorKind::Syntax, message),
        });
    }
    runs.finish().map_err(past_limit)
}

/// Reads up to the first line of runs.
fn read_header(source: &mut Source<'_>, draft: &mut Draft) -> Result<Header, ReadError> {
    let mut header = Header::default();
    let mut has_title = false;
    while let Some(line) = source.peek(0)? {
        let field = Field::whole(line);
        let text = field.text();
        if is_header(text) {
            header.read_fields(field, draft)?;
            source.next()?;
            break;
        } else if text.starts_with('#') {
            header.read_comment(field, draft)?;
        } else if !has_title && is_cells(text) && !text.starts_with('!') {
            break;
        } else if !text.is_empty() && !is_fence(text) {
            has_title |= !text.starts_with('!');
            draft.add_comment(field, text)?;
        }
        source.next()?;
    }
    Ok(header)
}

impl Header {
    fn read_comment(&mut self, line: Field<'_>, draft: &mut Draft) -> Result<(), ReadError> {
        if let Some(settings) = after(line.text(), "#CXRLE") {
            for setting in settings.split(is_blank) {
                if let Some(position) = after(setting, "Pos=") {
                    self.position = Some(point(line.part(position))?);
                } else if let Some(generation) = after(setting, "Gen=") {
                    draft.set_generation(line.part(generation))?;
                }
            }
            return Ok(());
        }
        match tagged(line) {
            Some(('P' | 'R', rest)) if point(rest).is_ok() => self.position = point(rest).ok(),
            Some(('R', rule)) => draft.set_rule(rule)?,
            _ => draft.add_note(line)?,
        }
        Ok(())
    }

    fn read_fields(&mut self, line: Field<'_>, draft: &mut Draft) -> Result<(), ReadError> {
        let (mut width, mut height) = (0, 0);
        let mut rest = line.text();
        while !rest.is_empty() {
            let Some((key, value)) = rest.split_once('=') else {
                return Err(line.part(rest).unexpected("`x =`, `y =` or `rule =`"));
            };
            let (key, value) = (trimmed(key).to_ascii_lowercase(), trimmed(value));
            // A rule may hold commas, so it runs up to the next key, if any.
            let end = match (key.as_str(), value.split_once('=')) {
                ("rule" | "rules", None) => value.len(),
                ("rule" | "rules", Some((before, _))) => before.rfind(',').unwrap_or(value.len()),
                _ => value.find(is_separator).unwrap_or(value.len()),
            };
            let field = line.part(value[..end].trim_end_matches(is_separator));
            match key.as_str() {
                "x" => width = field.number("the width, a whole number")?,
                "y" => height = field.number("the height, a whole number")?,
                "rule" | "rules" => draft.set_rule(field)?,
                // Programs add keys of their own, but a misspelt `rule` must not run as Life.
                _ if field.text().parse::<crate::Rule>().is_ok() => {
                    return Err(line.part(rest).unexpected("`rule =`"));
                }
                _ => {}
            }
            rest = value[end..].trim_start_matches(is_separator);
        }
        self.size = Some((width, height));
        Ok(())
    }

    /// Golly centres the declared box on a board, but puts one that is empty or too large in the
    /// top left corner.
    fn anchor(&self, draft: &Draft) -> Point {
        let (width, height) = self.size.unwrap_or_default();
        let fits = |size: crate::Size| {
            (1..=size.width() as u64).contains(&width)
                && (1..=size.height() as u64).contains(&height)
        };
        match draft.topology.size() {
            _ if self.position.is_some() => Point::default(),
            Some(size) if !fits(size) => draft.topology.centre(),
            _ => Point::new(
                (width / 2).min(1 << 61) as i64,
                (height / 2).min(1 << 61) as i64,
            ),
        }
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}
