//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use grid_cli::Completions;

const EXAMPLES: &str = "\
Examples:
  chess                       replay chess1.txt, or the built-in sample
  chess moves.txt --trace     show what each move did
  chess - --format json       read standard input, and print JSON";

/// Replays chess moves, and reports the final position and the captures
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) replay: ReplayArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print a shell's completion script
    Completions(Completions),
}

#[derive(Debug, clap::Args)]
pub(crate) struct ReplayArgs {
    /// Moves as `from_row from_col to_row to_col`, or - for standard input [default: chess1.txt]
    pub(crate) file: Option<PathBuf>,
    /// Show what each move did, on standard error
    #[arg(long)]
    pub(crate) trace: bool,
    /// What to print [default: by the extension of OUT, else text]
    #[arg(long, ignore_case = true)]
    pub(crate) format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}
