//! The games of one block.
//!
//! A block can be scanned before its predecessors, on the guess that it begins with a game. The
//! [`Seam`] that the block before it leaves then confirms the guess, or has it scanned again. A
//! game is accepted only once more text could not change it, so the games never depend on where
//! the blocks were cut.

use std::io;
use std::ops::Range;

use super::chars::Cursor;
use super::comment::next_game;
use super::flaw::Flaw;
use super::lexer::{Comment, Kind, Lexer};
use super::scan::{Outline, Scanned, scan};
use super::source::{BLOCK_BYTES, Block, Sequel};
use super::sprint::Written;
use super::{MAX_GAME_MIB, MAX_GLANCE, Record};
use crate::{Location, Position, ReadError, ReadErrorKind};

/// How much text must lie beyond the lexer's horizon for its findings to be final.
pub(super) const MARGIN: usize = 2 * MAX_GLANCE;

const MAX_GAME_BYTES: usize = MAX_GAME_MIB << 20;

/// What one block leaves to the next.
#[derive(Debug, Default)]
pub(super) struct Seam {
    /// The start of a game that did not end within the block.
    unfinished: Vec<u8>,
    /// How long that must grow before it is worth scanning again.
    wanted: usize,
    /// Whether that is instead the rest of a game that was too long, to be passed over.
    is_skipping: bool,
    /// Where it begins.
    cursor: Cursor,
    /// The number of the last game so far.
    pub(super) games: u64,
    has_games: bool,
}

#[derive(Debug)]
struct Entry {
    text: Range<usize>,
    moves: Range<usize>,
    /// From the start of the block.
    cursor: Cursor,
    outline: Outline,
}

#[derive(Debug, Default)]
pub(super) struct Batch {
    pub(super) block: Block,
    entries: Vec<Entry>,
    moves: Vec<Written>,
    /// How far the scan got, and the same as a cursor; `None` before the scan.
    scanned: Option<(usize, Cursor)>,
    is_skipping: bool,
    /// The seam at the start of the block.
    origin: Cursor,
    games_before: u64,
    failure: Option<ReadError>,
}

impl Batch {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn record<'a>(&'a self, index: usize, start: &'a Position) -> Record<'a> {
        let entry = &self.entries[index];
        Record {
            text: &self.block.text[entry.text.clone()],
            onward: &self.block.text[entry.text.start..],
            moves: &self.moves[entry.moves.clone()],
            outline: &entry.outline,
            number: self.games_before + index as u64 + 1,
            cursor: self.origin.then(entry.cursor),

            default_start: start,
        }
    }

    /// Why the input could not be read beyond these games.
    pub(super) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    /// Scans on the guess that the block begins with a game.
    pub(super) fn scan_ahead(&mut self) {
        self.is_skipping = false;
        self.scan();
    }

    /// Makes the games final, and returns the seam for the next block.
    pub(super) fn join(&mut self, mut seam: Seam) -> Seam {
        if !self.is_last() && seam.unfinished.len() + self.block.own < seam.wanted {
            seam.unfinished
                .extend_from_slice(&self.block.text[..self.block.own]);
            self.entries.clear();
            self.scanned = None;
            return seam;
        }
        if self.scanned.is_none() || !seam.unfinished.is_empty() || seam.is_skipping {
            if !seam.unfinished.is_empty() {
                self.block.own += seam.unfinished.len();
                seam.unfinished.extend_from_slice(&self.block.text);
                self.block.text = seam.unfinished;
            }
            self.is_skipping = seam.is_skipping;
            self.scan();
        }
        let (end, cursor) = self.scanned.take().unwrap_or_default();
        (self.origin, self.games_before) = (seam.cursor, seam.games);
        let has_games = seam.has_games || !self.entries.is_empty();
        self.failure = match std::mem::take(&mut self.block.sequel) {
            Sequel::Failed(error) => Some(self.fail(error)),
            Sequel::End if !has_games => self.only_prose(),
            _ => None,
        };
        Seam {
            unfinished: self.block.text[end..self.block.own].to_vec(),
            wanted: (2 * (self.block.own - end)).min(MAX_GAME_BYTES + MARGIN),
            is_skipping: self.is_skipping,
            cursor: seam.cursor.then(cursor),
            games: seam.games + self.entries.len() as u64,
            has_games,
        }
    }

    /// Drops the game that the failure cut short.
    fn fail(&mut self, error: io::Error) -> ReadError {
        self.entries.pop_if(|last| last.outline.result.is_none());
        error.into()
    }

    fn only_prose(&self) -> Option<ReadError> {
        let text = &self.block.text;
        let mut lexer = Lexer::new(text, 0);
        let prose = std::iter::repeat_with(|| lexer.next_outside())
            .take_while(|lexeme| lexeme.kind != Kind::End)
            .find(|lexeme| lexeme.kind == Kind::Comment(Comment::Prose))?;
        let error = ReadError::new(
            ReadErrorKind::Syntax,
            "expected tags or moves, found no game",
        );
        Some(error.at(Location::in_text(text, prose.span)))
    }

    fn scan(&mut self) {
        self.entries.clear();
        self.moves.clear();
        // One huge game should not leave every thread with a huge list.
        self.moves.shrink_to(BLOCK_BYTES);
        let (mut at, mut cursor) = (0, Cursor::default());
        while at < self.block.own {
            let step = match self.is_skipping {
                true => self.skip(at),
                false => self.take_game(at, cursor),
            };
            let Some(end) = step else { break };
            cursor = cursor.then(Cursor::across(&self.block.text[at..end]));
            at = end;
        }
        self.scanned = Some((at, cursor));
    }

    fn is_last(&self) -> bool {
        !matches!(self.block.sequel, Sequel::More)
    }

    /// Records the game at `at` and returns its end, unless that needs more text.
    fn take_game(&mut self, at: usize, cursor: Cursor) -> Option<usize> {
        let rest = &self.block.text[at..];
        let window = &rest[..rest.len().min(MAX_GAME_BYTES + MARGIN)];
        let first_move = self.moves.len();
        let Scanned {
            mut outline,
            mut length,
            horizon,
        } = scan(window, &mut self.moves);

        let is_too_long = horizon > MAX_GAME_BYTES;
        if is_too_long {
            length = MAX_GAME_BYTES - usize::from(window[MAX_GAME_BYTES - 1] == b'\r');
            self.moves.truncate(first_move);
            outline = Some(too_long(outline, length));
        }
        let is_final = self.is_last() || horizon.min(MAX_GAME_BYTES) + MARGIN <= window.len();
        if !is_final || at + length > self.block.own {
            return None;
        }
        self.is_skipping = is_too_long;
        let (text, moves) = (at..at + length, first_move..self.moves.len());
        self.entries.extend(outline.map(|outline| Entry {
            text,
            moves,
            cursor,
            outline,
        }));
        Some(at + length)
    }

    /// Passes over the rest of a game that was too long, as far as it is sure to go.
    fn skip(&mut self, at: usize) -> Option<usize> {
        let (text, own) = (&self.block.text, self.block.own);
        let sure = if self.is_last() {
            own
        } else {
            own.min(text.len().saturating_sub(MARGIN))
        };
        if let Some(game) = next_game(&text[at..]).filter(|game| at + game <= sure) {
            self.is_skipping = false;
            return Some(at + game);
        }
        // Keep the line ends before a game, and cut neither those nor a character in two.
        let is_clean_cut = |&cut: &usize| {
            self.is_last() || text[cut].is_ascii_graphic() || cut + MAX_GLANCE <= sure
        };
        (at + 1..=sure).rev().find(is_clean_cut)
    }
}

/// The outline of a game cut off at `length`. An endless comment is blamed rather than the game.
fn too_long(outline: Option<Outline>, length: usize) -> Outline {
    let Outline { body, flaw, .. } = outline.unwrap_or_default();
    let start = if body.start < length { body.start } else { 0 };
    let comment = flaw.filter(|(flaw, span)| *flaw == Flaw::LongComment && span.end <= length);
    Outline {
        body: start..length,
        flaw: comment.or(Some((Flaw::LongGame, start..start + 1))),
        ..Outline::default()
    }
}
