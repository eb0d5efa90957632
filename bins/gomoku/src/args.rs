//! The command line. Each command's own arguments stand beside its code.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gomoku_rules::{Position, Rule};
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

/// Reads `--rule`.
pub(crate) fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    let described = |rule: &Rule| {
        PossibleValue::new(rule.name()).help(match rule {
            Rule::Freestyle => "five or more win",
            Rule::Standard => "exactly five win",
            Rule::Renju => "Black may make no overline, double four or double three",
            Rule::Caro => "exactly five win, unless blocked at both ends",
            Rule::CaroOverline => "as caro, but six or more always win",
            _ => "",
        })
    };
    PossibleValuesParser::new(Rule::ALL.iter().map(described)).try_map(|name| name.parse::<Rule>())
}

/// Reads `--size`.
pub(crate) fn side_parser() -> RangedU64ValueParser<usize> {
    (Position::MIN_SIDE as u64..=Position::MAX_SIDE as u64).into()
}

/// Reads a count that begins at 1.
pub(crate) fn from_one(text: &str) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| "expected a whole number from 1".to_owned())
}

/// A time in seconds, such as `60` or `0.5`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seconds(pub(crate) Duration);

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = text.trim().trim_end_matches('s').parse().ok();
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.map(Self).ok_or("expected seconds, such as 60 or 0.5")
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_secs_f64().fmt(f)
    }
}
