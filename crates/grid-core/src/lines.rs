//! Text, a line at a time.

use std::io::{self, BufRead};
use std::ops::Range;

use crate::{Location, ReadError, ReadErrorKind, decode};

const MAX_LINE_MIB: usize = 16;

/// One line of a text, without its line end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    number: u64,
    text: String,
}

impl Line {
    /// Line `number`, counted from 1, holding `text`.
    pub fn new(number: u64, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { number, text }
    }

    /// Which line this is, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What the line holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The place of the bytes `span` of this line.
    pub fn location(&self, span: Range<usize>) -> Location {
        Location::in_line(self.number, &self.text, span)
    }

    /// A syntax error at the bytes `span` of this line.
    pub fn error(&self, span: Range<usize>, message: impl Into<String>) -> ReadError {
        ReadError::new(ReadErrorKind::Syntax, message).at(self.location(span))
    }
}

/// The lines of a text, ending in LF, CRLF or CR, [decoded](decode) and without a byte order mark.
///
/// It never reads past the line that it returns, so it suits a keyboard. A NUL byte or a line of
/// over 16 MiB is an error, and an error is the last item.
///
/// ```
/// # use grid_core::Lines;
/// let lines: Vec<_> = Lines::new("\u{feff}a\r\nb\rc".as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(lines.iter().map(|line| line.text()).collect::<Vec<_>>(), ["a", "b", "c"]);
/// # Ok::<(), grid_core::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    bytes: Vec<u8>,
    count: u64,
    after_cr: bool,
    finished: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            bytes: Vec::new(),
            count: 0,
            after_cr: false,
            finished: false,
        }
    }

    fn read_line(&mut self) -> Result<Option<Line>, ReadError> {
        self.bytes.clear();
        self.count += 1;
        loop {
            let buffer = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                self.finished = true;
                return Ok((!self.bytes.is_empty()).then(|| self.line()));
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let stop = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let stop_byte = stop.map(|at| buffer[at]);
            let length = stop.unwrap_or(buffer.len());
            self.bytes.extend_from_slice(&buffer[..length]);
            self.reader.consume(length + usize::from(stop.is_some()));

            if self.bytes.len() > MAX_LINE_MIB << 20 {
                let message = format!("this line is longer than the limit of {MAX_LINE_MIB} MiB");
                let location = Location::in_line(self.count, &self.bytes, 0..0);
                return Err(ReadError::new(ReadErrorKind::Limit, message).at(location));
            }
            match stop_byte {
                None => {}
                Some(0) => {
                    let line = self.line();
                    let end = line.text.len();
                    let message =
                        "expected text, found a NUL byte: if this is UTF-16, save it as UTF-8";
                    return Err(line.error(end..end, message));
                }
                Some(line_end) => {
                    self.after_cr = line_end == b'\r';
                    return Ok(Some(self.line()));
                }
            }
        }
    }

    fn line(&self) -> Line {
        // Files joined end to end have a byte order mark on later lines too.
        Line::new(
            self.count,
            decode(&self.bytes).trim_start_matches('\u{feff}'),
        )
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let line = self.read_line();
        self.finished |= line.is_err();
        line.transpose()
    }
}
