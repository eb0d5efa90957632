//! Fits the engine's weights and search margins to its own games. docs/gomoku-ai.md has the method.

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

use engine::knobs::Knobs;
use engine::weights::Weights;
use games::{Contestant, Referee};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Fits gomoku-ai's weights and search margins to its own games
#[derive(Parser)]
struct Args {
    /// Play with these weights, not the built-in ones; an empty file knows nothing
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
        #[arg(long, default_value_t = 10)]
        epochs: usize,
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
    /// Improve the margins by SPSA, printing them as it goes
    Knobs,
}

fn main() -> Outcome {
    let args = Args::parse();
    if let Command::Fit {
        output,
        records,
        epochs,
    } = &args.command
    {
        let rng = &mut Rng::with_seed(args.seed);
        return Ok(fs::write(
            output,
            fit::fit(&samples::read(records)?, *epochs, rng)?,
        )?);
    }
    let weights = load(args.weights.as_deref())?;
    let knobs = knobs::parse(&args.knobs)?;
    let mut own = Contestant::new(weights, knobs, args.nodes);
    let empty = Position::new(args.rule, Position::DEFAULT_SIDE)?;
    let mut referee = Referee::new(empty, args.seed, args.record.as_deref())?;
    match args.command {
        Command::Play => (0..args.games)
            .try_for_each(|_| referee.explore(&mut own))
            .map(|()| eprintln!("{:?}", games::NODES)),
        Command::Fit { .. } => unreachable!(),
        Command::Duel {
            other_weights,
            other_knobs,
        } => {
            let other_knobs: Knobs = knobs::parse(&other_knobs)?;
            let mut other =
                Contestant::new(load(other_weights.as_deref())?, other_knobs, args.nodes);
            let pairs = args.games.div_ceil(2);
            let points = (0..pairs).map(|_| referee.pair(&mut own, &mut other));
            let percent = 50.0 * points.sum::<Outcome<f64>>()? / f64::from(pairs);
            Ok(writeln!(
                io::stdout(),
                "{percent:.1}% of {} games",
                2 * pairs
            )?)
        }
        Command::Knobs => knobs::improve(&mut referee, own, args.games.div_ceil(2), args.seed),
    }
}

fn env(name: &str, default: f32) -> f32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

fn load(path: Option<&Path>) -> Outcome<&'static Weights> {
    Ok(match path {
        Some(path) => Box::leak(Box::new(Weights::from_bytes(&fs::read(path)?))),
        None => Weights::built_in(),
    })
}
