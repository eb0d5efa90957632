//! The runs of an RLE file.

use std::ops::ControlFlow::{self, Break, Continue};

use grid_core::is_blank;

use crate::format::source::Field;
use crate::geometry::REACH;
use crate::tree::{Builder, Quadtree};
use crate::{Error, Point, ReadError, ReadErrorKind};

pub(super) struct Runs {
    builder: Builder,
    origin: Point,
    y: i64,
    /// The cells of this row from column `word_start` that the builder does not have yet.
    word: u64,
    word_start: i64,
    /// How many cells of `word` have been read; always below 64.
    filled: u64,
    /// The count so far, or 0. It may go on in the next line.
    count: u64,
    /// `B` is a dead cell in a file in capitals, but a third state in one that has `.` or `A`.
    has_capital: bool,
    has_states: bool,
}

impl Runs {
    pub(super) fn new(origin: Point, builder: Builder) -> Self {
        Self {
            builder,
            origin,
            y: origin.y(),
            word: 0,
            word_start: origin.x(),
            filled: 0,
            count: 0,
            has_capital: false,
            has_states: false,
        }
    }

    /// How many rows have been begun.
    pub(super) fn rows(&self) -> u64 {
        let is_begun = self.filled > 0 || self.word_start != self.origin.x();
        self.y.abs_diff(self.origin.y()) + u64::from(is_begun)
    }

    pub(super) fn has_count(&self) -> bool {
        self.count > 0
    }

    /// Breaks at the `!`.
    pub(super) fn read_line(&mut self, line: Field<'_>) -> Result<ControlFlow<()>, ReadError> {
        let bytes = line.text().as_bytes();
        let mut at = 0;
        loop {
            at += self.read_short_runs(&bytes[at..]);
            if at == bytes.len() {
                return Ok(Continue(()));
            }
            let symbol = line.character_at(at);
            if self.read_symbol(symbol)?.is_break() {
                return Ok(Break(()));
            }
            at += symbol.text().len();
        }
    }

    /// Reads while the runs stay within the word, and returns the bytes read. In a soup nothing
    /// foretells whether a digit, `b` or `o` comes next, so those three take no branch.
    fn read_short_runs(&mut self, bytes: &[u8]) -> usize {
        let (mut word, mut count) = (self.word, self.count);
        // The bit of the next cell, which is lost if a run leaves the word.
        let mut next = 1u64 << self.filled;
        let mut read = 0;
        for &byte in bytes {
            let Meaning {
                digit,
                base,
                cell_mask,
                live_mask,
                stop,
            } = MEANINGS[usize::from(byte)];
            let after = next << ((count + u64::from(count == 0)) & u64::from(cell_mask) & 63);
            if count | u64::from(stop) >= 64 || after == 0 {
                break;
            }
            word |= (after - next) & live_mask as u64;
            (next, count) = (after, count * u64::from(base) + u64::from(digit));
            read += 1;
        }
        (self.word, self.filled, self.count) = (word, next.trailing_zeros().into(), count);
        read
    }

    fn read_symbol(&mut self, field: Field<'_>) -> Result<ControlFlow<()>, ReadError> {
        let symbol = field.text().chars().next().unwrap_or(' ');
        self.has_capital |= matches!(symbol, 'B' | 'O');
        self.has_states |= matches!(symbol, '.' | 'A');
        let result = match symbol {
            _ if is_blank(symbol) => Ok(()),
            _ if (self.has_capital && self.has_states)
                || matches!(symbol, 'C'..='N' | 'P'..='W') =>
            {
                let message =
                    format!("`{symbol}` is a cell of a pattern with more than two states");
                return Err(field.error(ReadErrorKind::Unsupported, message));
            }
            '0'..='9' => self.add_digit(symbol as u64 - '0' as u64),
            'b' | 'B' | '.' => self.add_dead(),
            'o' | 'O' | 'A' | '*' | 'x'..='z' => self.add_live(),
            '$' => self.end_rows(),
            '!' => return Ok(Break(())),
            _ => return Err(field.unexpected("a count, `b`, `o`, `$` or `!`")),
        };
        result.map(Continue).map_err(|error| field.limit(error))
    }

    fn add_digit(&mut self, digit: u64) -> Result<(), Error> {
        let count = self.count.saturating_mul(10).saturating_add(digit);
        self.count = (count < 2 * REACH as u64)
            .then_some(count)
            .ok_or(Error::COORDINATE_OVERFLOW)?;
        Ok(())
    }

    fn add_dead(&mut self) -> Result<(), Error> {
        let length = self.filled + self.take_count();
        self.flush(length)
    }

    fn add_live(&mut self) -> Result<(), Error> {
        let mut length = self.take_count();
        self.builder.expect_row(length)?;
        while self.filled + length >= 64 {
            length -= 64 - self.filled;
            self.word |= u64::MAX << self.filled;
            self.flush(64)?;
        }
        self.word |= ((1 << length) - 1) << self.filled;
        self.filled += length;
        Ok(())
    }

    fn end_rows(&mut self) -> Result<(), Error> {
        self.flush(0)?;
        self.word_start = self.origin.x();
        self.y = further(self.y, self.take_count())?;
        Ok(())
    }

    fn take_count(&mut self) -> u64 {
        std::mem::take(&mut self.count).max(1)
    }

    /// Hands the word over, and begins another `distance` cells after its start.
    fn flush(&mut self, distance: u64) -> Result<(), Error> {
        let first = Point::new(self.word_start, self.y);
        self.builder
            .add_bits(first, std::mem::take(&mut self.word))?;
        (self.word_start, self.filled) = (further(self.word_start, distance)?, 0);
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Quadtree, Error> {
        self.flush(0)?;
        self.builder.finish()
    }
}

fn further(coordinate: i64, distance: u64) -> Result<i64, Error> {
    (coordinate.checked_add_unsigned(distance)).ok_or(Error::COORDINATE_OVERFLOW)
}

/// What a byte does in [`Runs::read_short_runs`].
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Meaning {
    /// The count becomes `base` times itself, plus `digit`.
    digit: u8,
    base: u8,
    cell_mask: u8,
    live_mask: i8,
    stop: u8,
}

static MEANINGS: [Meaning; 256] = {
    let blank = Meaning {
        digit: 0,
        base: 0,
        cell_mask: 0,
        live_mask: 0,
        stop: 0,
    };
    let mut meanings = [Meaning { stop: !0, ..blank }; 256];
    let mut digit = 0;
    while digit < 10 {
        meanings[(b'0' + digit) as usize] = Meaning {
            digit,
            base: 10,
            ..blank
        };
        digit += 1;
    }
    let dead = Meaning {
        cell_mask: !0,
        ..blank
    };
    meanings[b'b' as usize] = dead;
    meanings[b'o' as usize] = Meaning {
        live_mask: !0,
        ..dead
    };
    meanings
};
