//! Saving a game that is being played.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use gomoku_rules::{Colour, Format, Record};
use grid_cli::{Failure, Output, format_of};

#[derive(Clone, Copy, ValueEnum)]
enum Extension {
    Psq,
}

fn format_for(path: &Path) -> Format {
    format_of(path).map_or(Format::Sgf, |Extension::Psq| Format::Psq)
}

/// Writes `record` for `path`, which changes only when the output is finished.
pub(crate) fn draft(record: &Record, path: &Path) -> Result<Output, Failure> {
    if path == Path::new("-") {
        return Err(Failure::new(
            "expected a file to save the game in, found `-`",
        ));
    }
    let mut output = Output::create(Some(path))?;
    record.write(format_for(path), &mut output)?;
    Ok(output)
}

/// Saves in `path`, or else under a name that is still free, and gives the words for that.
pub(crate) fn save(record: &Record, path: Option<PathBuf>) -> Result<String, Failure> {
    let path = path.unwrap_or_else(free_name);
    draft(record, &path)?.finish()?;
    let caveat = caveat(record, &path).map_or(String::new(), |caveat| format!("; {caveat}"));
    Ok(format!("saved in {}{caveat}", path.display()))
}

/// How the game would come back changed from `path`, if it would.
pub(crate) fn caveat(record: &Record, path: &Path) -> Option<&'static str> {
    let is_psq = format_for(path) == Format::Psq;
    let swaps_colours = is_psq && record.first_colour() == Colour::White;
    swaps_colours.then_some("in .psq Player 1 becomes Black, while .sgf keeps the colours")
}

fn free_name() -> PathBuf {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("gomoku-{number}.sgf")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    free.expect("the numbers do not run out")
}
