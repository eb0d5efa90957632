//! A game as the moments that the screen can show.

use chess_replay::pgn::{Record, Token};
use chess_replay::{BadGame, Board, Captures, Effect, Game, NumberMove, Outcome, Replay, Square};
use chess_replay::{Colour, Piece, Position};

use crate::words;

/// A legal game, kept small.
pub(super) struct Sheet {
    pub(super) number: u64,
    title: String,
    replayed: Result<Game, BadGame>,
    outcome: Outcome,
    /// The main line's comments, each with the number of moves before it.
    comments: Vec<(usize, String)>,
}

impl Sheet {
    pub(super) fn of(record: &Record<'_>) -> Self {
        let (mut comments, mut plies, mut depth) = (Vec::new(), 0, 0);
        for token in record.tokens() {
            match token {
                Token::VariationStart => depth += 1,
                Token::VariationEnd => depth -= 1,
                Token::Move(_) if depth == 0 => plies += 1,
                Token::Comment(text) if depth == 0 => comments.push((plies, text.into_owned())),
                _ => {}
            }
        }
        Self {
            number: record.number(),
            title: words::title(record),
            replayed: record.replay(),
            outcome: record.outcome(),
            comments,
        }
    }

    pub(super) fn of_numbers(title: String, replayed: Result<Game, BadGame>) -> Self {
        let outcome = replayed.as_ref().map_or(Outcome::Unknown, Game::outcome);
        Self {
            number: 1,
            title,
            replayed,
            outcome,
            comments: Vec::new(),
        }
    }
}

/// The board after a move, or at the start.
pub(super) struct Moment {
    pub(super) board: Board,
    pub(super) captures: Vec<Piece>,
    pub(super) squares: Option<(Square, Square)>,
    pub(super) check: Option<Square>,
    /// The move's number as the list shows it, and its name.
    pub(super) number: String,
    pub(super) name: String,
    /// Whether the list puts it beside the move before.
    pub(super) is_reply: bool,
    pub(super) note: String,
    pub(super) is_mistake: bool,
}

impl Moment {
    fn of(board: Board) -> Self {
        Self {
            board,
            captures: Vec::new(),
            squares: None,
            check: None,
            number: String::new(),
            name: String::new(),
            is_reply: false,
            note: String::new(),
            is_mistake: false,
        }
    }
}

pub(super) struct Reel {
    pub(super) number: u64,
    pub(super) title: String,
    /// Never empty.
    pub(super) moments: Vec<Moment>,
    /// How the game ends, or what stops it.
    pub(super) end: Result<String, String>,
}

impl Reel {
    pub(super) fn last_ply(&self) -> usize {
        self.moments.len() - 1
    }

    pub(super) fn legal(sheet: &Sheet) -> Self {
        let (game, end) = match &sheet.replayed {
            Ok(game) => {
                let ending = game.ending().map(|ending| format!(" {ending}"));
                (
                    Some(game),
                    Ok(format!("{}{}", sheet.outcome, ending.unwrap_or_default())),
                )
            }
            Err(bad) => (bad.played(), Err(bad.to_string())),
        };
        let mut moments =
            game.map_or_else(|| vec![Moment::of(Position::new().board())], moments_of);
        for (ply, comment) in &sheet.comments {
            if let Some(moment) = moments.get_mut(*ply) {
                moment.note.extend([&*grid_core::printable(comment), " "]);
            }
        }
        Self {
            number: sheet.number,
            title: sheet.title.clone(),
            moments,
            end,
        }
    }

    pub(super) fn lenient(title: String, start: Board, moves: &[NumberMove]) -> Self {
        let mut replay = Replay::from_board(start);
        let mut moments = vec![Moment::of(start)];
        for (number, step) in (1..).zip(moves) {
            let (from, to) = (step.from(), step.to());
            let effect = replay.play(from, to);
            let is_mistake = !matches!(effect, Effect::Moved { .. });
            moments.push(Moment {
                captures: listed(replay.captures()),
                squares: Some((from, to)),
                number: format!("{number}."),
                name: format!("{from}-{to}{}", if is_mistake { " ?" } else { "" }),
                note: format!("line {}: {step}  {effect}", step.line()),
                is_mistake,
                ..Moment::of(replay.board())
            });
        }
        let (friendly, absent) = (replay.friendly_fire(), replay.no_one_there());
        let end = Ok(format!(
            "Friendly fire: {friendly}, No one's there: {absent}"
        ));
        Self {
            number: 1,
            title,
            moments,
            end,
        }
    }
}

fn moments_of(game: &Game) -> Vec<Moment> {
    let at = |position: &Position| Moment {
        check: position
            .is_check()
            .then(|| position.king(position.to_move())),
        ..Moment::of(position.board())
    };
    let (mut moments, mut captures) = (vec![at(game.start())], Vec::new());
    let steps = game.positions().zip(game.positions().skip(1));
    for ((before, after), (played, name)) in steps.zip(game.moves().iter().zip(game.sans())) {
        captures.extend(
            played
                .captured()
                .map(|role| Piece::new(after.to_move(), role)),
        );
        captures.sort();
        moments.push(Moment {
            captures: captures.clone(),
            squares: (!played.is_null()).then(|| (played.from(), played.to())),
            number: words::move_number(&before),
            name,
            is_reply: before.to_move() == Colour::Black && moments.len() > 1,
            ..at(&after)
        });
    }
    moments
}

fn listed(captures: &Captures) -> Vec<Piece> {
    let repeated = |(piece, count)| std::iter::repeat_n(piece, count as usize);
    captures.iter().flat_map(repeated).collect()
}
