//! Tells the formats apart by their first lines.

use grid_core::{Line, Lines, NumberLine, is_blank};

use super::source::{Field, Source, after, trimmed};
use super::{cells, rle};
use crate::{Location, ReadError, ReadErrorKind};

/// Lines of prose that may stand above a signature or an RLE header, as in a forum's post.
const MAX_TITLE_LINES: usize = 20;
/// All that may stand above the cells, with 64 bytes counted for each line.
const MAX_PREAMBLE_BYTES: usize = 16 << 20;

const EXPECTED: &str = "a pattern in RLE, .cells, Life 1.05, Life 1.06 or macrocell";

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Rle,
    Cells,
    Life105,
    Life106,
    Macrocell,
}

/// What one line shows.
enum Sign {
    Nothing,
    /// No other text has such a line.
    Proof(Kind),
    /// The line is cells, provided that no prose came first.
    Row(Kind),
    Lacking(&'static str),
    Prose,
}

fn sign(line: &Line) -> Sign {
    let text = trimmed(line.text());
    let version = after(text, "#Life").map(trimmed).unwrap_or_default();
    match () {
        _ if version.starts_with("1.06") => Sign::Proof(Kind::Life106),
        _ if version.starts_with("1.0") => Sign::Proof(Kind::Life105),
        _ if after(text, "[M2]").is_some() => Sign::Proof(Kind::Macrocell),
        _ if after(text, "#MCell").is_some() => Sign::Lacking("MCell's format"),
        _ if after(text, "@RULE").is_some() => Sign::Lacking("a rule table"),
        _ if text.is_empty() || text.starts_with(['#', '!']) || is_fence(text) => Sign::Nothing,
        _ if rle::is_header(text) => Sign::Proof(Kind::Rle),
        _ if cells::is_row(text) => Sign::Row(Kind::Cells),
        _ if rle::is_cells(text) => Sign::Row(Kind::Rle),
        _ => Sign::Prose,
    }
}

/// Whether a line opens or closes a block of code in Markdown.
pub(super) fn is_fence(text: &str) -> bool {
    text.starts_with("```")
}

pub(super) fn kind(source: &mut Source<'_>) -> Result<Kind, ReadError> {
    let mut refusal = None;
    let (mut titles, mut bytes) = (0, 0);
    let (mut has_blocks, mut has_cells_comment) = (false, false);
    for skipped in 0.. {
        let Some(line) = source.peek(skipped)? else {
            break;
        };
        let field = Field::whole(line);
        match sign(line) {
            Sign::Proof(kind) => return Ok(kind),
            Sign::Row(Kind::Cells) if titles == 0 && has_blocks => return Ok(Kind::Life105),
            Sign::Row(kind) if titles == 0 => return Ok(kind),
            Sign::Lacking(what) => {
                let message =
                    format!("this is {what}, which is not supported; expected {EXPECTED}");
                return Err(field.error(ReadErrorKind::Unsupported, message));
            }
            Sign::Nothing => {
                has_blocks |= field.words().next().is_some_and(|word| word.text() == "#P");
                has_cells_comment |= field.text().starts_with('!');
            }
            Sign::Prose
                if titles == 0 && has_cells_comment && field.text().starts_with(['.', 'O']) =>
            {
                return Ok(Kind::Cells);
            }
            Sign::Row(_) | Sign::Prose => {
                refusal.get_or_insert_with(|| field.unexpected(EXPECTED));
                titles += 1;
            }
        }
        bytes += line.text().len() + 64;
        if bytes > MAX_PREAMBLE_BYTES {
            return Err(field.error(
                ReadErrorKind::Limit,
                "over 16 MiB of comments stand above the cells",
            ));
        }
        if titles > MAX_TITLE_LINES {
            break;
        }
    }
    match refusal {
        Some(refusal) => Err(refusal),
        None if has_cells_comment => Ok(Kind::Cells),
        None => {
            let error = ReadError::new(
                ReadErrorKind::Syntax,
                format!("expected {EXPECTED}, found no cells"),
            );
            Err(error.at(Location::in_line(1, "", 0..0)))
        }
    }
}

/// Whether a line of numbers comes before any sign of a pattern.
pub(crate) fn begins_with_numbers(start: &[u8]) -> bool {
    let mut has_numbers = false;
    for line in Lines::new(start).map_while(Result::ok) {
        match sign(&line) {
            // A title may be numbers too, and a line of stars may be an ornament.
            Sign::Proof(_) | Sign::Lacking(_) | Sign::Row(Kind::Rle) => return false,
            Sign::Row(_) if line.text().contains(['.', 'O']) => return has_numbers,
            Sign::Nothing | Sign::Row(_) => {}
            Sign::Prose => {
                let line = NumberLine::new(line);
                let fields = line
                    .numbers()
                    .map(|number| number.text().trim_matches(is_blank));
                let (numbers, words): (Vec<_>, Vec<_>) =
                    fields.partition(|text| text.parse::<f64>().is_ok());
                has_numbers |= numbers.len() > words.len();
            }
        }
    }
    has_numbers
}
