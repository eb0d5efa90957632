//! The command line.

mod census;
mod edit;
mod picture;
mod values;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use grid_cli::{Completions, InputArgs, OutputArgs, parse_count, parse_positive};
use life_engine::{Rulestring, Size};

pub(crate) use census::{SearchArgs, SearchFormat, SoupArgs};
pub(crate) use edit::{Axis, Degrees, EditArgs};
pub(crate) use picture::{PictureArgs, View};
pub(crate) use values::{AnalysisFormat, EdgesName, EngineName, Format};

const EXAMPLES: &str = "\
Examples:
  life                                  run life1.txt, or the built-in sample
  life board.txt -g 5 --every 1         show each of generations 0 to 5
  life board.txt -g 2 --trace           see which cells are born and die in each step
  life gun.rle -g 1e9 --format json     the population after a billion generations
  life gun.rle -g 120 -o gun.gif        an animation
  life --random 80x40 --edges wrap --rule B36/S23 -g 500
  life analyze ship.cells               how long does it live, and what does it become?
  life search                           take a census of random soups
  life watch gun.rle                    watch it in the terminal";

const ANALYZE_EXAMPLES: &str = "\
Examples:
  life analyze ship.rle
  life analyze xq4_153
  life analyze --soup demo:4455
  life analyze --random 64x64 --seed 1 --limit 1e6 --format json";

const WATCH_EXAMPLES: &str = "\
Examples:
  life watch gun.rle
  life watch --random 200x100 --edges wrap";

/// Runs Conway's Game of Life
#[derive(Debug, Parser)]
#[command(name = "life", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) run: RunArgs,
}

#[derive(Debug, Subcommand)]
// Only the chosen command's arguments are built. A doc comment on their struct would replace its help.
#[command(defer = true)]
pub(crate) enum Command {
    /// Test your own program for the assignment, or mark a class's
    #[command(after_help = grid_cli::CheckArgs::examples("life"))]
    Check(grid_cli::CheckArgs),
    /// Tell a pattern's lifespan and objects, or its period as a ship, gun or puffer
    #[command(alias = "analyse", after_help = ANALYZE_EXAMPLES)]
    Analyze(AnalyzeArgs),
    /// Take a census of random 16x16 soups, and report what is rare
    #[command(after_help = census::SEARCH_EXAMPLES)]
    Search(SearchArgs),
    /// Watch a pattern run in the terminal
    #[command(after_help = WATCH_EXAMPLES)]
    Watch(WatchArgs),
    /// Print a shell's completion script
    Completions(Completions),
}

#[derive(Debug, clap::Args)]
pub(crate) struct RunArgs {
    /// Go on by N generations, such as 1000, 1e9 or 2^30 [default: the assignment file's n, else 0]
    #[arg(short, long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    pub(crate) generations: Option<u64>,
    /// Also show every Kth generation on the way, in text, json, rle or gif
    #[arg(long, value_name = "K", value_parser = parse_positive::<NonZeroU64>)]
    pub(crate) every: Option<NonZeroU64>,
    /// Show every step on standard error, with @ for a birth and X for a death
    #[arg(long)]
    pub(crate) trace: bool,
    #[command(flatten)]
    pub(crate) output: OutputArgs<Format>,
    #[command(flatten)]
    pub(crate) start: StartArgs,
    #[command(flatten)]
    pub(crate) picture: PictureArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct AnalyzeArgs {
    /// Look this many generations ahead [default: 100000, or until it has gained a million cells]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub(crate) limit: Option<u64>,
    #[command(flatten)]
    pub(crate) output: OutputArgs<AnalysisFormat>,
    #[command(flatten)]
    pub(crate) start: StartArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct WatchArgs {
    /// Begin N generations on
    #[arg(short, long, value_name = "N", value_parser = parse_count, default_value_t = 0)]
    pub(crate) generations: u64,
    #[command(flatten)]
    pub(crate) start: StartArgs,
}

// What to run, and how.
#[derive(Debug, clap::Args)]
pub(crate) struct StartArgs {
    /// A pattern (RLE, .cells, Life 1.05 or 1.06, macrocell), the assignment's rows of 0 and 1, an
    /// apgcode such as xq4_153, or - for standard input [default: life1.txt]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// Use this rule, such as B36/S23, B2-a/S12 or HighLife, instead of the file's
    #[arg(long, help_heading = "World")]
    pub(crate) rule: Option<Rulestring>,
    /// Put the pattern in the middle of a board of this size
    #[arg(long, value_name = "WxH", value_parser = values::size, help_heading = "World")]
    pub(crate) size: Option<Size>,
    /// What lies beyond the board [default: as the file says; dead for --size and --random]
    #[arg(long, ignore_case = true, help_heading = "World")]
    pub(crate) edges: Option<EdgesName>,
    /// Start from a random board of this size
    #[arg(long, value_name = "WxH", value_parser = values::size, conflicts_with = "file")]
    #[arg(help_heading = "World")]
    pub(crate) random: Option<Size>,
    /// The share of the random cells that live, such as 0.3 or 30% [default: 0.5]
    #[arg(long, value_name = "P", value_parser = values::density, requires = "random")]
    #[arg(conflicts_with = "file", help_heading = "World")]
    pub(crate) density: Option<f64>,
    /// Which random board; the same seed gives the same cells [default: a new one]
    #[arg(long, value_name = "S", requires = "random", conflicts_with = "file")]
    #[arg(help_heading = "World")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) soup: SoupArgs,
    #[command(flatten)]
    pub(crate) edits: EditArgs,
    /// How to compute; the result is the same
    #[arg(
        long,
        ignore_case = true,
        default_value = "auto",
        help_heading = "Speed"
    )]
    pub(crate) engine: EngineName,
    /// Use at most N threads on a large board [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    #[arg(help_heading = "Speed")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// Stop with an error rather than use more than this, such as 500M or 8G [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, help_heading = "Speed")]
    pub(crate) max_memory: Option<u64>,
}
