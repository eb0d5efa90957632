//! Large boards and real patterns against bgolly, lifelib and gol_engines, each as a whole process.

mod programs;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use harness::{peak_megabytes, race, row, speed_row, stdout_of, thread_rows, verdict};
use programs::{Peers, bgolly, life, population, quicklife};

const PATTERNS: &str = "/usr/share/golly/Patterns";
const LIDKA: &str = "Life/Methuselahs/lidka-predecessor.rle";
const HEAVY: [(&str, u32); 4] = [
    ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30),
    ("HashLife/metapixel-galaxy.mc.gz", 24),
    ("HashLife/metapixel-p216-gun.mc.gz", 17),
    ("HashLife/unlimited-novelty.mc", 15),
];

fn main() -> Result<()> {
    let peers = Peers::from_args()?;
    let folder = tempfile::tempdir()?;
    torus(&peers, folder.path())?;
    threads()?;
    lidka(&peers)?;
    lidka_step_by_step()?;
    for rule in ["B2n3/S23-q", "B3/S2-i34q"] {
        isotropic_soup(rule, folder.path())?;
    }
    let mut product = 1.0;
    for (file, exponent) in HEAVY {
        product *= heavy(
            &peers,
            &Path::new(PATTERNS).join(file),
            exponent,
            folder.path(),
        )?;
    }
    let mean = product.powf(1.0 / HEAVY.len() as f64);
    let work = "Life, the four heavy patterns, geometric mean";
    let ratio = format!("{mean:.2}x");
    row(
        work,
        "",
        "the best on each",
        "",
        &ratio,
        &verdict("2.1x", mean >= 2.1),
    );
    Ok(())
}

fn time_both(rounds: usize, ours: &mut Command, theirs: &mut Command) -> Result<[Duration; 2]> {
    race(
        rounds,
        [&mut || population(ours), &mut || population(theirs)],
    )
}

fn torus(peers: &Peers, folder: &Path) -> Result<()> {
    let soup = "--random 2048x2048 --edges wrap --seed 1 --format rle";
    let soup = stdout_of(harness::our_program("life").args(soup.split(' ')))?;
    let (_, soup) = soup.split_once('\n').context("no position line")?;
    let with_board = folder.join("torus.rle");
    let without = folder.join("square.rle");
    fs::write(&with_board, soup)?;
    fs::write(&without, soup.replace(":T2048,2048", ""))?;

    let theirs = &mut peers.gol_engines("simd", 1024, &without, 1000);
    let [ours, theirs] = time_both(25, life(1000, 1).arg(with_board), theirs)?;
    let work = "Life 2048x2048 torus, 1000 generations";
    speed_row(work, ours, "gol_engines SIMD", theirs, Some(4.5));
    Ok(())
}

fn threads() -> Result<()> {
    let soup = ["--random", "8192x8192", "--edges", "wrap", "--seed", "1"];
    thread_rows("Life 8192x8192 torus, 1000 generations", |threads| {
        population(life(1000, threads).args(soup))
    })
}

fn lidka(peers: &Peers) -> Result<()> {
    let file = Path::new(PATTERNS).join(LIDKA);
    let text = fs::read_to_string(&file)?;
    let cells = text.lines().last().context("no cells")?;
    let theirs = &mut peers.lifelib("tiles", cells.as_ref(), 30_000);
    let [ours, theirs] = time_both(25, life(30_000, 1).arg(file), theirs)?;
    speed_row(
        "Life, Lidka, 30000 generations",
        ours,
        "lifelib tiles",
        theirs,
        Some(1.7),
    );
    Ok(())
}

fn lidka_step_by_step() -> Result<()> {
    let file = Path::new(PATTERNS).join(LIDKA);
    let mut ours = life(30_000, 1);
    ours.args(["--every", "1"]).arg(&file);
    let mut theirs = quicklife(30_000);
    theirs.args(["-i", "1"]).arg(&file);
    let [ours, theirs] = time_both(9, &mut ours, &mut theirs)?;
    let work = "Life, Lidka, each of 30000 generations";
    speed_row(work, ours, "bgolly QuickLife", theirs, Some(1.5));
    Ok(())
}

fn isotropic_soup(rule: &str, folder: &Path) -> Result<()> {
    let file = folder.join("soup.rle");
    let soup = format!("--random 1024x1024 --edges none --seed 1 --rule {rule} -o");
    stdout_of(
        harness::our_program("life")
            .args(soup.split(' '))
            .arg(&file),
    )?;
    // Given a step, bgolly does not count the cells of every generation.
    let mut theirs = quicklife(4096);
    theirs.args(["-i", "4096"]).arg(&file);
    let [ours, theirs] = time_both(15, life(4096, 1).arg(&file), &mut theirs)?;
    let work = format!("Life, 1024x1024 soup under {rule}, 4096 generations");
    speed_row(&work, ours, "bgolly QuickLife", theirs, Some(1.5));
    Ok(())
}

/// Prints the rows of time and memory, and returns the ratio to the fastest peer.
fn heavy(peers: &Peers, file: &Path, exponent: u32, folder: &Path) -> Result<f64> {
    let generations = 1 << exponent;
    let mut ours = life(generations, 1);
    let expected = population(ours.arg(file))?;
    // Not every peer reads gzip or every RLE file, so they get plain macrocell, which loads fastest.
    let plain = folder.join("plain.mc");
    stdout_of(bgolly(0).arg("-o").arg(&plain).arg(file))?;

    let mut best = None;
    for (name, mut theirs) in peers.hashlives(&plain, generations) {
        // gol_engines fails when a table of fixed size is too small.
        let Ok([time]) = race(3, [&mut || population(&mut theirs)]) else {
            continue;
        };
        if best.as_ref().is_none_or(|(_, _, least)| time < *least) {
            best = Some((name, theirs, time));
        }
    }
    let (peer, mut theirs, _) = best.context("no peer ran")?;
    let [our_time, their_time] = time_both(15, &mut ours, &mut theirs)?;

    let name = file.file_name().context("no name")?.to_string_lossy();
    let work = format!(
        "Life, {}, 2^{exponent}",
        name.split('.').next().unwrap_or_default()
    );
    let ratio = speed_row(&work, our_time, &peer, their_time, None);

    let mut golly = bgolly(generations);
    anyhow::ensure!(
        population(golly.arg(file))? == expected,
        "bgolly disagrees on {name}"
    );
    let ours = peak_megabytes(&ours)?;
    let theirs = peak_megabytes(&golly)?;
    row(
        &format!("{work}, memory"),
        &format!("{ours:.0} MB"),
        "bgolly",
        &format!("{theirs:.0} MB"),
        &format!("{:.2}x", theirs / ours),
        &verdict("1x", ours <= theirs),
    );
    Ok(ratio)
}
