//! Replays chess moves.

mod args;
mod lenient;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => lenient::run(&args.replay),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
