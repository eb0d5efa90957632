//! The command line.

mod address;
mod advice;
mod network;
mod play;
mod records;
mod study;
mod values;

use std::env;

use clap::{Parser, Subcommand};
use grid_cli::{Completions, Failure};

pub(crate) use network::{JoinArgs, ServeArgs};
pub(crate) use play::PlayArgs;
pub(crate) use records::{GameArgs, ReplayArgs, ReplayFormat, SolveArgs, SolveFormat};
pub(crate) use study::{AnalyzeArgs, AnalyzeFormat, ReviewArgs, ReviewFormat, ViewArgs};

const EXAMPLES: &str = "\
Examples:
  gomoku                               two players take turns typing `row col`
  gomoku < moves.txt                   play the moves in a file, one to a line
  gomoku --screen --computer 2         play the computer, by mouse or arrow keys
  gomoku --load a.sgf --save a.sgf     go on with a saved game
  gomoku replay game.psq -o game.svg   judge a record, and draw it
  gomoku review game.sgf               find the mistakes, and where the game was lost
  gomoku serve                         then `gomoku join` in two other terminals";

/// Plays gomoku: five in a row wins
#[derive(Debug, Parser)]
#[command(name = "gomoku", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, Subcommand)]
// Only the chosen command's arguments are built. A doc comment on their struct would replace its help.
#[command(defer = true)]
pub(crate) enum Command {
    /// Test your own program for the assignment, or mark a class's
    #[command(after_help = grid_cli::CheckArgs::examples("gomoku"))]
    Check(grid_cli::CheckArgs),
    /// Judge the games in a record, or convert them
    Replay(ReplayArgs),
    /// Step through games and their variations, with the engine's analysis
    View(ViewArgs),
    /// Show the best moves in a position, with their chances and lines
    #[command(alias = "analyse")]
    Analyze(AnalyzeArgs),
    /// Judge every move of a game, and find where it was lost
    Review(ReviewArgs),
    /// Prove a win or a loss for the player to move
    Solve(SolveArgs),
    /// Run a server that pairs players and judges their games
    Serve(ServeArgs),
    /// Play or watch a game on a server
    Join(JoinArgs),
    /// Play as a Gomocup engine, as it also does under a name that begins with pbrain-
    Brain,
    /// Print a shell's completion script
    Completions(Completions),
}

/// The process's arguments. Help, the version and most usage errors end the process here.
pub(crate) fn parse() -> Result<Args, Failure> {
    Args::try_parse().map_err(|error| {
        let arguments = env::args_os().skip(1);
        let arguments: Vec<_> = arguments
            .map(|word| word.to_string_lossy().into_owned())
            .collect();
        match advice::for_arguments(&error, &arguments) {
            Some(advice) => advice.into(),
            None => error.exit(),
        }
    })
}
