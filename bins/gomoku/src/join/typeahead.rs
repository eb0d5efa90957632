//! Standard input without waiting for it.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use gomoku_rules::{Line, Lines};
use grid_cli::{Diagnostic, Failure, Input};

use crate::typed::STDIN;

/// Enough for a file's next move to be at hand when its turn comes.
const LINES_AHEAD: usize = 1024;

pub(super) enum Typed {
    Line(Line),
    End,
}

type Item = Result<Typed, Failure>;

pub(super) struct Typeahead {
    lines: Receiver<Item>,
    held: Option<Typed>,
}

impl Typeahead {
    pub(super) fn of_stdin() -> Self {
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        thread::spawn(move || sender.send(read_lines(&sender)));
        Self { lines, held: None }
    }

    /// The next line or the end, if that has come and `is_wanted`.
    pub(super) fn next_if(
        &mut self,
        is_wanted: impl Fn(&Typed) -> bool,
    ) -> Result<Option<Typed>, Failure> {
        if self.held.is_none() {
            self.held = self.lines.try_recv().ok().transpose()?;
        }
        Ok(self.held.take_if(|typed| is_wanted(typed)))
    }
}

fn read_lines(sender: &SyncSender<Item>) -> Item {
    for line in Lines::new(Input::stdin()?) {
        let line = line.map_err(|error| Diagnostic::unreadable(STDIN, &error))?;
        if sender.send(Ok(Typed::Line(line))).is_err() {
            break;
        }
    }
    Ok(Typed::End)
}
