//! Turns plain bytes into UTF-8, by their byte order mark or by `--encoding`.

use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lookahead::{Reader, buffered, look_ahead};
use crate::note;

/// Nearly every binary format has a NUL byte this early.
const BINARY_HEADER_BYTES: usize = 16;

pub(super) struct Text {
    pub(super) reader: Reader,
    pub(super) has_known_encoding: bool,
}

/// Bytes with neither a mark nor an `encoding` pass unchanged. A mark overrules `encoding`.
pub(super) fn decode(mut reader: Reader, encoding: Option<&'static Encoding>) -> io::Result<Text> {
    let start = look_ahead(&mut reader, <[u8]>::is_empty, <[u8]>::to_vec)?;
    let has_known_encoding = encoding.is_some() || Encoding::for_bom(&start).is_some();
    let header = &start[..start.len().min(BINARY_HEADER_BYTES)];
    if !has_known_encoding && header.contains(&0) {
        return Err(io::Error::other(match header {
            [1..=255, 0, 1..=255, 0, 1..=255, 0, ..] => {
                "this looks like UTF-16: add --encoding utf-16le"
            }
            [0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => {
                "this looks like UTF-16: add --encoding utf-16be"
            }
            _ => "this is a binary file, not text",
        }));
    }
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .utf8_passthru(encoding.is_none())
        .strip_bom(true)
        .build(reader);
    Ok(Text {
        reader: buffered(decoder),
        has_known_encoding,
    })
}

/// Says that the input called `name` has bytes that were taken for Windows-1252.
pub fn note_windows_1252(name: &str) {
    note(format_args!(
        "{name} is not UTF-8, so it was read as Windows-1252; \
         --encoding names another encoding, such as windows-1251 or gbk"
    ));
}

/// Passes bytes on, and gives one note if they are not UTF-8.
pub(super) struct Utf8Check {
    reader: Reader,
    name: String,
    /// `None` once the note is given.
    decoder: Option<Decoder>,
    scratch: Vec<u8>,
}

impl Utf8Check {
    pub(super) fn new(reader: Reader, name: String) -> Self {
        Self {
            reader,
            name,
            decoder: Some(UTF_8.new_decoder_without_bom_handling()),
            scratch: Vec::new(),
        }
    }
}

impl Read for Utf8Check {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        if let Some(decoder) = &mut self.decoder {
            // The decoder may hold the start of a character from the read before.
            self.scratch.resize(length + char::MAX_LEN_UTF8, 0);
            let bytes = &buffer[..length];
            let (result, ..) =
                decoder.decode_to_utf8_without_replacement(bytes, &mut self.scratch, false);
            if matches!(result, DecoderResult::Malformed(..)) {
                note_windows_1252(&self.name);
                self.decoder = None;
            }
        }
        Ok(length)
    }
}
