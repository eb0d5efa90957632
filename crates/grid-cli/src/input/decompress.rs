//! Picks a decompressor by the magic number of a stream.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

use super::lookahead::{Reader, buffered, look_ahead};
use super::zip;

/// A download is sometimes compressed once more on its way; nothing real goes deeper.
const MAX_DEPTH: usize = 4;
/// The window of `zstd --long=31`, 2 GiB, which is the most that the format's tools write.
const MAX_ZSTD_WINDOW_LOG: u32 = 31;
const MAX_XZ_MEMORY_KIB: u32 = 2 << 20;

#[derive(Clone, Copy)]
enum Container {
    Gzip,
    Zstd,
    Bzip2,
    Xz,
    Zip,
    Refused(&'static str),
}

const UTF_32: Container = Container::Refused("UTF-32 text: save it as UTF-8");

#[rustfmt::skip]
const MAGIC_NUMBERS: &[(&[u8], Container)] = &[
    (b"\x1f\x8b", Container::Gzip),
    (b"\x28\xb5\x2f\xfd", Container::Zstd),
    // The skippable frame with which pzstd begins.
    (b"\x50\x2a\x4d\x18", Container::Zstd),
    (b"BZh", Container::Bzip2),
    (b"\xfd7zXZ", Container::Xz),
    (zip::MAGIC, Container::Zip),
    // The end record, which is all of an empty archive.
    (b"PK\x05\x06", Container::Zip),
    (b"\xff\xfe\0\0", UTF_32),
    (b"\0\0\xfe\xff", UTF_32),
    (b"7z\xbc\xaf", Container::Refused("a 7z archive: unpack it first")),
    (b"Rar!\x1a", Container::Refused("a RAR archive: unpack it first")),
    (b"{\\rtf", Container::Refused("a rich text (RTF) document: save it as plain text")),
    (b"%PDF-", Container::Refused("a PDF document: save it as plain text")),
];

/// What a stream holds under its compression.
pub(super) enum Content {
    Plain(Reader),
    Zip(Reader),
}

/// Decompresses `reader`, which already lies under `depth` decompressors.
pub(super) fn decompress(mut reader: Reader, depth: usize) -> io::Result<Content> {
    if depth > MAX_DEPTH {
        let message = format!("this is compressed more than {MAX_DEPTH} times over");
        return Err(io::Error::other(message));
    }
    let inner = match container(&mut reader)? {
        None => return Ok(Content::Plain(reader)),
        Some(Container::Zip) => return Ok(Content::Zip(reader)),
        Some(Container::Refused(what)) => return Err(io::Error::other(format!("this is {what}"))),
        Some(Container::Gzip) => named("gzip", GzipMembers(GzDecoder::new(reader))),
        Some(Container::Bzip2) => named("bzip2", bzip2::bufread::MultiBzDecoder::new(reader)),
        Some(Container::Xz) => {
            let decoder = lzma_rust2::XzReader::new_mem_limit(reader, true, MAX_XZ_MEMORY_KIB);
            named("xz", decoder)
        }
        Some(Container::Zstd) => {
            let mut decoder = zstd::Decoder::with_buffer(reader)?;
            decoder.window_log_max(MAX_ZSTD_WINDOW_LOG)?;
            named("zstd", decoder)
        }
    };
    decompress(inner, depth + 1)
}

fn container(reader: &mut Reader) -> io::Result<Option<Container>> {
    // Waiting only while a magic number may yet match keeps a dialogue over a pipe moving.
    let wants_more = |start: &[u8]| {
        let may_match = |magic: &[u8]| magic.len() > start.len() && magic.starts_with(start);
        MAGIC_NUMBERS.iter().any(|(magic, _)| may_match(magic))
    };
    look_ahead(reader, wants_more, |start| {
        let found = MAGIC_NUMBERS
            .iter()
            .find(|(magic, _)| start.starts_with(magic));
        found.map(|&(_, container)| container)
    })
}

/// Like `MultiGzDecoder`, which refuses the padding of zeros that `gzip` accepts.
struct GzipMembers(GzDecoder<Reader>);

impl Read for GzipMembers {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.0.read(buffer)?;
            if length > 0 || buffer.is_empty() || !skip_padding(self.0.get_mut())? {
                return Ok(length);
            }
            let rest = std::mem::replace(self.0.get_mut(), Box::new(io::empty()));
            self.0 = GzDecoder::new(rest);
        }
    }
}

/// Whether anything follows the padding.
fn skip_padding(reader: &mut Reader) -> io::Result<bool> {
    loop {
        let bytes = reader.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => reader.consume(zeros),
        }
    }
}

/// Words the errors of a `format`'s decoder for someone who holds a broken download.
pub(super) fn named(format: &'static str, decoder: impl Read + Send + 'static) -> Reader {
    buffered(Named { format, decoder })
}

struct Named<R> {
    format: &'static str,
    decoder: R,
}

impl<R: Read> Read for Named<R> {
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
