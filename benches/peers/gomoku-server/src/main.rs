//! The load test: waves of 2,000 games at once on a `gomoku serve` of its own, from one address.

mod script;
mod table;

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use harness::{our_program, row, stdout_of, verdict};
use tokio::task::JoinSet;
use tokio::time::timeout;

use script::Script;
use table::Table;

const GAMES: usize = 2000;
const WAVES: usize = 10;
const MOST_THOUGHT: Duration = Duration::from_millis(500);

struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start(records: &Path) -> Result<Self> {
        let mut command = our_program("gomoku");
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--records"])
            .arg(records);
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let mut first = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut first)?;
        let address = first.trim().trim_start_matches("listening on ").parse()?;
        Ok(Self { process, address })
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let mut words = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:");
        Ok(words.nth(1).context("no peak")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    fn stop(mut self) -> Result<()> {
        stdout_of(Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]))?;
        ensure!(self.process.wait()?.success(), "the server failed");
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
    }
}

/// The time of each move of a wave, from the shortest, and of the whole.
struct Wave {
    moves: Vec<Duration>,
    whole: Duration,
}

impl Wave {
    /// No game's first move is made until every game has begun.
    async fn run(address: SocketAddr, seed: u64, most_thought: Duration) -> Result<Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        let scripts: Vec<_> = (0..GAMES).map(|_| Script::random(&mut random)).collect();
        let opening: JoinSet<_> = (0..GAMES).map(|room| Table::open(address, room)).collect();
        let tables = opening
            .join_all()
            .await
            .into_iter()
            .collect::<Result<Vec<_>>>()?;

        let start = Instant::now();
        let games = tables.into_iter().zip(scripts);
        let playing: JoinSet<_> = games
            .map(|(table, script)| table.play(script, most_thought))
            .collect();
        let times = playing
            .join_all()
            .await
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        let (whole, mut moves) = (start.elapsed(), times.concat());
        moves.sort();
        Ok(Self { moves, whole })
    }

    fn print(&self, pace: &str) {
        let percentile = |percent: usize| self.moves[self.moves.len() * percent / 100];
        let rate = self.moves.len() as f64 / self.whole.as_secs_f64();
        let work =
            format!("Server, {GAMES} games at once, {pace}: a move's median and 99th percentile");
        let ours = format!(
            "{:.1?}, {:.1?} at {rate:.0} moves/s",
            percentile(50),
            percentile(99)
        );
        row(&work, &ours, "", "", "", "");
    }
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let records = tempfile::tempdir()?;
    let server = Server::start(records.path())?;
    let wave = |seed, thought| {
        let wave = Wave::run(server.address, seed as u64, thought);
        runtime.block_on(async { timeout(Duration::from_secs(120), wave).await? })
    };

    wave(0, MOST_THOUGHT)?.print("each moving 4 times a second");
    wave(1, Duration::ZERO)?.print("all flat out");
    let early = server.peak_megabytes()?;
    for seed in 2..WAVES {
        wave(seed, Duration::ZERO)?;
    }
    let late = server.peak_megabytes()?;
    server.stop()?;

    let saved = records.path().read_dir()?.count();
    ensure!(saved == WAVES * GAMES, "{saved} games were saved");
    let work = format!(
        "Server's peak memory after {} and {saved} games, all correct and saved",
        2 * GAMES
    );
    let ours = format!("{early:.1} MB, {late:.1} MB");
    let target = verdict(
        "under 100 MB, growing under 10%",
        late < 100.0 && late < 1.1 * early,
    );
    row(&work, &ours, "", "", "", &target);
    Ok(())
}
