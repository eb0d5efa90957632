//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use grid_core::{Location, ReadError, printable};

use crate::progress::step_aside;

/// Writes one line for the user on standard error.
pub fn note(message: impl Display) {
    write_line(&format!("note: {}", printable(&message.to_string())));
}

/// An error or a warning, shown with its file, line and column, and the line itself.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    level: Level<'static>,
    message: String,
    place: Option<(String, Location)>,
    help: Option<String>,
}

impl Diagnostic {
    /// An error that says `message`.
    pub fn error(message: impl Display) -> Self {
        Self {
            level: Level::ERROR,
            message: message.to_string(),
            place: None,
            help: None,
        }
    }

    /// A warning that says `message`.
    pub fn warning(message: impl Display) -> Self {
        Self {
            level: Level::WARNING,
            ..Self::error(message)
        }
    }

    /// The error of a reader of the input called `name`.
    pub fn unreadable(name: &str, error: &ReadError) -> Self {
        match error.location() {
            Some(location) => Self::error(error.message()).at(name, location),
            None => Self::error(format_args!("cannot read {name}: {}", error.message())),
        }
    }

    pub(crate) fn io(verb: &str, name: &str, error: &io::Error) -> Self {
        Self::error(format_args!("cannot {verb} {name}: {error}"))
    }

    /// Points at `location` in the input called `name`.
    #[must_use]
    pub fn at(mut self, name: &str, location: &Location) -> Self {
        self.place = Some((name.to_owned(), location.clone()));
        self
    }

    /// Adds a line that says what to do about it.
    #[must_use]
    pub fn help(mut self, help: impl Display) -> Self {
        self.help = Some(help.to_string());
        self
    }

    /// What it says, without the place: for a screen, which has no standard error.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Writes this on standard error, in colour if that is a terminal.
    pub fn print(&self) {
        let title = self.level.clone().primary_title(printable(&self.message));
        let mut group = Group::with_title(title);
        if let Some((name, location)) = &self.place {
            let (excerpt, span) = (location.excerpt(), location.span());
            // The renderer counts the column itself, so blanks stand in for a line's missing start.
            let shown = excerpt[..span.start].chars().count();
            let missing = (location.column() as usize - 1).saturating_sub(shown);
            let snippet = Snippet::source(" ".repeat(missing) + excerpt)
                .path(printable(name))
                .line_start(location.line() as usize)
                .annotation(AnnotationKind::Primary.span(span.start + missing..span.end + missing));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        write_line(&Renderer::styled().render(&[group]));
    }
}

fn write_line(text: &str) {
    // If standard error is closed there is nobody left to tell.
    let _ = step_aside(|| anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}
