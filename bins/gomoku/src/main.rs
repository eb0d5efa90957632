//! Plays gomoku, or five in a row.

mod args;
mod play;
mod replay;
mod report;
mod source;
mod typed;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => play::run(&args.play),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
