//! Prints one generation in a format.

use std::io::Write;

use grid_cli::{Diagnostic, Failure, Output, note};
use life_engine::{Format as FileFormat, Pattern, Svg, Universe};
use serde_json::json;

use crate::values::Format;

/// The most cells that are printed as text, and the most that an assignment's file can have.
const MAX_TEXT_AREA: u128 = 1 << 20;
const MAX_ASSIGNED_AREA: u128 = 1 << 26;

/// How one generation is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Text,
    Json,
    File(FileFormat),
    Svg,
}

impl Layout {
    /// An animation has none, since it is made of the whole run.
    pub(crate) fn of(format: Format) -> Option<Self> {
        Some(match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::Rle => Self::File(FileFormat::Rle),
            Format::Cells => Self::File(FileFormat::Cells),
            Format::Life106 => Self::File(FileFormat::Life106),
            Format::Mc => Self::File(FileFormat::Macrocell),
            Format::Svg => Self::Svg,
            Format::Gif => return None,
        })
    }

    /// Whether one generation can follow another.
    pub(crate) fn holds_many(self) -> bool {
        matches!(self, Self::Text | Self::Json | Self::File(FileFormat::Rle))
    }
}

pub(crate) struct Reporter {
    layout: Layout,
    is_assignment: bool,
    is_first: bool,
    has_named_formats: bool,
}

impl Reporter {
    pub(crate) fn new(layout: Layout, is_assignment: bool) -> Self {
        Self {
            layout,
            is_assignment,
            is_first: true,
            has_named_formats: false,
        }
    }

    pub(crate) fn show(&mut self, universe: &Universe, output: &mut Output) -> Result<(), Failure> {
        match self.layout {
            Layout::Text => self.show_text(universe, output),
            Layout::Json => Ok(writeln!(output, "{}", summary(universe))?),
            Layout::File(format) => write_file(universe, format, output),
            Layout::Svg => {
                let pattern = universe.pattern();
                Ok(Svg::new(&pattern)
                    .caption(&caption(&pattern))
                    .write(output)?)
            }
        }
    }

    fn show_text(&mut self, universe: &Universe, output: &mut Output) -> Result<(), Failure> {
        if !std::mem::take(&mut self.is_first) {
            writeln!(output)?;
        }
        writeln!(output, "Generation {}:", universe.generation())?;
        let (width, height) = match (universe.topology().size(), universe.bounds()) {
            (Some(size), _) => (size.width() as u64, size.height() as u64),
            (None, Some(bounds)) => (bounds.width(), bounds.height()),
            (None, None) => return Ok(writeln!(output, "No live cells.")?),
        };
        let area = u128::from(width) * u128::from(height);
        let is_assigned_board = self.is_assignment && universe.topology().size().is_some();
        if area <= MAX_TEXT_AREA || (is_assigned_board && area <= MAX_ASSIGNED_AREA) {
            universe.pattern().write(FileFormat::Text, &mut *output)?;
            // The rows alone do not show where on the plane they are.
            if output.is_terminal() && !is_assigned_board {
                output.flush()?;
                note(census(universe));
            }
            return Ok(());
        }
        writeln!(output, "Too big for text: {}.", census(universe))?;
        if !std::mem::replace(&mut self.has_named_formats, true) {
            output.flush()?;
            note(
                "a pattern too big for text can be had with --format rle, mc, life106, svg or json",
            );
        }
        Ok(())
    }
}

fn write_file(universe: &Universe, format: FileFormat, output: &mut Output) -> Result<(), Failure> {
    let pattern = universe.pattern();
    if !format.holds(&pattern) {
        let error = Diagnostic::error(format_args!(
            "too big for this format: {}",
            census(universe)
        ));
        return Err(error.help("use --format mc, svg or json").into());
    }
    let loses_board = matches!(format, FileFormat::Cells | FileFormat::Life106);
    if loses_board && pattern.topology().size().is_some() {
        note("this format keeps the cells but not the board; rle and mc keep both");
    }
    Ok(pattern.write(format, output)?)
}

fn summary(universe: &Universe) -> String {
    let bounds = universe.bounds().map(|bounds| {
        json!({ "x": bounds.x(), "y": bounds.y(), "width": bounds.width(), "height": bounds.height() })
    });
    // A population may pass 2^64, which serde_json's values do not hold.
    format!(
        r#"{{"generation":{},"population":{},"rule":"{}","bounds":{}}}"#,
        universe.generation(),
        universe.population(),
        universe.rule(),
        json!(bounds)
    )
}

fn census(universe: &Universe) -> String {
    let place = universe
        .bounds()
        .map(|bounds| format!(", in a box of {bounds}"));
    format!(
        "population {}{}",
        universe.population(),
        place.unwrap_or_default()
    )
}

fn caption(pattern: &Pattern) -> String {
    let lead = pattern.name().map_or("Generation".to_owned(), |name| {
        format!("{name}, generation")
    });
    format!(
        "{lead} {}, population {}",
        pattern.generation(),
        pattern.population()
    )
}
