//! The command line.

mod select;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use chess_query::Strip;
use chess_replay::{Colour, Position};
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use grid_cli::{Completions, InputArgs, OutputArgs, parse_positive};

pub(crate) use select::{SelectArgs, Unique};

const EXAMPLES: &str = "\
Examples:
  chess                                        replay chess1.txt, or the built-in sample
  chess moves.txt --trace                      show what each move did
  chess games.pgn.zst                          check every game, and print totals
  chess games.pgn --format fen                 the final position of each game
  chess old.pgn -o new.pgn --rejects bad.pgn   rewrite as standard PGN, and set the bad games aside
  chess games.pgn --player tal -o tal.pgn      save one player's games
  chess a.pgn b.pgn --unique game -o all.pgn   merge two files without their duplicates
  chess games.pgn --per-move -o moves.csv      a row for each move, with its FEN and clock
  chess games.pgn --game 3 --ply 40 -o a.svg   draw game 3 after 20 moves
  chess tree games.pgn --moves '1. e4 c5'      what was played next, and how it scored
  chess view games.pgn                         step through the games

Exit status: 0 done; 1 a game is bad; 2 wrong usage, unreadable input or a limit passed.";

const PERFT_EXAMPLES: &str = "\
Examples:
  chess perft 5
  chess perft 4 --fen '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'";

const VIEW_EXAMPLES: &str = "\
Examples:
  chess view games.pgn.gz --game 12
  chess view games.pgn --white tal --ending checkmate
  chess view chess1.txt";

const TREE_EXAMPLES: &str = "\
The position is that of --position, or else of --moves, or else the start.

Examples:
  chess tree games.pgn
  chess tree games.pgn --moves '1. e4 c5 2. Nf3' --elo 2500..
  chess tree games.pgn --black carlsen --moves d4 --format json";

/// Replays and checks chess games, and selects, cleans and exports them
#[derive(Debug, Parser)]
#[command(name = "chess", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) replay: ReplayArgs,
}

#[derive(Debug, Subcommand)]
// Only the chosen command's arguments are built. A doc comment on their struct would replace its help.
#[command(defer = true)]
pub(crate) enum Command {
    /// Test your own program for the assignment, or mark a class's
    #[command(after_help = grid_cli::CheckArgs::examples("chess"))]
    Check(grid_cli::CheckArgs),
    /// Step through games on the screen
    #[command(after_help = VIEW_EXAMPLES)]
    View(ViewArgs),
    /// Show the moves played from a position, and how they scored
    #[command(after_help = TREE_EXAMPLES)]
    Tree(TreeArgs),
    /// Count the sequences of legal moves of a given length
    #[command(after_help = PERFT_EXAMPLES)]
    Perft(PerftArgs),
    /// Print a shell's completion script
    Completions(Completions),
}

#[derive(Debug, clap::Args)]
pub(crate) struct ReplayArgs {
    /// PGN, bare SAN or UCI moves, or the assignment's numbers; plain, compressed or in a zip; - for
    /// standard input [default: chess1.txt]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) output: OutputArgs<Format>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    /// Show what each move did, on standard error
    #[arg(long)]
    pub(crate) trace: bool,
    /// Report each departure from the PGN standard, and count its game as bad
    #[arg(long)]
    pub(crate) strict: bool,
    /// Save the original text of the bad games in this file
    #[arg(long, value_name = "OUT")]
    pub(crate) rejects: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
    #[command(flatten)]
    pub(crate) export: ExportArgs,
}

// How the games are read, and which of them.
#[derive(Debug, clap::Args)]
pub(crate) struct ReadArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(crate) select: SelectArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Clean and export")]
pub(crate) struct ExportArgs {
    /// Leave these out of PGN; several with commas
    #[arg(
        long,
        value_name = "WHAT",
        value_enum,
        value_delimiter = ',',
        ignore_case = true
    )]
    pub(crate) strip: Vec<Notes>,
    /// Write a bad game up to its error, marked as such
    #[arg(long)]
    pub(crate) keep_broken: bool,
    /// Keep the result of a game that --ply or --keep-broken cuts short
    #[arg(long)]
    pub(crate) keep_result: bool,
    /// Write files of N games each, numbered after OUT
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroU64>)]
    pub(crate) split: Option<NonZeroU64>,
    /// Give csv, jsonl or fen one line for each move
    #[arg(long)]
    pub(crate) per_move: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Notes {
    /// Every comment, with the clocks and evaluations in it
    Comments,
    /// Annotations such as !? and $14
    #[value(alias = "annotations")]
    Nags,
    /// Every variation
    Variations,
    /// The times in comments
    Clocks,
    /// The engine's evaluations in comments
    Evals,
}

impl From<Notes> for Strip {
    fn from(notes: Notes) -> Self {
        match notes {
            Notes::Comments => Self::Comments,
            Notes::Nags => Self::Nags,
            Notes::Variations => Self::Variations,
            Notes::Clocks => Self::Clocks,
            Notes::Evals => Self::Evals,
        }
    }
}

// Where games start, and by which rules they are played.
#[derive(Debug, clap::Args)]
pub(crate) struct RulesArgs {
    /// Start from this position, where a game has no FEN tag
    #[arg(long, value_name = "START", value_parser = parse_fen)]
    pub(crate) fen: Option<Position>,
    /// Hold a file of numbers to the rules of chess, as PGN always is
    #[arg(long)]
    pub(crate) legal: bool,
}

impl RulesArgs {
    pub(crate) fn start(&self) -> Position {
        self.fen.clone().unwrap_or_default()
    }
}

// Which position to show, and from which side.
#[derive(Debug, clap::Args)]
pub(crate) struct PlayArgs {
    /// Take the position after N half-moves; 0 is the start
    #[arg(long, value_name = "N")]
    pub(crate) ply: Option<usize>,
    /// Show the board from Black's side, on the screen or in a picture
    #[arg(long)]
    pub(crate) flip: bool,
    #[command(flatten)]
    pub(crate) rules: RulesArgs,
}

impl PlayArgs {
    pub(crate) fn viewer(&self) -> Colour {
        if self.flip {
            Colour::Black
        } else {
            Colour::White
        }
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct ViewArgs {
    /// Any file that `chess` replays [default: chess1.txt]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) select: SelectArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct TreeArgs {
    /// Any files that `chess` replays; - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) output: OutputArgs<TreeFormat>,
    #[command(flatten)]
    pub(crate) rules: RulesArgs,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum TreeFormat {
    /// A table with a bar for each move's score
    #[default]
    Text,
    /// One object
    Json,
    /// A header, and one row for each move
    Csv,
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
    /// Each game's moves on one line, or - for a bad game
    Uci,
}

fn parse_fen(text: &str) -> Result<Position, chess_replay::ReadError> {
    match text {
        "startpos" => Ok(Position::new()),
        _ => text.parse(),
    }
}
