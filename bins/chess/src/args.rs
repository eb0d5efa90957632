//! The command line.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use chess_replay::{Colour, Position};
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use grid_cli::{Completions, OutputArgs, parse_positive};

const EXAMPLES: &str = "\
Examples:
  chess                                        replay chess1.txt, or the built-in sample
  chess moves.txt --trace                      show what each move did
  chess games.pgn.zst                          check every game, and print totals
  chess games.pgn --format fen                 the final position of each game
  chess old.pgn -o new.pgn --rejects bad.pgn   rewrite as standard PGN, and set the bad games aside
  chess games.pgn --game 3 --ply 40 -o a.svg   draw game 3 after 20 moves
  chess view games.pgn                         step through the games

Exit status: 0 done; 1 a game is bad; 2 wrong usage, unreadable input or a limit passed.";

const PERFT_EXAMPLES: &str = "\
Examples:
  chess perft 5
  chess perft 4 --fen '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'";

const VIEW_EXAMPLES: &str = "\
Examples:
  chess view games.pgn.gz --game 12
  chess view chess1.txt";

/// Replays chess games, and reports final positions, captures and mistakes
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
    /// Step through games on the screen
    #[command(after_help = VIEW_EXAMPLES)]
    View(ViewArgs),
    /// Count the sequences of legal moves of a given length
    #[command(after_help = PERFT_EXAMPLES)]
    Perft(PerftArgs),
    /// Print a shell's completion script
    Completions(Completions),
}

#[derive(Debug, clap::Args)]
pub(crate) struct ReplayArgs {
    /// PGN, bare SAN or UCI moves, or the assignment's numbers; plain, gzip or zstd; - for standard
    /// input [default: chess1.txt]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs<Format>,
    /// Show what each move did, on standard error
    #[arg(long)]
    pub(crate) trace: bool,
    /// Report each departure from the PGN standard, and count its game as bad
    #[arg(long)]
    pub(crate) strict: bool,
    /// Save the original text of the bad games in this file
    #[arg(long, value_name = "OUT")]
    pub(crate) rejects: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,
}

/// What to play, and by which rules.
#[derive(Debug, clap::Args)]
pub(crate) struct PlayArgs {
    /// Hold a file of numbers to the rules of chess, as PGN always is
    #[arg(long)]
    pub(crate) legal: bool,
    /// Start from this position, where a game has no FEN tag
    #[arg(long, value_name = "START", value_parser = parse_fen)]
    pub(crate) fen: Option<Position>,
    /// Pick a game, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroU64>)]
    pub(crate) game: Option<NonZeroU64>,
    /// Pick the moment after N half-moves; 0 is the start
    #[arg(long, value_name = "N")]
    pub(crate) ply: Option<usize>,
    /// Show the board from Black's side, on the screen or in a picture
    #[arg(long)]
    pub(crate) flip: bool,
}

impl PlayArgs {
    pub(crate) fn viewer(&self) -> Colour {
        if self.flip {
            Colour::Black
        } else {
            Colour::White
        }
    }

    pub(crate) fn start(&self) -> Position {
        self.fen.clone().unwrap_or_default()
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct ViewArgs {
    /// Any file that `chess` replays [default: chess1.txt]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct PerftArgs {
    /// The length in half-moves, up to 20
    #[arg(value_parser = value_parser!(u8).range(..=20))]
    pub(crate) depth: u8,
    /// Start from this position
    #[arg(long, value_parser = parse_fen)]
    pub(crate) fen: Option<Position>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// One game's final position and captures, or the totals of several
    #[default]
    Text,
    /// One object of totals
    Json,
    /// One object for each game
    #[value(alias = "ndjson")]
    Jsonl,
    /// A header, and one row for each game
    Csv,
    /// Each game's final position, or - for a bad game
    Fen,
    /// The good games, as standard PGN
    Pgn,
    /// A picture of one game's final position
    Svg,
}

fn parse_fen(text: &str) -> Result<Position, chess_replay::ReadError> {
    match text {
        "startpos" => Ok(Position::new()),
        _ => text.parse(),
    }
}
