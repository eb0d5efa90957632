//! A finished run of the program.

use crate::{gomoku, text};

pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(args: &[&str], input: &str) -> Self {
        Self::from(gomoku().args(args).write_stdin(input))
    }

    pub(crate) fn from(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout).to_owned(),
            stderr: text(&output.stderr).to_owned(),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        self
    }

    pub(crate) fn boards(&self) -> Vec<&str> {
        let parts = self.stdout.split("\n\n");
        parts.filter(|part| part.starts_with(" 0")).collect()
    }

    pub(crate) fn verdict(&self) -> &str {
        self.stdout.lines().last().unwrap()
    }
}
