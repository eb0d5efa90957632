//! `chess perft`: the count under each first move, and then the total.

use std::io::Write;

use grid_cli::{Failure, Output, Progress, Status};

use crate::args::PerftArgs;

pub(crate) fn run(args: &PerftArgs) -> Result<Status, Failure> {
    let start = args.fen.clone().unwrap_or_default();
    let mut output = Output::create(None)?;
    let mut total = 1;
    if let Some(depth) = args.depth.checked_sub(1) {
        let mut moves = start.legal_moves();
        moves.sort_by_cached_key(ToString::to_string);
        let progress = Progress::counting("first moves", Some(moves.len() as u64));
        total = 0;
        for (done, first) in (1..).zip(moves) {
            let mut position = start.clone();
            position.play(first).map_err(Failure::new)?;
            let count = position.perft(depth);
            total += count;
            writeln!(output, "{first}: {count}")?;
            output.flush()?;
            progress.set(done);
        }
    }
    writeln!(output, "{total}")?;
    output.finish()?;
    Ok(Status::Done)
}
