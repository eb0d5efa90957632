//! Replays, checks, converts and shows chess games.

mod args;
mod input;
mod perft;
mod replay;
mod view;
mod words;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => replay::run(&args.replay),
        Some(Command::Perft(perft)) => perft::run(&perft),
        Some(Command::View(view)) => view::run(&view),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
