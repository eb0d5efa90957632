//! Times our code beside a peer, and prints the rows of the comparison table.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// One side of a race: it does the work once, and returns a result that all sides must agree on.
pub type Runner<'a, T> = &'a mut dyn FnMut() -> Result<T>;

/// The best time of each runner over `rounds` interleaved rounds. Fails if their results differ.
pub fn race<T: PartialEq + Debug, const N: usize>(
    rounds: usize,
    mut runners: [Runner<'_, T>; N],
) -> Result<[Duration; N]> {
    let mut best = [Duration::MAX; N];
    let mut agreed = None;
    for _ in 0..rounds {
        for (index, runner) in runners.iter_mut().enumerate() {
            let start = Instant::now();
            let result = runner()?;
            best[index] = best[index].min(start.elapsed());
            match &agreed {
                Some(first) => ensure!(
                    result == *first,
                    "runner {index} gave {result:?}, not {first:?}"
                ),
                None => agreed = Some(result),
            }
        }
    }
    Ok(best)
}

/// A path below the root of the project.
pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../..")
        .join(path)
}

/// One of our programs, in the default release build.
pub fn our_program(name: &str) -> Command {
    Command::new(in_project("target/release").join(name))
}

/// The standard output of `command`, which must succeed.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {errors}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The peak resident memory of one run of `command` in MB, as GNU time reports it.
pub fn peak_megabytes(command: &Command) -> Result<f64> {
    let report = tempfile::NamedTempFile::new()?;
    let mut timed = Command::new("time");
    timed.args(["--format=%M", "--output"]).arg(report.path());
    stdout_of(timed.arg(command.get_program()).args(command.get_args()))?;
    let kibibytes: f64 = std::fs::read_to_string(report.path())?.trim().parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

/// Prints a row of the table from its six cells.
pub fn row(work: &str, ours: &str, peer: &str, theirs: &str, ratio: &str, target: &str) {
    println!("| {work} | {ours} | {peer} | {theirs} | {ratio} | {target} |");
}

/// Prints a row that compares two times with a target ratio, and returns the ratio.
pub fn speed_row(
    work: &str,
    ours: Duration,
    peer: &str,
    theirs: Duration,
    target: Option<f64>,
) -> f64 {
    let ratio = theirs.div_duration_f64(ours);
    let target = target.map_or(String::new(), |least| {
        verdict(&format!("{least}x"), ratio >= least)
    });
    row(
        work,
        &format!("{ours:.1?}"),
        peer,
        &format!("{theirs:.1?}"),
        &format!("{ratio:.2}x"),
        &target,
    );
    ratio
}

/// Prints what a second thread gains, and as a control what a second process does: on a shared
/// machine, two cores often give less than twice the work of one. `run` takes the number of threads.
pub fn thread_rows<T: PartialEq + Debug>(
    work: &str,
    run: impl Fn(usize) -> Result<T> + Sync,
) -> Result<()> {
    let mut side_by_side = || {
        thread::scope(|scope| {
            let other = scope.spawn(|| run(1).map(drop));
            let result = run(1);
            other.join().ok().context("the second run panicked")??;
            result
        })
    };
    // It takes many rounds to find both cores undisturbed at once.
    let [one, two, both] = race(41, [&mut || run(1), &mut || run(2), &mut side_by_side])?;
    let peer = "our one thread";
    speed_row(&format!("{work}, two threads"), two, peer, one, Some(1.7));
    let control = format!("{work}, two processes, half their time");
    speed_row(&control, both / 2, peer, one, None);
    Ok(())
}

/// The last cell of a row: the target, and whether it was missed.
pub fn verdict(target: &str, met: bool) -> String {
    format!("{target}{}", if met { "" } else { ", **missed**" })
}
