//! Runs Conway's Game of Life.

mod args;
mod run;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => run::run(&args.run),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
