//! Looking at the start of a stream without using it up.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::BUFFER_BYTES;

pub(super) type Reader = Box<dyn BufRead + Send>;

pub(super) fn buffered(reader: impl Read + Send + 'static) -> Reader {
    Box::new(BufReader::with_capacity(BUFFER_BYTES, reader))
}

/// Reads while `wants_more` says so of the bytes so far, shows them to `judge`, and puts them all
/// back. A failure after the first bytes is put back too, so that what precedes a damaged spot can
/// still be used.
pub(super) fn look_ahead<T>(
    reader: &mut Reader,
    wants_more: impl Fn(&[u8]) -> bool,
    judge: impl FnOnce(&[u8]) -> T,
) -> io::Result<T> {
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
    let judgement = judge(&start);
    *reader = Box::new(Cursor::new(start).chain(rest));
    Ok(judgement)
}

struct Failed(io::Error);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(self.0.kind(), self.0.to_string()))
    }
}
