//! The command line. Each command's own arguments stand beside its code.

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gomoku_rules::{Position, Rule};
use grid_cli::Completions;

use crate::play::PlayArgs;
use crate::replay::ReplayArgs;
use crate::solve::SolveArgs;

const EXAMPLES: &str = "\
Examples:
  gomoku                               two players take turns typing `row col`
  gomoku < moves.txt                   play the moves in a file, one to a line
  gomoku --load a.sgf --save a.sgf     go on with a saved game
  gomoku replay game.psq -o game.svg   judge a record, and draw it";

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
