//! The command line.

use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use grid_cli::{Completions, parse_count};

const EXAMPLES: &str = "\
Examples:
  life                           run life1.txt, or the built-in sample
  life board.txt -g 5 --every 1  show each of generations 0 to 5
  life - -g 1e9 --format json    read standard input, and print JSON";

/// Runs Conway's Game of Life
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) run: RunArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Print a shell's completion script
    Completions(Completions),
}

#[derive(Debug, clap::Args)]
pub(crate) struct RunArgs {
    /// Rows of 0 and 1 followed by n, or - for standard input [default: life1.txt]
    pub(crate) file: Option<PathBuf>,
    /// Go on by N generations, such as 1000, 1e9 or 2^30 [default: the file's n]
    #[arg(short, long, value_name = "N", value_parser = parse_count)]
    pub(crate) generations: Option<u64>,
    /// Also show every Kth generation on the way
    #[arg(long, value_name = "K", value_parser = parse_interval)]
    pub(crate) every: Option<NonZeroU64>,
    /// What to print [default: by the extension of OUT, else text]
    #[arg(long, ignore_case = true)]
    pub(crate) format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

fn parse_interval(text: &str) -> Result<NonZeroU64, String> {
    NonZeroU64::new(parse_count(text)?).ok_or_else(|| "expected 1 or more".to_owned())
}
