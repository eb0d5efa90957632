//! Opening a file, and telling which kind it is.

use std::path::Path;

use grid_cli::{Failure, Input};

const SAMPLE: &[u8] = include_bytes!("../sample/chess1.txt");

/// Enough to see past any title.
const SNIFFED_BYTES: usize = 64 << 10;

pub(crate) enum Opened {
    /// PGN, or bare moves.
    Pgn(Input),
    /// The assignment's format.
    Numbers(Input),
}

pub(crate) fn open(path: Option<&Path>) -> Result<Opened, Failure> {
    let mut input = Input::open_or_sample(path, "chess1.txt", SAMPLE)?;
    let start = input.peek(SNIFFED_BYTES)?;
    // Only its name tells an empty collection from the assignment's game of no moves.
    let is_empty_pgn =
        input.name().to_lowercase().contains(".pgn") && !start.iter().any(u8::is_ascii_digit);
    Ok(match is_empty_pgn || chess_replay::pgn::is_pgn(&start) {
        true => Opened::Pgn(input),
        false => Opened::Numbers(input),
    })
}
