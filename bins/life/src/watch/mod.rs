//! Shows a pattern running in the terminal.

mod camera;
mod screen;
#[cfg(test)]
mod tests;
mod worker;

use grid_cli::{Failure, Status};

use crate::args::WatchArgs;
use crate::start::start;
use screen::Watch;

pub(crate) fn watch(args: &WatchArgs) -> Result<Status, Failure> {
    grid_cli::screen::require_terminal()?;
    let start = start(&args.start)?;
    grid_cli::screen::run(&mut Watch::new(
        start.universe,
        start.options,
        args.generations,
    ))?;
    Ok(Status::Done)
}
