//! How a command ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::{Diagnostic, counted};

/// How a command ended that read all of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Exit status 0.
    Done,
    /// Exit status 1: the input holds illegal play.
    IllegalPlay,
    /// Exit status 1: a submission did not pass its check.
    NotPassed,
    /// Exit status 2: a part of the input passes a limit, and has been reported and left out.
    LimitPassed,
}

/// Why a command stopped early: wrong usage, unreadable input, or a limit passed.
#[derive(Debug)]
pub enum Failure {
    /// Something to tell the user, with exit status 2.
    Error(Box<Diagnostic>),
    /// Whoever read the output has stopped reading, which is no error.
    ClosedPipe,
}

impl Failure {
    /// An error that says `message`.
    pub fn new(message: impl Display) -> Self {
        Diagnostic::error(message).into()
    }

    /// Game `number` was asked for, of an input that holds only `games`.
    pub fn no_such_game(number: impl Display, games: u64) -> Self {
        Self::new(absent_game(number, games))
    }
}

/// Says that an input of only `games` lacks game `number`.
pub fn absent_game(number: impl Display, games: u64) -> String {
    let held = counted(games, "game", "games");
    format!("there is no game {number}: the input holds {held}")
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Error(Box::new(diagnostic))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(error),
        }
    }
}

/// Prints a command's failure, if any, and gives its exit status.
pub fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    match result {
        Ok(Status::Done) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::IllegalPlay | Status::NotPassed) => ExitCode::from(1),
        Ok(Status::LimitPassed) => ExitCode::from(2),
        Err(Failure::Error(diagnostic)) => {
            diagnostic.print();
            ExitCode::from(2)
        }
    }
}
