//! The report and the picture of one game.

use std::io::{self, Write};

use chess_replay::{ProblemKind, Svg};

use super::entry::{Entry, Play};
use crate::args::PlayArgs;
use crate::words;

pub(super) fn text(entry: &Entry<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    let game = match &entry.play {
        Play::Legal(game) => game,
        Play::Lenient(replay, _) => return write!(out, "{replay}"),
        Play::Nothing => return Ok(()),
    };
    let is_stopped =
        (entry.problem.as_ref()).is_some_and(|bad| bad.kind() != ProblemKind::Nonstandard);
    match (entry.is_cut, is_stopped) {
        (true, _) => writeln!(out, "Position after ply {}:", entry.plies())?,
        (false, true) => writeln!(out, "Position before the error:")?,
        (false, false) => writeln!(out, "Final position:")?,
    }
    writeln!(out, "{}", game.position().board())?;
    writeln!(out, "Capture statistics:\n{}", game.captures())?;

    let title = entry
        .record
        .map(words::title)
        .filter(|title| !title.is_empty());
    let facts = [
        ("Game", title),
        ("Plies", Some(entry.plies().to_string())),
        ("Last move", words::numbered_moves(game).last()),
        ("Result", Some(entry.outcome().to_string())),
        ("Ending", game.ending().map(|ending| ending.to_string())),
        ("FEN", Some(game.position().to_string())),
    ];
    for (name, fact) in facts {
        if let Some(fact) = fact {
            writeln!(out, "{name}: {fact}")?;
        }
    }
    Ok(())
}

pub(super) fn picture(entry: &Entry<'_>, args: &PlayArgs, out: &mut Vec<u8>) -> io::Result<()> {
    let (picture, last_move) = match &entry.play {
        Play::Legal(game) => (Svg::new(game), words::numbered_moves(game).last()),
        Play::Lenient(replay, None) => (Svg::from_board(replay.board()), None),
        &Play::Lenient(ref replay, Some((from, to))) => {
            let picture = Svg::from_board(replay.board()).last_move(from, to);
            (picture, Some(format!("{from}-{to}")))
        }
        Play::Nothing => return Ok(()),
    };
    let title = entry
        .record
        .map(words::title)
        .filter(|title| !title.is_empty());
    let caption: Vec<_> = title.into_iter().chain(last_move).collect();
    picture
        .seen_by(args.viewer())
        .caption(&caption.join(": "))
        .write(out)
}
