//! Opening what the user named.

use std::fmt;
use std::fs::{File, Metadata};
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use grid_core::ReadError;

use crate::decode::{Reader, buffered, decode, look_ahead};
use crate::{Diagnostic, Failure, Progress, note};

/// A named input, unpacked if it is gzip or zstd, turned into UTF-8 if it is UTF-16, and without
/// a byte order mark.
pub struct Input {
    name: String,
    reader: Reader,
    /// The size as stored, and how much of that has been read.
    length: Option<u64>,
    bytes_read: Arc<AtomicU64>,
}

impl Input {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Self::stdin();
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Diagnostic::io("open", &name, &error))?;
        let length = file
            .metadata()
            .ok()
            .filter(Metadata::is_file)
            .map(|file| file.len());
        Self::raw(name, file, length).decoded()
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
        let input = Self::raw("<stdin>".to_owned(), io::stdin(), None);
        if io::stdin().is_terminal() {
            Ok(input)
        } else {
            input.decoded()
        }
    }

    /// An input that is part of the program.
    pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Self, Failure> {
        Self::raw(name.to_owned(), bytes, None).decoded()
    }

    fn raw(name: String, source: impl Read + Send + 'static, length: Option<u64>) -> Self {
        let bytes_read = Arc::default();
        let reader = buffered(Counted {
            source,
            bytes_read: Arc::clone(&bytes_read),
        });
        Self {
            name,
            reader,
            length,
            bytes_read,
        }
    }

    fn decoded(self) -> Result<Self, Failure> {
        let reader =
            decode(self.reader).map_err(|error| Diagnostic::io("read", &self.name, &error))?;
        Ok(Self { reader, ..self })
    }

    /// Progress through this input, which follows the reading by itself.
    pub fn progress(&self) -> Progress {
        Progress::of_bytes(&self.name, self.length, Arc::clone(&self.bytes_read))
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

struct Counted<R> {
    source: R,
    bytes_read: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes_read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
