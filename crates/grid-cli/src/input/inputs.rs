//! From an origin to the files that it holds.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

use encoding_rs::Encoding;

use super::decompress::{Content, decompress};
use super::zip::{Archive, Entry};
use super::{Input, Meter, Origin, Source};
use crate::{Diagnostic, Failure, counted, note};

// `--encoding`, for a command that reads files.
#[derive(Clone, Debug, Default, clap::Args)]
#[expect(missing_docs, reason = "clap would show them as help")]
pub struct InputArgs {
    /// The input's encoding, such as windows-1251 or shift_jis [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

impl InputArgs {
    /// The one file that `origin` is, or the entries of a zip archive. Standard input, unless it
    /// is a terminal, is waited for.
    pub fn open(&self, origin: &Origin) -> Result<Inputs, Failure> {
        let name = match origin {
            Origin::File(path) => path.display().to_string(),
            Origin::Stdin => "<stdin>".to_owned(),
            Origin::Sample(_) => "<sample>".to_owned(),
        };
        let files = match origin {
            Origin::File(path) => {
                let file =
                    File::open(path).map_err(|error| Diagnostic::io("open", &name, &error))?;
                self.read_file(&name, file)
            }
            Origin::Stdin if io::stdin().is_terminal() => Ok(keyboard(&name)),
            Origin::Stdin => self.read_stream(&name, io::stdin(), None),
            Origin::Sample(bytes) => self.read_stream(&name, *bytes, None),
        };
        Ok(Inputs {
            files: files.map_err(|error| Diagnostic::io("read", &name, &error))?,
            name,
            encoding: self.encoding,
        })
    }

    fn read_file(&self, name: &str, file: File) -> io::Result<Files> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return self.read_stream(name, file, None);
        }
        if Archive::is_in(&file)? {
            return Archive::from_file(file).map(Files::Zip);
        }
        self.read_stream(name, file, Some(metadata.len()))
    }

    fn read_stream(
        &self,
        name: &str,
        stream: impl Read + Send + 'static,
        length: Option<u64>,
    ) -> io::Result<Files> {
        let meter = Meter::new(length);
        Ok(match decompress(meter.count(stream), 0)? {
            Content::Zip(reader) => Files::Zip(Archive::from_stream(reader)?),
            Content::Plain(reader) => {
                let input = Input::decode(name, Source { reader, meter }, self.encoding)?;
                Files::One(Some(input))
            }
        })
    }
}

/// Typed text is not looked into, since that would wait for it before the first prompt.
fn keyboard(name: &str) -> Files {
    let meter = Meter::new(None);
    Files::One(Some(Input {
        name: name.to_owned(),
        reader: meter.count(io::stdin()),
        meter,
        has_known_encoding: false,
    }))
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a WHATWG label, such as utf-8, windows-1251, shift_jis, gbk or big5")
}

/// The files of one [`Origin`], of which there is at least one. After an entry that cannot be
/// opened, the others still can.
pub struct Inputs {
    name: String,
    files: Files,
    encoding: Option<&'static Encoding>,
}

enum Files {
    One(Option<Input>),
    Zip(Archive),
}

impl Inputs {
    /// The next file, for a command that takes only one. A note tells of any others.
    pub fn first(mut self) -> Result<Input, Failure> {
        let files = counted(self.len() as u64, "file", "files");
        let input = self
            .next()
            .ok_or_else(|| Failure::new("no file is left"))??;
        if self.len() > 0 {
            note(format_args!(
                "{} holds {files}, and this is the first: {}",
                self.name,
                input.name()
            ));
        }
        Ok(input)
    }

    /// Whether these are the entries of an archive.
    pub fn is_archive(&self) -> bool {
        matches!(self.files, Files::Zip(_))
    }
}

impl Iterator for Inputs {
    type Item = Result<Input, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.files {
            Files::One(input) => input.take().map(Ok),
            Files::Zip(archive) => {
                let entry = archive.next_entry()?;
                let name = format!("{}/{}", self.name, entry.name);
                let input = open_entry(archive, &entry, &name, self.encoding);
                Some(input.map_err(|error| Diagnostic::io("read", &name, &error).into()))
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = match &self.files {
            Files::One(input) => usize::from(input.is_some()),
            Files::Zip(archive) => archive.remaining(),
        };
        (remaining, Some(remaining))
    }
}

impl ExactSizeIterator for Inputs {}

impl fmt::Debug for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inputs")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

fn open_entry(
    archive: &Archive,
    entry: &Entry,
    name: &str,
    encoding: Option<&'static Encoding>,
) -> io::Result<Input> {
    let Source { reader, meter } = archive.open(entry)?;
    match decompress(reader, 1)? {
        Content::Plain(reader) => Input::decode(name, Source { reader, meter }, encoding),
        Content::Zip(_) => Err(io::Error::other(
            "this is a zip archive inside another: unpack the outer one first",
        )),
    }
}
