//! Opening a file, and telling which kind it is.

use std::path::Path;

use grid_cli::{Diagnostic, Failure, Input};
use grid_core::{NumberLines, quoted};

const SAMPLE: &[u8] = include_bytes!("../sample/chess1.txt");

/// Enough to see past any title.
const SNIFFED_BYTES: usize = 64 << 10;

pub(crate) enum Opened {
    /// PGN, or bare moves.
    Pgn(Input),
    /// The assignment's format.
    Numbers(Input),
}

/// What an input with nothing in it means, unless its name says that it is PGN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blank {
    /// The assignment's game of no moves.
    Start,
    NoGames,
}

pub(crate) fn open(path: Option<&Path>, blank: Blank) -> Result<Opened, Failure> {
    let mut input = Input::open_or_sample(path, "chess1.txt", SAMPLE)?;
    let start = input.peek(SNIFFED_BYTES)?;
    let is_whole = start.len() < SNIFFED_BYTES;
    let has_no_games = is_whole
        && start.trim_ascii().is_empty()
        && (blank == Blank::NoGames || input.name().to_lowercase().contains(".pgn"));
    if has_no_games || chess_replay::pgn::detect(&start) {
        return Ok(Opened::Pgn(input));
    }
    // Text with no numbers below it is of neither kind. A NUL byte has a better message of its own.
    if is_whole
        && !start.contains(&0)
        && let Some(Err(error)) = NumberLines::new(&start[..]).next()
        && let Some(place) = error.location()
    {
        let found = quoted(&place.excerpt()[place.span()]);
        let message = format!("expected PGN, chess moves or lines of numbers, found {found}");
        return Err(Diagnostic::error(message).at(input.name(), place).into());
    }
    Ok(Opened::Numbers(input))
}
