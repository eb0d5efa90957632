//! `gomoku brain`: the computer as a tournament engine.

use std::env;
use std::io;
use std::path::PathBuf;

use grid_cli::{Failure, Status};

/// Whether the program has an engine's name. Gomocup managers pass no arguments.
pub(crate) fn is_named_as_engine() -> bool {
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().starts_with("pbrain-")
}

pub(crate) fn run() -> Result<Status, Failure> {
    gomoku_ai::run_brain(io::stdin().lock(), io::stdout().lock())?;
    Ok(Status::Done)
}
