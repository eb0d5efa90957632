//! What a run of games adds to the report. Any thread can make one.

use std::fmt::Write;

use chess_replay::pgn::Record;
use chess_replay::{Piece, Problem, Totals};
use grid_cli::Diagnostic;

use super::entry::{Entry, Play};
use super::{Job, rows, single};
use crate::args::Format;
use crate::words;

pub(super) enum Message {
    Trace(String),
    Diagnostic(Box<Diagnostic>),
}

#[derive(Default)]
pub(super) struct Run {
    /// The number of the last game, reported or not.
    pub(super) last_number: u64,
    pub(super) totals: Totals,
    /// Output that has one part for each game.
    pub(super) rows: Vec<u8>,
    /// The report of the first game, in case it is the only one.
    pub(super) single: Option<Vec<u8>>,
    /// Whether the first game ended before `--ply`.
    pub(super) is_short: bool,
    pub(super) messages: Vec<Message>,
    pub(super) rejects: Vec<u8>,
}

impl Run {
    pub(super) fn add_record(&mut self, job: &Job<'_>, name: &str, record: &Record<'_>) {
        let number = record.number();
        self.last_number = number;
        if !job.wants(number) {
            return;
        }
        let mut entry = Entry::legal(number, Some(record), record.replay(), job.args.play.ply);
        self.trace(job, &entry);
        let departures = if job.args.strict {
            record.departures()
        } else {
            Vec::new()
        };
        for problem in departures.iter().chain(&entry.problem) {
            self.complain(name, number, problem);
        }
        if entry.problem.is_none() {
            entry.problem = departures.into_iter().next();
        }
        if entry.problem.is_some() {
            self.reject(job, record.text());
        } else if let Some(doubt) = record.warning() {
            let warning = Diagnostic::warning(format_args!("game {number}: {}", doubt.message()));
            self.say(warning.at(name, doubt.location()));
        }
        self.add_entry(job, &entry);
    }

    pub(super) fn add_entry(&mut self, job: &Job<'_>, entry: &Entry<'_>) {
        match (&entry.problem, &entry.play) {
            (Some(problem), _) => self.totals.add_bad_game(problem.kind()),
            (None, Play::Legal(game)) => self.totals.add_game(game, entry.outcome()),
            (None, Play::Lenient(replay, _)) => self.totals.add_replay(replay),
            (None, Play::Nothing) => {}
        }
        let is_first = entry.number == job.picked.unwrap_or(1);
        if is_first && let (Some(ply), Play::Legal(game)) = (job.args.play.ply, &entry.play) {
            self.is_short = ply > game.moves().len();
        }
        let written = match job.format {
            Format::Text if is_first => single::text(entry, self.single.insert(Vec::new())),
            Format::Svg => single::picture(entry, &job.args.play, self.single.insert(Vec::new())),
            Format::Text | Format::Json => Ok(()),
            Format::Jsonl => rows::jsonl(entry, &mut self.rows),
            Format::Csv => rows::csv(entry, &mut self.rows),
            Format::Fen => rows::fen(entry, &mut self.rows),
            Format::Pgn => rows::pgn(entry, &mut self.rows),
        };
        written.expect("a sound game can be written to memory");
    }

    pub(super) fn complain(&mut self, name: &str, number: u64, problem: &Problem) {
        let error = Diagnostic::error(format_args!("game {number}: {}", problem.message()));
        self.say(error.at(name, problem.location()));
    }

    fn say(&mut self, diagnostic: Diagnostic) {
        self.messages.push(Message::Diagnostic(diagnostic.into()));
    }

    pub(super) fn reject(&mut self, job: &Job<'_>, text: &[u8]) {
        if job.args.rejects.is_some() {
            self.rejects.extend_from_slice(text);
            // The last game of a file must not run into the first of the next.
            if !text.ends_with(b"\n") && !text.ends_with(b"\r") {
                self.rejects.extend_from_slice(b"\n\n");
            }
        }
    }

    pub(super) fn trace(&mut self, job: &Job<'_>, entry: &Entry<'_>) {
        let (true, Play::Legal(game)) = (job.args.trace, &entry.play) else {
            return;
        };
        let (mut text, mut turn) = (String::new(), game.start().to_move());
        for (ply, (played, san)) in (1..).zip(game.moves().iter().zip(words::numbered_moves(game)))
        {
            let action = match played.captured() {
                Some(role) => format!("takes {}", Piece::new(turn.opponent(), role)),
                None if played.castling_rook().is_some() => "castles".to_owned(),
                None if played.is_null() => "passes".to_owned(),
                None => "moves".to_owned(),
            };
            let (number, piece) = (entry.number, Piece::new(turn, played.role()));
            let (from, to) = (played.from(), played.to());
            let _ = writeln!(
                text,
                "game {number}, ply {ply}: {san}  {from}-{to}  {piece} {action}"
            );
            turn = turn.opponent();
        }
        self.messages.push(Message::Trace(text));
    }
}
