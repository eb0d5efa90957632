//! Tests of `chess-replay` through its public API.

mod cases;
mod numbers;
mod perft;
mod random_games;

use std::path::PathBuf;

use chess_replay::pgn::{Reader, Record};

fn testdata(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../testdata/chess", name]
        .iter()
        .collect()
}

/// What `look` makes of each game of `text`.
fn each_record<T>(text: impl AsRef<[u8]>, look: impl Fn(&Record<'_>) -> T) -> Vec<T> {
    let (mut reader, mut seen) = (Reader::new(text.as_ref()), Vec::new());
    while let Some(record) = reader.next_record().unwrap() {
        seen.push(look(&record));
    }
    seen
}
