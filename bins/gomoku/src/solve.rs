//! `gomoku solve`: proves who wins the last position of each game in a file.

use std::io::{self, Write};
use std::time::Duration;

use clap::ValueEnum;
use gomoku_ai::{Engine, Options, Verdict};
use gomoku_rules::{Coord, Outcome, Player, Record};
use grid_cli::{Failure, Output, OutputArgs, Progress, Status};
use serde_json::json;

use crate::report::label;
use crate::source::SourceArgs;

const EXAMPLES: &str = "\
Examples:
  gomoku solve puzzle.sgf                       who wins, and how
  gomoku solve game.psq --ply 20 --time 10000   was it already won after 20 moves?
  echo h8 a1 i8 a15 j9 o1 j10 o15 | gomoku solve - --format json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    source: SourceArgs,
    /// Give each position up after this many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    #[value(alias = "jsonl")]
    Json,
}

pub(crate) fn run(args: &SolveArgs) -> Result<Status, Failure> {
    let mut source = args.source.open()?;
    source.show(Progress::waiting("solving"));
    let mut output = args.output.create()?;
    let options = Options::default().time(Duration::from_millis(args.time));
    let mut status = Status::Done;
    let mut next = Some(args.source.first(&mut source)?.1);
    while let Some(record) = next {
        let (verdict, line) = if record.illegal_move().is_some() {
            status = source.check(&record);
            (Verdict::Unknown, Vec::new())
        } else {
            solve(&record, &options)
        };
        match args.output.format() {
            Format::Text => write_text(&mut output, &record, verdict, &line)?,
            Format::Json => write_json(&mut output, verdict, &line)?,
        }
        output.flush()?;
        next = args.source.next(&mut source)?;
    }
    output.finish()?;
    Ok(status)
}

fn solve(record: &Record, options: &Options) -> (Verdict, Vec<Coord>) {
    // The stones alone do not show that the last of them was a foul.
    if let Some(Outcome::Forbidden { .. }) = record.game().outcome() {
        return (Verdict::Win, Vec::new());
    }
    let solution = Engine::default().solve(record.game().position(), options);
    (solution.verdict(), solution.line().to_vec())
}

fn write_text(
    output: &mut Output,
    record: &Record,
    verdict: Verdict,
    line: &[Coord],
) -> io::Result<()> {
    let symbol = |player: Player| player.colour(record.first_colour()).symbol();
    let mover = record.game().position().to_move();
    write!(output, "{verdict} for {}, to move", label(record, mover))?;
    let players = [mover, mover.opponent()].into_iter().cycle();
    for (index, (point, player)) in line.iter().zip(players).enumerate() {
        let before = if index == 0 { ':' } else { ',' };
        let (row, col) = (point.row(), point.col());
        write!(output, "{before} {} {row} {col}", symbol(player))?;
    }
    if line.is_empty() && verdict != Verdict::Unknown {
        write!(output, ": the game is over")?;
    }
    writeln!(output)
}

fn write_json(output: &mut Output, verdict: Verdict, line: &[Coord]) -> io::Result<()> {
    let line: Vec<_> = line.iter().map(|at| [at.row(), at.col()]).collect();
    let answer = json!({"result": verdict.to_string(), "move": line.first(), "line": line});
    writeln!(output, "{answer}")
}
