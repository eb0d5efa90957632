//! Saving a game that is being played.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use gomoku_rules::Record;
use grid_cli::{Failure, Output, choose_format};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Sgf,
    Psq,
}

/// Writes `record` for `path`, which changes only when the output is finished.
pub(crate) fn draft(record: &Record, path: &Path) -> Result<Output, Failure> {
    if path == Path::new("-") {
        return Err(Failure::new(
            "expected a file to save the game in, found `-`",
        ));
    }
    let mut output = Output::create(Some(path))?;
    match choose_format(None, Some(path)) {
        Format::Sgf => record.write_sgf(&mut output)?,
        Format::Psq => record.write_psq(&mut output)?,
    }
    Ok(output)
}

/// Saves in `path`, or else under a name that is still free, and gives the words for that.
pub(crate) fn save(record: &Record, path: Option<PathBuf>) -> Result<String, Failure> {
    let path = path.unwrap_or_else(free_name);
    draft(record, &path)?.finish()?;
    Ok(format!("saved in {}", path.display()))
}

fn free_name() -> PathBuf {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("gomoku-{number}.sgf")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    free.expect("the numbers do not run out")
}
