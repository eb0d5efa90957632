//! Counts the first moves of a PGN file's games, and how White scored with each.
//!
//! `cargo run -p chess-replay --example openings -- testdata/chess/classics.pgn`

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};

use chess_replay::Outcome;
use chess_replay::pgn::Reader;

const SAMPLE: &str = "1. e4 e5 1-0\n1. d4 d5 1/2-1/2\n1. e4 c5 0-1\n1. e5 *\n";

fn main() -> Result<(), Box<dyn Error>> {
    let input: Box<dyn Read> = match std::env::args_os().nth(1) {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(SAMPLE.as_bytes()),
    };
    let mut reader = Reader::new(input);
    // For each first move, its finished games and White's half points.
    let mut openings = BTreeMap::<String, (u64, u64)>::new();
    while let Some(record) = reader.next_record()? {
        let first = match record.replay() {
            Ok(game) => game.sans().next(),
            Err(bad) => {
                writeln!(io::stderr(), "game {}: {bad}", record.number())?;
                continue;
            }
        };
        let score = match record.outcome() {
            Outcome::WhiteWins => 2,
            Outcome::Draw => 1,
            Outcome::BlackWins => 0,
            Outcome::Unknown => continue,
        };
        if let Some(first) = first {
            let (games, half_points) = openings.entry(first).or_default();
            *games += 1;
            *half_points += score;
        }
    }
    for (first, (games, half_points)) in openings {
        writeln!(
            io::stdout(),
            "{first:5} {games:7} games {:4}%",
            50 * half_points / games
        )?;
    }
    Ok(())
}
