//! The main command: replay every game of every input, and report.

mod entry;
mod numbers;
mod report;
mod rows;
mod run;
mod single;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use chess_replay::pgn::Reader;
use grid_cli::{Diagnostic, Failure, Input, Status};

use crate::args::{Format, ReplayArgs};
use crate::input::{self, Blank, Opened};
use report::Report;
use run::Run;

/// The arguments, with what they imply.
struct Job<'a> {
    args: &'a ReplayArgs,
    format: Format,
    /// The only game to report. A picture is always of one.
    picked: Option<u64>,
}

impl Job<'_> {
    fn wants(&self, number: u64) -> bool {
        self.picked.is_none_or(|picked| picked == number)
    }
}

/// Why reading an input stopped before its end.
enum Stop {
    /// The picked game has been found.
    Enough,
    /// The other inputs can still be read.
    Input(Failure),
    Fatal(Failure),
}

pub(crate) fn run(args: &ReplayArgs) -> Result<Status, Failure> {
    let format = args.output.format();
    let picked = (args.play.game.map(u64::from)).or((format == Format::Svg).then_some(1));
    let job = Job {
        args,
        format,
        picked,
    };
    let mut paths: Vec<_> = args.files.iter().map(|path| Some(path.as_path())).collect();
    if paths.is_empty() {
        paths.push(None);
    }
    check_paths(args)?;

    let mut report = Report::new(&job)?;
    let mut unread = 0;
    for &path in &paths {
        match read(&job, path, &mut report) {
            Ok(()) => {}
            Err(Stop::Enough) => break,
            Err(Stop::Input(Failure::Error(why))) if paths.len() > 1 => {
                why.print();
                unread += 1;
            }
            Err(Stop::Input(failure)) => return report.finish_despite(failure),
            Err(Stop::Fatal(failure)) => return Err(failure),
        }
    }
    if unread > 0 {
        let message = format!(
            "{unread} of the {} inputs could not be read to the end",
            paths.len()
        );
        return report.finish_despite(Failure::new(message));
    }
    report.finish()
}

/// A mistyped name should not show only after an hour's work, or cost a file.
fn check_paths(args: &ReplayArgs) -> Result<(), Failure> {
    for path in &args.files {
        if path != Path::new("-") && !path.exists() {
            Input::open(path)?;
        }
    }
    let Some(rejects) = &args.rejects else {
        return Ok(());
    };
    let resolve = |path: &Path| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    let inputs = args.files.iter().map(PathBuf::as_path);
    let mut others = inputs.chain(args.output.path());
    match others.find(|other| resolve(other) == resolve(rejects)) {
        Some(path) if path != Path::new("-") => Err(Failure::new(format_args!(
            "--rejects would overwrite {}",
            path.display()
        ))),
        _ => Ok(()),
    }
}

fn read(job: &Job<'_>, path: Option<&Path>, report: &mut Report<'_>) -> Result<(), Stop> {
    let blank = match (job.format, job.args.files.len()) {
        (Format::Text, 0 | 1) => Blank::Start,
        _ => Blank::NoGames,
    };
    let input = match input::open(path, blank).map_err(Stop::Input)? {
        Opened::Numbers(input) => return numbers::read(job, input, report),
        Opened::Pgn(input) => input,
    };
    let (name, _progress) = (input.name().to_owned(), input.progress());
    let threads = job
        .args
        .threads
        .or_else(|| std::thread::available_parallelism().ok());
    let reader = Reader::new(input).start(job.args.play.start());
    let flow = reader.after_games(report.games_seen()).fold_parallel(
        threads.unwrap_or(NonZeroUsize::MIN),
        |run: &mut Run, record| run.add_record(job, &name, record),
        |run| {
            report
                .add(run)
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        },
    );
    match flow {
        Ok(flow) => flow.break_value().map_or(Ok(()), Err),
        Err(error) => Err(Stop::Input(Diagnostic::unreadable(&name, &error).into())),
    }
}
