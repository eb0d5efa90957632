//! The command line. Each command's own arguments stand beside its code.

use clap::{Parser, Subcommand};
use grid_cli::Completions;

use crate::join::JoinArgs;
use crate::play::PlayArgs;
use crate::replay::ReplayArgs;
use crate::serve::ServeArgs;
use crate::solve::SolveArgs;

const EXAMPLES: &str = "\
Examples:
  gomoku                               two players take turns typing `row col`
  gomoku < moves.txt                   play the moves in a file, one to a line
  gomoku --screen --computer 2         play the computer, by mouse or arrow keys
  gomoku --load a.sgf --save a.sgf     go on with a saved game
  gomoku replay game.psq -o game.svg   judge a record, and draw it
  gomoku serve                         then `gomoku join` in two other terminals";

/// Plays gomoku: five in a row wins
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Judge the games in a record, or convert them
    Replay(ReplayArgs),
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
