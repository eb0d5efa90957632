//! Turns a file as it was saved, perhaps compressed or in UTF-16, into plain bytes.

use std::io::{self, BufRead, BufReader, Cursor, Read};

pub(crate) type Reader = Box<dyn BufRead + Send>;

pub(crate) const BUFFER_BYTES: usize = 64 << 10;

/// A download is sometimes compressed once more on its way; nothing real goes deeper.
const MAX_LAYERS: usize = 4;

#[derive(Clone, Copy)]
enum Layer {
    Gzip,
    Zstd,
    Utf8Mark,
    Utf16,
    Refused(&'static str),
}

/// Where one signature begins with another, the longer comes first.
const SIGNATURES: &[(&[u8], Layer)] = &[
    (b"\x1f\x8b", Layer::Gzip),
    (b"\x28\xb5\x2f\xfd", Layer::Zstd),
    // The skippable frame with which pzstd begins.
    (b"\x50\x2a\x4d\x18", Layer::Zstd),
    (b"\xef\xbb\xbf", Layer::Utf8Mark),
    (
        b"\xff\xfe\0\0",
        Layer::Refused("UTF-32 text: save it as UTF-8"),
    ),
    (
        b"\0\0\xfe\xff",
        Layer::Refused("UTF-32 text: save it as UTF-8"),
    ),
    (b"\xff\xfe", Layer::Utf16),
    (b"\xfe\xff", Layer::Utf16),
    (
        b"PK\x03\x04",
        Layer::Refused("a zip archive or an Office document: unpack it, or save it as plain text"),
    ),
    (
        b"BZh9",
        Layer::Refused("compressed with bzip2: pipe it through `bzip2 -dc`"),
    ),
    (
        b"\xfd7zXZ",
        Layer::Refused("compressed with xz: pipe it through `xz -dc`"),
    ),
    (
        b"7z\xbc\xaf",
        Layer::Refused("a 7z archive: unpack it first"),
    ),
    (
        b"{\\rtf",
        Layer::Refused("a rich text (RTF) document: save it as plain text"),
    ),
    (
        b"%PDF-",
        Layer::Refused("a PDF document: save it as plain text"),
    ),
];

/// Takes off every layer that the content shows.
pub(crate) fn decode(mut reader: Reader) -> io::Result<Reader> {
    for _ in 0..=MAX_LAYERS {
        // Waiting only while a signature may yet match keeps a dialogue over a pipe moving.
        let undecided = |start: &[u8]| {
            let longer =
                |signature: &[u8]| signature.len() > start.len() && signature.starts_with(start);
            SIGNATURES.iter().any(|(signature, _)| longer(signature))
        };
        let start = look_ahead(&mut reader, undecided)?;
        let Some(&(signature, layer)) = SIGNATURES.iter().find(|(s, _)| start.starts_with(s))
        else {
            return Ok(reader);
        };
        reader = match layer {
            Layer::Gzip => unpacked("gzip", flate2::bufread::MultiGzDecoder::new(reader)),
            Layer::Zstd => unpacked("zstd", zstd::Decoder::with_buffer(reader)?),
            Layer::Utf16 => buffered(encoding_rs_io::DecodeReaderBytes::new(reader)),
            Layer::Utf8Mark => {
                reader.consume(signature.len());
                reader
            }
            Layer::Refused(what) => return Err(io::Error::other(format!("this is {what}"))),
        };
    }
    let message = format!("this is compressed or encoded more than {MAX_LAYERS} times over");
    Err(io::Error::other(message))
}

/// Reads while `wants_more` says so of the bytes so far, and puts them all back. A failure after
/// the first bytes is put back too, so that what precedes a damaged spot can still be used.
pub(crate) fn look_ahead(
    reader: &mut Reader,
    wants_more: impl Fn(&[u8]) -> bool,
) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    let mut rest = std::mem::replace(reader, Box::new(io::empty()));
    while wants_more(&start) {
        match rest.fill_buf() {
            // A keyboard would be asked again after its end of input.
            Ok([]) => {
                rest = Box::new(io::empty());
                break;
            }
            Ok(bytes) => {
                let length = bytes.len();
                start.extend_from_slice(bytes);
                rest.consume(length);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if start.is_empty() => return Err(error),
            Err(error) => {
                rest = buffered(Failed(error));
                break;
            }
        }
    }
    *reader = Box::new(Cursor::new(start.clone()).chain(rest));
    Ok(start)
}

pub(crate) fn buffered(reader: impl Read + Send + 'static) -> Reader {
    Box::new(BufReader::with_capacity(BUFFER_BYTES, reader))
}

fn unpacked(format: &'static str, decoder: impl Read + Send + 'static) -> Reader {
    buffered(Unpacked { format, decoder })
}

/// Words a decoder's errors for someone who holds a broken download.
struct Unpacked<R> {
    format: &'static str,
    decoder: R,
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.decoder.read(buffer).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::UnexpectedEof => format!("the {} data is truncated", self.format),
                _ => format!("the {} data cannot be unpacked: {error}", self.format),
            };
            io::Error::new(error.kind(), message)
        })
    }
}

struct Failed(io::Error);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(self.0.kind(), self.0.to_string()))
    }
}
