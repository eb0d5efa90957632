//! Opening what the user named.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use grid_core::ReadError;

use crate::decode::{Reader, buffered, decode, look_ahead};
use crate::{Diagnostic, Failure, note};

/// A named input, unpacked if it is gzip or zstd, turned into UTF-8 if it is UTF-16, and without
/// a byte order mark.
pub struct Input {
    name: String,
    reader: Reader,
}

impl Input {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Self::stdin();
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Diagnostic::io("open", &name, &error))?;
        Self::new(name, buffered(file))
    }

    /// Opens `path`; without one, the file `default` in the current folder; and where that is
    /// absent, `sample`, with a note that says so.
    pub fn open_or_sample(
        path: Option<&Path>,
        default: &str,
        sample: &'static [u8],
    ) -> Result<Self, Failure> {
        match path {
            Some(path) => Self::open(path),
            None if Path::new(default).symlink_metadata().is_ok() => Self::open(Path::new(default)),
            None => {
                note(format_args!(
                    "no {default} here, so this is the built-in sample; name a file, or - for standard input"
                ));
                Self::from_bytes("<sample>", sample)
            }
        }
    }

    /// Standard input. Unless that is a terminal, this waits for its first bytes.
    pub fn stdin() -> Result<Self, Failure> {
        let (name, reader) = ("<stdin>".to_owned(), buffered(io::stdin()));
        if io::stdin().is_terminal() {
            Ok(Self { name, reader })
        } else {
            Self::new(name, reader)
        }
    }

    /// An input that is part of the program.
    pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Self, Failure> {
        Self::new(name.to_owned(), Box::new(bytes))
    }

    fn new(name: String, reader: Reader) -> Result<Self, Failure> {
        let reader = decode(reader).map_err(|error| Diagnostic::io("read", &name, &error))?;
        Ok(Self { name, reader })
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next `length` bytes, or all that are left, which remain to be read.
    pub fn peek(&mut self, length: usize) -> Result<Vec<u8>, Failure> {
        let mut start = look_ahead(&mut self.reader, |start| start.len() < length)
            .map_err(|error| Diagnostic::io("read", &self.name, &error))?;
        start.truncate(length);
        Ok(start)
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
