//! Games, one after another.

use std::io::Read;

use super::Record;
use super::batch::{Batch, Seam};
use super::source::{BLOCK_BYTES, Source};
use crate::{Position, ReadError};

/// Reads the games of PGN, or of bare SAN or UCI moves, in UTF-8 or Windows-1252.
///
/// It reads in large blocks, so the input needs no buffer of its own, and it holds one block at a
/// time, however long the input is. See the [module](super) for an example.
#[derive(Debug)]
pub struct Reader<R> {
    pub(super) source: Source<R>,
    pub(super) batch: Batch,
    /// The index in the batch of the next game.
    pub(super) next: usize,
    pub(super) seam: Seam,
    pub(super) start: Position,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`.
    pub fn new(input: R) -> Self {
        Self::with_block_size(input, BLOCK_BYTES)
    }

    pub(super) fn with_block_size(input: R, bytes: usize) -> Self {
        Self {
            source: Source::new(input, bytes),
            batch: Batch::default(),
            next: 0,
            seam: Seam::default(),
            start: Position::new(),
        }
    }

    /// Starts the games that have no `FEN` tag from `start`.
    #[must_use]
    pub fn start(mut self, start: Position) -> Self {
        self.start = start;
        self
    }

    /// Numbers the games as if `games` others, from earlier files, had come before them. Call it
    /// before reading.
    #[must_use]
    pub fn after_games(mut self, games: u64) -> Self {
        self.seam.games = games;
        self
    }

    /// The next game, good or bad, or `None` after the last.
    ///
    /// # Errors
    /// If the input fails, once the games before the failure have been given; or if it holds text
    /// but no game. Nothing follows an error.
    pub fn next_record(&mut self) -> Result<Option<Record<'_>>, ReadError> {
        while self.next == self.batch.len() {
            if let Some(failure) = self.batch.take_failure() {
                return Err(failure);
            }
            if !self.read_batch() {
                return Ok(None);
            }
        }
        self.next += 1;
        Ok(Some(self.batch.record(self.next - 1, &self.start)))
    }

    /// Moves on to the next block, and tells whether there is one.
    pub(super) fn read_batch(&mut self) -> bool {
        let has_more = self.source.fill(&mut self.batch.block);
        if has_more {
            self.seam = self.batch.join(std::mem::take(&mut self.seam));
            self.next = 0;
        }
        has_more
    }
}
