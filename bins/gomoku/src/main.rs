//! Plays gomoku, or five in a row.

mod args;
mod play;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => play::run(),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
