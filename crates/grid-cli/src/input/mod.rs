//! Opening what the user named: archives, then compression, then the encoding.

mod decompress;
mod inputs;
mod lookahead;
mod meter;
mod origin;
mod text;
mod zip;

use std::fmt;
use std::io::{self, BufRead, Read};

use encoding_rs::Encoding;
use grid_core::ReadError;

use crate::{Diagnostic, Failure, Progress};
pub use inputs::{InputArgs, Inputs};
use lookahead::{Reader, buffered, look_ahead};
use meter::Meter;
pub use origin::Origin;
use text::Utf8Check;
pub use text::note_windows_1252;

/// A stream, and the measure of how much of it has been read.
struct Source {
    reader: Reader,
    meter: Meter,
}

/// One file's text: decompressed, without a byte order mark, and in UTF-8 if its encoding is known.
pub struct Input {
    name: String,
    reader: Reader,
    meter: Meter,
    has_known_encoding: bool,
}

impl Input {
    fn decode(name: &str, plain: Source, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let text = text::decode(plain.reader, encoding)?;
        Ok(Self {
            name: name.to_owned(),
            reader: text.reader,
            meter: plain.meter,
            has_known_encoding: text.has_known_encoding,
        })
    }

    /// Progress through this input, which follows the reading by itself.
    pub fn progress(&self) -> Progress {
        self.meter.progress(&self.name)
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a byte order mark or `--encoding` named the encoding. The text is then UTF-8,
    /// whatever it says of itself.
    pub fn has_known_encoding(&self) -> bool {
        self.has_known_encoding
    }

    /// From here on, bytes that are not UTF-8 bring one [note](note_windows_1252). This is for a
    /// command that writes the input's text out again.
    pub fn check_utf8(&mut self) {
        let reader = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        self.reader = buffered(Utf8Check::new(reader, self.name.clone()));
    }

    /// The next `length` bytes, or all that are left, which remain to be read.
    pub fn peek(&mut self, length: usize) -> Result<Vec<u8>, Failure> {
        self.peek_with(length, <[u8]>::to_vec)
    }

    /// Shows those bytes to `judge`, which spares a copy of them.
    pub fn peek_with<T>(
        &mut self,
        length: usize,
        judge: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, Failure> {
        let wants_more = |start: &[u8]| start.len() < length;
        let judge = |start: &[u8]| judge(&start[..start.len().min(length)]);
        look_ahead(&mut self.reader, wants_more, judge)
            .map_err(|error| Diagnostic::io("read", &self.name, &error).into())
    }

    /// Calls a library's reader, and puts this input's name on its error.
    pub fn read_with<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        read(self).map_err(|error| Diagnostic::unreadable(&self.name, &error).into())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.reader.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.reader.consume(amount);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}
