//! Plays gomoku, or five in a row.

mod address;
mod args;
mod brain;
mod join;
mod play;
mod replay;
mod report;
mod save;
mod serve;
mod solve;
mod source;
mod typed;
mod values;
mod view;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    grid_cli::exit_code(match args.command {
        None if brain::is_named_as_engine() => brain::run(),
        None => play::run(&args.play),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Serve(args)) => serve::run(&args),
        Some(Command::Join(args)) => join::run(&args),
        Some(Command::Brain) => brain::run(),
        Some(Command::Completions(completions)) => completions.print::<Args>(),
    })
}
