//! Pattern files: one module to a format, none knowing an engine.

mod cells;
mod detect;
mod draft;
mod life105;
mod life106;
mod macrocell;
mod rle;
mod source;

use std::io::{self, BufRead, BufWriter, Write};

pub(crate) use detect::begins_with_numbers;
pub(crate) use draft::Notes;

use crate::options::Memory;
use crate::{Pattern, ReadError};
use detect::Kind;
use draft::Draft;
use source::Source;

/// The most characters that [`Format::Text`] and [`Format::Cells`] take.
const MAX_AREA: u128 = 1 << 28;
/// The most live cells that are written one by one, and the most 32x32 squares that they lie in.
const MAX_POPULATION: u128 = 1 << 31;
const MAX_SPREAD: u64 = 1 << 24;

/// A way of writing a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `*` and `.`, and nothing else.
    Text,
    /// Run-length encoding. It keeps everything.
    Rle,
    /// LifeWiki's .cells. It loses the position, the board and the generation.
    Cells,
    /// Life 1.06, a list of coordinates. It keeps only the position and the rule.
    Life106,
    /// Golly's quadtree. It keeps everything, and holds a pattern of any size.
    Macrocell,
}

impl Format {
    /// Whether `pattern` is small enough to be written in this format. Text and .cells hold a box of
    /// 2<sup>28</sup> cells. RLE and Life 1.06 hold 2<sup>31</sup> live cells, in up to
    /// 2<sup>24</sup> squares of 32x32.
    pub fn holds(self, pattern: &Pattern) -> bool {
        match self {
            Self::Text | Self::Cells => pattern.extent().is_none_or(|extent| {
                u128::from(extent.width()) * u128::from(extent.height()) <= MAX_AREA
            }),
            Self::Rle | Self::Life106 => {
                pattern.population() <= MAX_POPULATION && pattern.tree().spread() <= MAX_SPREAD
            }
            Self::Macrocell => true,
        }
    }
}

pub(crate) fn read(reader: &mut dyn BufRead, memory: Memory) -> Result<Pattern, ReadError> {
    let mut source = Source::new(reader);
    let read = match detect::kind(&mut source)? {
        Kind::Rle => rle::read,
        Kind::Cells => cells::read,
        Kind::Life105 => life105::read,
        Kind::Life106 => life106::read,
        Kind::Macrocell => macrocell::read,
    };
    let mut draft = Draft::new(memory);
    let tree = read(&mut source, &mut draft)?;
    draft.finish(tree)
}

pub(crate) fn write(pattern: &Pattern, format: Format, writer: &mut dyn Write) -> io::Result<()> {
    if let (false, Some(extent)) = (format.holds(pattern), pattern.extent()) {
        let population = pattern.population();
        let message =
            format!("{population} cells in a box of {extent} are too many for this format");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut writer = BufWriter::new(writer);
    match format {
        Format::Text => cells::write_rows(pattern, b'*', &mut writer),
        Format::Rle => rle::write(pattern, &mut writer),
        Format::Cells => cells::write(pattern, &mut writer),
        Format::Life106 => life106::write(pattern, &mut writer),
        Format::Macrocell => macrocell::write(pattern, &mut writer),
    }?;
    writer.into_inner()?;
    Ok(())
}

/// Writes the name, author and comments, each after its own one of `prefixes`.
fn write_notes(pattern: &Pattern, prefixes: [&str; 3], writer: &mut impl Write) -> io::Result<()> {
    let [name, author, comment] = prefixes;
    let names = pattern.name().map(|text| (name, text));
    let authors = pattern.author().map(|text| (author, text));
    let comments = pattern.comments().map(|text| (comment, text));
    for (prefix, text) in names.into_iter().chain(authors).chain(comments) {
        writeln!(
            writer,
            "{}",
            format!("{prefix}{}", grid_core::printable(text)).trim_end()
        )?;
    }
    Ok(())
}
