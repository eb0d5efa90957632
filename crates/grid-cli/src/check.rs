//! The `check` command, which is the same for every assignment.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, DirEntry};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use grid_check::{Assignment, Checker, ErrorKind, Report, Submission};

use crate::{
    Diagnostic, Failure, Origin, Output, OutputArgs, Progress, Status, counted, note,
    parse_positive, stop_on_signal,
};

const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

// The arguments of the `check` command.
#[derive(Clone, Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true))]
#[expect(missing_docs, reason = "clap would show them as help")]
pub struct CheckArgs {
    /// A C source, an executable, or a class's folder of files or of students' folders
    #[arg(value_name = "SUBMISSION", group = "what")]
    submissions: Vec<PathBuf>,
    /// A command to check, such as an interpreter and its script
    #[arg(last = true, group = "what")]
    command: Vec<OsString>,
    /// Run only this case, and show its whole input and output
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// The time for one case; the largest cases get 15 times as much
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout, default_value = "2")]
    timeout: Duration,
    /// Which random cases; the same seed gives the same ones
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: OutputArgs<Format>,
    /// Also write each student's feedback to a file in this folder
    #[arg(long, value_name = "DIR", help_heading = "A class")]
    feedback: Option<PathBuf>,
    /// Mark N submissions at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    #[arg(help_heading = "A class")]
    threads: Option<NonZeroUsize>,
    /// Write NAME.in and NAME.out of every case to this folder, for another judge
    #[arg(long, value_name = "DIR", group = "what", help_heading = "A class")]
    export: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Feedback for each student
    #[default]
    Text,
    /// One object for each submission
    #[value(alias = "jsonl")]
    Json,
    /// A gradebook
    Csv,
    /// JUnit XML
    #[value(alias = "xml")]
    Junit,
    /// Gradescope's results.json, for one submission
    Gradescope,
}

impl CheckArgs {
    /// The end of the command's help, for the program called `name`.
    pub fn examples(name: &str) -> String {
        format!(
            "\
Examples:
  {name} check {name}.c
  {name} check -- python3 {name}.py
  {name} check class/ -o marks.csv --feedback feedback/

This is no sandbox: a program that is checked can do all that you can.
Exit status: 0 every submission passed; 1 some did not; 2 wrong usage."
        )
    }

    /// Checks the submissions against `assignment`, or exports its cases.
    pub fn run<A: Assignment>(&self, assignment: A) -> Result<Status, Failure> {
        let mut checker = Checker::new(assignment, self.seed).timeout(self.timeout);
        if let Some(name) = &self.case {
            checker = checker.only(name).ok_or_else(|| {
                Diagnostic::error(format_args!("there is no case called `{name}`"))
                    .help("a report names the cases that fail, and --format json names them all")
            })?;
        }
        if let Some(folder) = &self.export {
            let cases = checker.export(folder).map_err(explain)?;
            let cases = counted(cases as u64, "case", "cases");
            note(format_args!("wrote {cases} to {}", folder.display()));
            return Ok(Status::Done);
        }
        let submissions = self.submissions(A::NAME)?;
        let mut output = self.output.create_for(&self.origins(&submissions))?;
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder).map_err(|error| {
                Diagnostic::io("write in", &folder.display().to_string(), &error)
            })?;
        }

        note("this is no sandbox: a program that is checked can do all that you can");
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        let progress = Progress::counting("Marked", Some(submissions.len() as u64));
        let reports = checker
            .stop_flag(stop_on_signal()?)
            .check_all(&submissions, threads, |done| progress.set(done as u64))
            .map_err(explain)?;
        drop(progress);

        if let Some(folder) = &self.feedback {
            write_feedback(&reports, folder)?;
        }
        self.format().write(&reports, &mut output)?;
        output.finish()?;
        if reports.iter().all(Report::passed) {
            Ok(Status::Done)
        } else {
            Ok(Status::NotPassed)
        }
    }

    fn format(&self) -> grid_check::Format {
        match self.output.format() {
            Format::Text => grid_check::Format::Text,
            Format::Json => grid_check::Format::Json,
            Format::Csv => grid_check::Format::Csv,
            Format::Junit => grid_check::Format::Junit,
            Format::Gradescope => grid_check::Format::Gradescope,
        }
    }

    fn submissions(&self, assignment: &str) -> Result<Vec<Submission>, Failure> {
        if let [program, arguments @ ..] = &self.command[..] {
            return Ok(vec![Submission::command(program, arguments)]);
        }
        let is_for_one = self.output.format() == Format::Gradescope;
        let mut submissions = Vec::new();
        for path in &self.submissions {
            let (mut found, passed_over) = Submission::find(path).map_err(explain)?;
            // Gradescope hands over one student's folder, with whatever they sent.
            if is_for_one
                && (found.is_empty() || path.join(assignment).with_extension("c").exists())
            {
                submissions.push(Submission::new(path));
                continue;
            }
            found.retain(|submission| !self.is_feedback(submission));
            for file in passed_over {
                let file = file.display();
                note(format_args!(
                    "{file} is neither a C source nor an executable, and is not marked"
                ));
            }
            submissions.extend(found);
        }
        match submissions.len() {
            0 => Err(Failure::new("there is no C source or executable to check")),
            count @ 2.. if is_for_one => {
                let message =
                    format!("--format gradescope holds one submission, and these are {count}");
                Err(Diagnostic::error(message)
                    .help("use --format csv for a class")
                    .into())
            }
            _ => Ok(submissions),
        }
    }

    /// Whether this is the feedback that an earlier run left in the class's folder.
    fn is_feedback(&self, submission: &Submission) -> bool {
        let path = Path::new(submission.name());
        // A student's folder that is named by mistake still holds more than text.
        let is_text = |entry: io::Result<DirEntry>| {
            entry.is_ok_and(|entry| entry.path().extension() == Some("txt".as_ref()))
        };
        let is_named = |folder: &PathBuf| same_file::is_same_file(folder, path).unwrap_or(false);
        self.feedback.as_ref().is_some_and(is_named)
            && fs::read_dir(path).is_ok_and(|mut entries| entries.all(is_text))
    }

    /// The files that `-o` must not replace without a backup.
    fn origins(&self, submissions: &[Submission]) -> Vec<Origin> {
        let paths = submissions
            .iter()
            .map(|submission| submission.name().into());
        let words = self.command.iter().map(PathBuf::from);
        paths.chain(words).map(Origin::File).collect()
    }
}

fn write_feedback(reports: &[Report], folder: &Path) -> Result<(), Failure> {
    let paths: Vec<_> = reports
        .iter()
        .map(|report| Path::new(report.submission()))
        .collect();
    let is_common = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let common = paths
        .first()
        .and_then(|path| path.ancestors().skip(1).find(is_common));
    let mut taken = HashSet::new();
    for (report, path) in reports.iter().zip(&paths) {
        let own = common
            .and_then(|common| path.strip_prefix(common).ok())
            .unwrap_or(path);
        let is_unsafe = |c: char| !c.is_alphanumeric() && !" .-".contains(c);
        let mut name = own.to_string_lossy().replace(is_unsafe, "_");
        // Some file systems ignore letter case.
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        let mut output = Output::create(Some(&folder.join(name + ".txt")))?;
        write!(output, "{report}")?;
        output.finish()?;
    }
    Ok(())
}

fn explain(error: grid_check::Error) -> Failure {
    let diagnostic = Diagnostic::error(&error);
    Failure::from(match error.kind() {
        ErrorKind::NoCompiler => {
            diagnostic.help("install one, name it in CC, or check an executable")
        }
        _ => diagnostic,
    })
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse::<f64>().ok();
    seconds
        .filter(|&seconds| seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS)
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, such as 10 or 0.5, up to 3600")
}
