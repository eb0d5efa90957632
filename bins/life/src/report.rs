//! Prints one generation in a format.

use std::io::Write;

use grid_cli::{Diagnostic, Failure, Output, note};
use life_engine::{Format as FileFormat, Pattern, Svg, Universe};
use serde_json::json;

use crate::values::Format;

/// The most cells that are printed as text. An assignment's board is printed whatever its size.
const MAX_TEXT_AREA: u128 = 1 << 20;

pub(crate) struct Reporter {
    format: Format,
    max_text_area: u128,
    is_first: bool,
    has_named_formats: bool,
}

impl Reporter {
    pub(crate) fn new(format: Format, is_assignment: bool) -> Self {
        Self {
            format,
            max_text_area: if is_assignment {
                1 << 26
            } else {
                MAX_TEXT_AREA
            },
            is_first: true,
            has_named_formats: false,
        }
    }

    pub(crate) fn show(&mut self, universe: &Universe, output: &mut Output) -> Result<(), Failure> {
        let format = match self.format {
            Format::Text => return self.show_text(universe, output),
            Format::Json => return Ok(writeln!(output, "{}", summary(universe))?),
            Format::Svg | Format::Gif => {
                let pattern = universe.pattern();
                return Ok(Svg::new(&pattern)
                    .caption(&caption(&pattern))
                    .write(output)?);
            }
            Format::Rle => FileFormat::Rle,
            Format::Cells => FileFormat::Cells,
            Format::Life106 => FileFormat::Life106,
            Format::Mc => FileFormat::Macrocell,
        };
        let pattern = universe.pattern();
        if !format.holds(&pattern) {
            let error = Diagnostic::error(format_args!(
                "too big for this format: {}",
                census(universe)
            ));
            return Err(error.help("use --format mc, svg or json").into());
        }
        if matches!(format, FileFormat::Cells | FileFormat::Life106)
            && pattern.topology().size().is_some()
        {
            note("this format keeps the cells but not the board; rle and mc keep both");
        }
        Ok(pattern.write(format, output)?)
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
        if u128::from(width) * u128::from(height) <= self.max_text_area {
            return Ok(universe.pattern().write(FileFormat::Text, output)?);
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
