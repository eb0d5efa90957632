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
    Ok(
        match chess_replay::pgn::is_pgn(&input.peek(SNIFFED_BYTES)?) {
            true => Opened::Pgn(input),
            false => Opened::Numbers(input),
        },
    )
}
