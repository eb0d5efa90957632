//! Where results go: standard output, or a file that appears whole or not at all.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use crate::decode::BUFFER_BYTES;
use crate::draft::Draft;
use crate::progress::step_aside;
use crate::{Diagnostic, Failure};

/// A buffered destination. A file is replaced only by [`finish`](Self::finish); dropping the
/// output leaves it as it was. A name that ends in `.gz` or `.zst` is compressed.
pub struct Output {
    name: String,
    writer: BufWriter<Sink>,
    draft: Option<Draft>,
}

impl Output {
    /// The file at `path`, or standard output for `None` and `-`.
    pub fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::new(
                "standard output".to_owned(),
                Sink::Stdout(io::stdout()),
                None,
            ));
        };
        let name = path.display().to_string();
        let open = || {
            let (file, draft) = Draft::open(path)?;
            let sink = match Compression::of(path) {
                Some(Compression::Gzip) => {
                    Sink::Gzip(flate2::write::GzEncoder::new(file, Default::default()))
                }
                Some(Compression::Zstd) => Sink::Zstd(zstd::Encoder::new(file, 0)?),
                None => Sink::File(file),
            };
            Ok(Self::new(name.clone(), sink, draft))
        };
        open().map_err(|error| Diagnostic::io("write", &name, &error).into())
    }

    fn new(name: String, sink: Sink, draft: Option<Draft>) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, sink);
        Self {
            name,
            writer,
            draft,
        }
    }

    /// Whether this is a terminal.
    pub fn is_terminal(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Stdout(stdout) if stdout.is_terminal())
    }

    /// Whether this is a terminal that shows colour, and `NO_COLOR` is not set.
    pub fn shows_colour(&self) -> bool {
        // An `AutoStream` also switches on escape codes in a Windows console.
        self.is_terminal()
            && anstream::AutoStream::auto(io::stdout()).current_choice()
                == anstream::ColorChoice::AlwaysAnsi
    }

    /// Writes what is buffered, and puts a file in its place.
    pub fn finish(self) -> Result<(), Failure> {
        let Self {
            name,
            writer,
            draft,
        } = self;
        let finish = || {
            let file = match writer.into_inner()? {
                Sink::Stdout(mut stdout) => return stdout.flush(),
                Sink::File(file) => file,
                Sink::Gzip(encoder) => encoder.finish()?,
                Sink::Zstd(encoder) => encoder.finish()?,
            };
            draft.map_or(Ok(()), |draft| draft.publish(file))
        };
        finish().map_err(|error| named(&name, &error).into())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer
            .write(bytes)
            .map_err(|error| named(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer
            .flush()
            .map_err(|error| named(&self.name, &error))
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Output")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

fn named(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

#[derive(Clone, Copy)]
pub(crate) enum Compression {
    Gzip,
    Zstd,
}

impl Compression {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "gz" => Some(Self::Gzip),
            "zst" => Some(Self::Zstd),
            _ => None,
        }
    }
}

enum Sink {
    Stdout(io::Stdout),
    File(File),
    Gzip(flate2::write::GzEncoder<File>),
    Zstd(zstd::Encoder<'static, File>),
}

impl Sink {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::File(file) => file,
            Self::Gzip(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) if stdout.is_terminal() => step_aside(|| stdout.write(bytes)),
            _ => self.writer().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
