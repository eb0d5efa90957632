//! What players type.

use std::fmt::Display;
use std::path::PathBuf;

use gomoku_rules::{Coord, Line, PointReader};
use grid_cli::{Diagnostic, Failure};

pub(crate) const STDIN: &str = "<stdin>";

pub(crate) const MOVES_HELP: &str = "\
7 7          place a stone: row, then column, from 0 at the top left
h8           the same: column letter, then row from 1 at the bottom";

/// A line that is not a move.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Board,
    Help,
    Hint,
    Quit,
    Resign,
    Save(Option<PathBuf>),
    Undo,
}

impl Word {
    pub(crate) fn read(line: &Line) -> Option<Self> {
        let text = line.text().trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = argument(rest.trim_start());
        Some(match (word.to_lowercase().as_str(), rest) {
            ("board", "") => Self::Board,
            ("help" | "?", "") => Self::Help,
            ("hint", "") => Self::Hint,
            ("quit" | "exit" | "q", "") => Self::Quit,
            ("resign", "") => Self::Resign,
            ("undo", "") => Self::Undo,
            ("save", "") => Self::Save(None),
            ("save", path) => Self::Save(Some(path.into())),
            _ => return None,
        })
    }
}

/// What is in quotes, or else before a comment. The comment's mark has to begin a word, since a
/// file's name may hold one.
fn argument(text: &str) -> &str {
    let in_quotes = |quote| text.strip_prefix(quote)?.split_once(quote);
    if let Some((inside, _)) = in_quotes('"').or(in_quotes('\'')) {
        return inside;
    }
    let begins_word = |at: usize| {
        text[..at]
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
    };
    let marks = text.match_indices('#').chain(text.match_indices("//"));
    let start = marks.map(|(at, _)| at).filter(|&at| begins_word(at)).min();
    text[..start.unwrap_or(text.len())].trim_end()
}

/// The point on a line of standard input, if it holds one.
pub(crate) fn read_point(points: &mut PointReader, line: &Line) -> Result<Option<Coord>, Failure> {
    let point = points.read(line);
    point.map_err(|error| Diagnostic::unreadable(STDIN, &error).into())
}

/// An error that points at the whole of a line of standard input.
pub(crate) fn refusal(message: impl Display, line: &Line) -> Failure {
    let location = line.location(0..line.text().len());
    Diagnostic::error(message).at(STDIN, &location).into()
}
