//! One game as it is written.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use grid_core::decode;

use super::chars::Cursor;
use super::flaw::Flaw;
use super::lexer::{Kind, Lexeme, Lexer};
use super::line::Habit;
use super::scan::{Mark, Outline};
use super::sprint::{self, Written};
use super::token::Token;
use crate::{BadGame, Game, Location, Outcome, Position, Problem, ProblemKind};

/// One game of a [`Reader`](super::Reader), good or bad, borrowed from its buffer.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(super) text: &'a [u8],
    /// The text and what follows it, on which the meaning of its last lexeme may rest.
    pub(super) onward: &'a [u8],
    pub(super) moves: &'a [Written],
    pub(super) outline: &'a Outline,
    pub(super) number: u64,
    pub(super) cursor: Cursor,

    pub(super) default_start: &'a Position,
}

impl<'a> Record<'a> {
    /// Which game of the input this is, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line on which its text begins, counted from 1.
    pub fn line(&self) -> u64 {
        self.cursor.lines + 1
    }

    /// The original bytes, with the comments and white space around the game. Of a game that is
    /// too long, as many as the limit allows.
    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    /// The name and value of each tag, in the order written.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> + use<'a> {
        let (text, end) = (self.text, self.outline.header.end);
        let mut lexer = Lexer::new(text, self.outline.body.start);
        std::iter::from_fn(move || {
            while lexer.at < end {
                lexer.skip_space();
                let rest = &text[lexer.at..];
                let kind = match sprint::tag(rest) {
                    Some(tag) => {
                        lexer.at += tag.length;
                        Kind::Tag(tag)
                    }
                    None => lexer.next().kind,
                };
                if let Kind::Tag(tag) = kind {
                    return Some((decode(&rest[tag.name.clone()]), tag.value(rest)));
                }
            }
            None
        })
    }

    /// The value of the tag called `name`, in any letter case; of the last, if there are several.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        let named = self
            .tags()
            .filter(|(other, _)| other.eq_ignore_ascii_case(name));
        named.last().map(|(_, value)| value)
    }

    /// The recorded result: the `Result` tag's or, where that says nothing, the one after the moves.
    pub fn outcome(&self) -> Outcome {
        let tagged = self
            .outline
            .header
            .outcome
            .filter(|&tagged| tagged != Outcome::Unknown);
        tagged.or(self.outline.result).unwrap_or(Outcome::Unknown)
    }

    /// The moves, comments, annotations, variations and result, in the order written.
    ///
    /// Nothing is checked, and in a bad game the variations may not be balanced.
    ///
    /// ```
    /// # use chess_replay::pgn::{Reader, Token};
    /// let mut reader = Reader::new("1. e4! {bold} (1. d4)".as_bytes());
    /// let tokens: Vec<_> = reader.next_record()?.unwrap().tokens().collect();
    /// assert_eq!(tokens[..3], [Token::Move("e4".into()), Token::Nag(1), Token::Comment("bold".into())]);
    /// assert_eq!(tokens[3..], [Token::VariationStart, Token::Move("d4".into()), Token::VariationEnd]);
    /// # Ok::<(), chess_replay::ReadError>(())
    /// ```
    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let record = *self;
        self.lexemes()
            .filter_map(move |lexeme| Token::of(&record, lexeme))
    }

    /// Plays the main line. Variations are not checked.
    ///
    /// # Errors
    /// At the first thing that is not a legal move, or keeps the moves from being known for sure.
    pub fn replay(&self) -> Result<Game, BadGame> {
        let mut game = match self.start() {
            Ok(start) => Game::from_position(start),
            Err(problem) => return Err(BadGame::new(problem, None)),
        };
        game.reserve(self.moves.len());
        let mut habit = Habit::default();
        for written in self.moves {
            if let Some(san) = written.plain
                && habit.is_standard()
                && game.play_plain(san)
            {
                continue;
            }
            if let Err(problem) = self.play_carefully(&mut game, &mut habit, written.at as usize) {
                return Err(BadGame::new(problem, Some(game)));
            }
        }
        match &self.outline.flaw {
            Some(mark) => Err(BadGame::new(self.marked(mark), Some(game))),
            None => Ok(game),
        }
    }

    /// A sign of damage that does not stop the replay: move numbers that skip, a comment that may
    /// hide a move, two different results, or an input that ends before the game does.
    pub fn warning(&self) -> Option<Problem> {
        match (
            &self.outline.doubt,
            &self.outline.late_start,
            &self.outline.header.fen,
        ) {
            (Some(mark), ..) => Some(self.marked(mark)),
            (None, Some((number, span)), None) if *number != self.default_start.move_number() => {
                Some(self.marked(&(Flaw::LateStart, span.clone())))
            }
            _ => None,
        }
    }

    #[cold]
    fn play_carefully(&self, game: &mut Game, habit: &mut Habit, at: usize) -> Result<(), Problem> {
        let span = Lexer::new(self.text, at).next().span;
        let text = decode(&self.text[span.clone()]);
        let found = habit.resolve(game.position(), &text);
        let legal = found
            .map_err(|why| Problem::refused(game.position(), &text, &why, self.locate(span)))?;
        game.apply(legal);
        Ok(())
    }

    /// Whether the input ends with this game.
    pub(super) fn is_last(&self) -> bool {
        self.onward.len() == self.text.len()
    }

    pub(super) fn start(&self) -> Result<Position, Problem> {
        if let Some(mark) = &self.outline.header.flaw {
            return Err(self.marked(mark));
        }
        let Some(span) = self.outline.header.fen.clone() else {
            return Ok(self.default_start.clone());
        };
        match Position::read_fen(&decode(&self.text[span.clone()])) {
            Ok((start, _)) => Ok(start),
            Err(why) => {
                let message = format!("the FEN is unusable: {why}");
                Err(Problem::new(
                    ProblemKind::BadPosition,
                    message,
                    self.locate(span),
                ))
            }
        }
    }

    pub(super) fn lexemes(&self) -> impl Iterator<Item = Lexeme> + use<'a> {
        let (mut lexer, body) = (Lexer::new(self.onward, 0), self.outline.body.clone());
        let length = self.text.len();
        let next = move || {
            lexer.skip_space();
            match body.contains(&lexer.at) {
                true => lexer.next(),
                false => lexer.next_outside(),
            }
        };
        std::iter::repeat_with(next)
            .take_while(move |lexeme| lexeme.kind != Kind::End && lexeme.span.end <= length)
    }

    fn marked(&self, (flaw, span): &Mark) -> Problem {
        let message = flaw.message(&decode(&self.text[span.clone()]));
        Problem::new(flaw.kind(), message, self.locate(span.clone()))
    }

    pub(super) fn locate(&self, span: Range<usize>) -> Location {
        Location::in_text(self.text, span).after(self.cursor.lines, self.cursor.columns)
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("number", &self.number)
            .field("line", &self.line())
            .finish_non_exhaustive()
    }
}
