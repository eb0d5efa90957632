//! Runs Conway's Game of Life.

mod analyze;
mod args;
mod report;
mod run;
mod start;
mod values;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None => run::run(&args.run),
        Some(Command::Analyze(args)) => analyze::analyze(&args),
        Some(Command::Watch(args)) => watch::watch(&args),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
