//! Finds a file's format, and hands its games to that format's reader.

use std::io::BufRead;
use std::sync::Arc;

use grid_core::{NumberLine, quoted};

use super::{Record, list, psq, sgf};
use crate::header::{self, Order};
use crate::{Line, Lines, Position, ReadError, ReadErrorKind, Rule};

/// The games in a file, one at a time. An error is the last item.
///
/// The content shows the format: SGF (each game's main line), .psq, or a list of `row col` or `h8`
/// moves. Title lines may come first, and a header such as `col,row` or `x,y` puts a list's columns
/// first. An empty text is a game without moves.
///
/// ```
/// # use gomoku_rules::{Records, Rule};
/// let text = "(;GM[4]SZ[15];B[hh];W[ig]) (;GM[4]SZ[20];B[aa])";
/// let records: Vec<_> = Records::new(text.as_bytes()).rule(Rule::Renju).collect::<Result<_, _>>()?;
/// assert_eq!(records[1].game().position().size().width(), 20);
/// # Ok::<(), gomoku_rules::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Records<R> {
    source: Source<R>,
    kind: Option<Kind>,
    rule: Option<Rule>,
    side: usize,
    finished: bool,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Sgf,
    Psq,
    List(Order),
}

impl<R: BufRead> Records<R> {
    /// The games in `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            source: Source {
                lines: Lines::new(reader),
                held: None,
            },
            kind: None,
            rule: None,
            side: Position::DEFAULT_SIDE,
            finished: false,
        }
    }

    /// Judges every game by `rule`, in place of the rule that the file names or else freestyle.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rule = Some(rule);
        self
    }

    /// Sets the board's side for games whose file gives none, in place of 15.
    #[must_use]
    pub fn default_side(mut self, side: usize) -> Self {
        self.side = side;
        self
    }

    fn read(&mut self) -> Result<Option<Record>, ReadError> {
        let kind = match self.kind {
            Some(kind) => kind,
            None => *self.kind.insert(find_kind(&mut self.source)?),
        };
        match kind {
            Kind::Sgf => sgf::read(&mut self.source, self.rule, self.side),
            Kind::Psq => psq::read(&mut self.source, self.rule),
            Kind::List(order) => {
                self.finished = true;
                list::read(&mut self.source, self.rule, self.side, order).map(Some)
            }
        }
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let record = self.read().transpose();
        self.finished |= !matches!(record, Some(Ok(_)));
        record
    }
}

/// Reads up to the first line that shows a format, and leaves that line to be read again.
fn find_kind(source: &mut Source<impl BufRead>) -> Result<Kind, ReadError> {
    let mut title = None;
    // A doubt about the order matters only if a list follows.
    let mut order = Ok(Order::default());
    while let Some(line) = source.next_line()? {
        let fields = NumberLine::new(line.clone());
        order = header::order(&fields).transpose().unwrap_or(order);
        let is_blank = fields.numbers().next().is_none();
        let kind = if is_blank && line.text().trim_start().starts_with(['#', '/']) {
            continue;
        } else if let Some(start) = sgf::find_start(line.text()) {
            source.hold(line.into(), start);
            return Ok(Kind::Sgf);
        } else if is_blank {
            continue;
        } else if psq::is_header(&line) {
            Kind::Psq
        } else if header::is_title(&fields) {
            title.get_or_insert(line);
            continue;
        } else {
            Kind::List(order?)
        };
        source.hold(line.into(), 0);
        return Ok(kind);
    }
    let Some(title) = title else {
        return Ok(Kind::List(Order::default()));
    };
    let found = quoted(title.text().trim());
    let message = format!("expected SGF, .psq, or moves such as `7 7` or `h8`, found {found}");
    Err(title.error(0..title.text().len(), message))
}

/// An empty board, or the reason why there is none of that size.
pub(super) fn empty_board(rule: Option<Rule>, side: usize) -> Result<Position, ReadError> {
    Position::new(rule.unwrap_or_default(), side)
        .map_err(|error| ReadError::new(ReadErrorKind::Unsupported, error.to_string()))
}

/// A file's lines, of which one may be put back with the offset of its unread part.
#[derive(Debug)]
pub(super) struct Source<R> {
    lines: Lines<R>,
    held: Option<(Arc<Line>, usize)>,
}

impl<R: BufRead> Source<R> {
    pub(super) fn hold(&mut self, line: Arc<Line>, offset: usize) {
        self.held = Some((line, offset));
    }

    pub(super) fn next_part(&mut self) -> Result<Option<(Arc<Line>, usize)>, ReadError> {
        match self.held.take() {
            Some(held) => Ok(Some(held)),
            None => Ok(self.lines.next().transpose()?.map(|line| (line.into(), 0))),
        }
    }

    pub(super) fn next_line(&mut self) -> Result<Option<Line>, ReadError> {
        Ok(self
            .next_part()?
            .map(|(line, _)| Arc::unwrap_or_clone(line)))
    }
}
