//! Runs one engine of the crate gol_engines, and prints the population.
//!
//! `life-gol-engines ENGINE MIB FILE GENERATIONS`. The engine `simd` runs on a torus.

use anyhow::{Result, bail};
use gol_engines::{
    GoLEngine, HashLifeEngineSmall, HashLifeEngineSync, Pattern, SIMDEngine, StreamLifeEngineSmall,
    StreamLifeEngineSync, Topology,
};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [engine, mebibytes, file, generations] = &args[..] else {
        bail!("expected ENGINE MIB FILE GENERATIONS");
    };
    let (run, topology): (fn(_, _, _, _) -> _, _) = match engine.as_str() {
        "simd" => (run::<SIMDEngine>, Topology::Torus),
        "hashlife-small" => (run::<HashLifeEngineSmall>, Topology::Unbounded),
        "hashlife-sync" => (run::<HashLifeEngineSync>, Topology::Unbounded),
        "streamlife-small" => (run::<StreamLifeEngineSmall>, Topology::Unbounded),
        "streamlife-sync" => (run::<StreamLifeEngineSync>, Topology::Unbounded),
        _ => bail!("no engine is called {engine}"),
    };
    let pattern = Pattern::from_file(file)?;
    run(pattern, topology, mebibytes.parse()?, generations.parse()?)
}

fn run<E: GoLEngine>(
    pattern: Pattern,
    topology: Topology,
    mebibytes: u32,
    generations: u64,
) -> Result<()> {
    let mut engine = E::new(mebibytes);
    engine.load_pattern(&pattern, topology)?;
    for exponent in (0..u64::BITS).filter(|exponent| generations >> exponent & 1 == 1) {
        engine.update(exponent)?;
    }
    println!("{}", engine.current_state().population());
    // Freeing the tables is no part of the work.
    std::process::exit(0)
}
