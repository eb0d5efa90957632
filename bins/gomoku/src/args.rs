//! The command line.

use clap::{Parser, Subcommand};
use grid_cli::Completions;

const EXAMPLES: &str = "\
Examples:
  gomoku                two players take turns typing `row col`
  gomoku < moves.txt    play the moves in a file, one to a line";

/// Plays gomoku: five in a row wins
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print a shell's completion script
    Completions(Completions),
}
