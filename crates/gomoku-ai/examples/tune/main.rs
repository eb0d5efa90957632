//! Fits the engine's weights to its own games, and tests changes. docs/gomoku-ai.md has the method.

// The tool needs the engine's insides, which the library keeps private, so it compiles them again.
#[expect(dead_code, reason = "the tool has no use for the prover")]
#[path = "../../src/engine/mod.rs"]
mod engine;

mod adam;
mod fit;
mod games;
mod knobs;
mod network;
mod samples;
mod table;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use fastrand::Rng;
use gomoku_rules::{Position, Rule};

use engine::weights::Weights;
use games::{Contestant, Referee};
use network::Network;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Fits gomoku-ai's weights to its own games, and tests changes in matches
#[derive(Parser)]
struct Args {
    /// Play with these weights, not the built-in ones
    #[arg(long, global = true)]
    weights: Option<PathBuf>,
    /// Play with these margins changed, as `name=value,name=value`
    #[arg(long, global = true, default_value = "")]
    knobs: String,
    /// Nodes a move
    #[arg(long, global = true, default_value_t = 4000)]
    nodes: u64,
    /// Games to play
    #[arg(long, global = true, default_value_t = 1000)]
    games: u32,
    /// The rule to play by
    #[arg(long, global = true, default_value_t)]
    rule: Rule,
    /// Seeds the openings and the fitting
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// Add the games played to this file
    #[arg(long, global = true)]
    record: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play against itself, with some random moves, for games to fit to
    Play,
    /// Fit new weights to recorded games
    Fit {
        /// Where to write the weights
        output: PathBuf,
        /// Files of games
        #[arg(required = true)]
        records: Vec<PathBuf>,
        /// Passes over the games
        #[arg(long, default_value_t = 4)]
        epochs: usize,
        /// The highest learning rate
        #[arg(long, default_value_t = 0.004)]
        rate: f32,
        /// Start from chance, as a network of a new shape must, and not from the present weights
        #[arg(long)]
        afresh: bool,
    },
    /// Score the weights and margins against others, by default the built-in ones
    Duel {
        /// The opponent's weights
        #[arg(long)]
        other_weights: Option<PathBuf>,
        /// The opponent's changed margins
        #[arg(long, default_value = "")]
        other_knobs: String,
    },
}

impl Args {
    fn referee(&self) -> Outcome<Referee> {
        let empty = Position::new(self.rule, Position::DEFAULT_SIDE)?;
        Referee::new(empty, self.seed, self.record.as_deref())
    }

    fn contestant(&self, weights: Option<&Path>, knobs: &str) -> Outcome<Contestant> {
        Ok(Contestant::new(
            load(weights)?,
            knobs::parse(knobs)?,
            self.nodes,
        ))
    }
}

fn main() -> Outcome {
    let args = Args::parse();
    let own = || args.contestant(args.weights.as_deref(), &args.knobs);
    match &args.command {
        Command::Play => {
            let (mut referee, mut own) = (args.referee()?, own()?);
            (0..args.games).try_for_each(|_| referee.explore(&mut own))
        }
        Command::Fit {
            output,
            records,
            epochs,
            rate,
            afresh,
        } => {
            let (samples, rng) = (samples::read(records)?, &mut Rng::with_seed(args.seed));
            let network = match afresh {
                true => Network::random(rng),
                false => Network::resume(load(args.weights.as_deref())?),
            };
            Ok(fs::write(
                output,
                fit::fit(network, &samples, *epochs, *rate, rng)?,
            )?)
        }
        Command::Duel {
            other_weights,
            other_knobs,
        } => {
            let (mut referee, mut own) = (args.referee()?, own()?);
            let mut other = args.contestant(other_weights.as_deref(), other_knobs)?;
            let pairs = args.games.div_ceil(2);
            let points = (0..pairs).map(|_| referee.pair(&mut own, &mut other));
            let percent = 50.0 * points.sum::<Outcome<f64>>()? / f64::from(pairs);
            Ok(writeln!(
                io::stdout(),
                "{percent:.1}% of {} games",
                2 * pairs
            )?)
        }
    }
}

fn load(path: Option<&Path>) -> Outcome<&'static Weights> {
    let Some(path) = path else {
        return Ok(Weights::built_in());
    };
    let weights = Weights::from_bytes(&fs::read(path)?);
    let wrong = || format!("{} was not fitted for this network", path.display());
    Ok(Box::leak(Box::new(weights.ok_or_else(wrong)?)))
}
