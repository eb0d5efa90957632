//! Writing games in the standard's export format.

use std::io::{self, Write};

use super::header::{Known, Rules, names_a_position};
use super::movetext::Movetext;
use super::{Record, Token, symbols, tag};
use crate::{Game, Outcome, Position};

/// Writes games as standard PGN in UTF-8, whatever liberties their source took.
///
/// Moves are rewritten as standard SAN, and the tags `FEN`, `SetUp`, `Variant` and `Result` are
/// made to agree with the game. Other tags, comments, annotations and variations are kept; the part
/// of a variation that cannot be played becomes a comment. Lines are wrapped, but not comments.
///
/// ```
/// # use chess_replay::pgn::{Reader, Writer};
/// let mut reader = Reader::new("e2e4! e7e5 (c5 {Sicilian}) 2.♘f3 ½-½".as_bytes());
/// let mut text = Vec::new();
/// Writer::new(&mut text).write_record(&reader.next_record()?.unwrap())?;
/// assert_eq!(
///     str::from_utf8(&text)?,
///     "[Result \"1/2-1/2\"]\n\n1. e4 $1 e5 (1... c5 {Sicilian}) 2. Nf3 1/2-1/2\n\n",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
}

impl<W: Write> Writer<W> {
    /// A writer to `output`, which gets each game in one piece.
    pub fn new(output: W) -> Self {
        Self { output }
    }

    /// Gives the output back.
    pub fn into_inner(self) -> W {
        self.output
    }

    /// Writes a game that was read.
    ///
    /// # Errors
    /// If the output fails, or with [`io::ErrorKind::InvalidData`] and nothing written if the game
    /// is bad.
    pub fn write_record(&mut self, record: &Record<'_>) -> io::Result<()> {
        let game = record.replay().map_err(invalid)?;
        self.write(game.start(), record.tags(), record.tokens())
    }

    /// Writes the moves of `game` under `tags`. Without a `Result` tag, the result is
    /// [the rules'](Game::outcome).
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_game<S: AsRef<str>>(
        &mut self,
        game: &Game,
        tags: impl IntoIterator<Item = (S, S)>,
    ) -> io::Result<()> {
        let moves = game.sans().map(|san| Token::Move(san.into()));
        self.write(
            game.start(),
            tags,
            moves.chain([Token::Result(game.outcome())]),
        )
    }

    /// Writes a game from its parts, such as those of a [`Record`] with some left out or added.
    ///
    /// # Errors
    /// If the output fails, or with [`io::ErrorKind::InvalidData`] and nothing written if the main
    /// line cannot be played from `start` or the variations are not balanced.
    pub fn write<'a, S: AsRef<str>>(
        &mut self,
        start: &Position,
        tags: impl IntoIterator<Item = (S, S)>,
        tokens: impl IntoIterator<Item = Token<'a>>,
    ) -> io::Result<()> {
        let mut movetext = Movetext::new(start);
        movetext.add_all(&mut tokens.into_iter()).map_err(invalid)?;
        let (mut text, outcome) = header(start, tags, movetext.outcome);
        text.extend(["\n", &movetext.finish(outcome), "\n\n"]);
        self.output.write_all(text.as_bytes())
    }
}

fn invalid(why: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, why)
}

/// The tag lines, and the result that they give.
fn header<S: AsRef<str>>(
    start: &Position,
    tags: impl IntoIterator<Item = (S, S)>,
    closing: Outcome,
) -> (String, Outcome) {
    let given: Vec<_> = tags.into_iter().collect();
    let mut tags: Vec<(&str, &str)> = (given.iter())
        .map(|(name, value)| (name.as_ref(), value.as_ref()))
        .collect();
    let last = |known| {
        tags.iter()
            .rfind(|(name, _)| Known::of(name.as_bytes()) == Some(known))
    };
    let value = |known| last(known).map(|&(_, value)| value);

    let tagged = value(Known::Result).and_then(|text| symbols::result(text.trim().as_bytes()));
    let outcome = tagged
        .map(|(tagged, _)| tagged)
        .filter(|&tagged| tagged != Outcome::Unknown);
    let outcome = outcome.unwrap_or(closing);
    let has_fen = *start != Position::new()
        || value(Known::Fen).is_some_and(|fen| names_a_position(fen.as_bytes()));
    let variant = match value(Known::Variant).map(|name| (name, Rules::named(name.as_bytes()))) {
        _ if start.is_chess960() => Some("Chess960"),
        Some((_, Some(Rules::Chess960))) => Some("Chess960"),
        Some(("From Position", _)) => Some("From Position"),
        Some(_) => Some("Standard"),
        None => None,
    };

    let fen = has_fen.then(|| start.to_string());
    set(&mut tags, "Result", Some(outcome.text()));
    set(&mut tags, "Variant", variant);
    set(&mut tags, "SetUp", has_fen.then_some("1"));
    set(&mut tags, "FEN", fen.as_deref());
    let mut text = String::new();
    for (name, value) in tags {
        tag::write(name, value, &mut text);
        text.push('\n');
    }
    (text, outcome)
}

/// Leaves one tag called `name`, in the place of the first, or none.
fn set<'a>(tags: &mut Vec<(&'a str, &'a str)>, name: &'a str, value: Option<&'a str>) {
    let is_named = |(other, _): &(&str, &str)| other.eq_ignore_ascii_case(name);
    let place = tags.iter().position(is_named).unwrap_or(tags.len());
    tags.retain(|tag| !is_named(tag));
    tags.splice(place..place, value.map(|value| (name, value)));
}
