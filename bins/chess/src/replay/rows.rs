//! The formats for programs.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use chess_replay::pgn::{Record, Writer};
use chess_replay::{Captures, Totals};
use grid_core::printable;
use serde_json::{Map, Value, json};

use super::entry::{Entry, Play};

const CSV_TAGS: [&str; 9] = [
    "Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO",
];

fn counts(counts: impl Iterator<Item = (impl Display, u64)>) -> Value {
    counts
        .map(|(name, count)| (name.to_string(), count))
        .collect()
}

pub(super) fn totals(totals: &Totals) -> Value {
    let mut object = json!({
        "games": totals.games(),
        "plies": totals.plies(),
        "bad_games": totals.bad_games(),
        "captures": counts(totals.captures().iter()),
        "results": counts(totals.outcomes()),
        "endings": counts(totals.endings()),
        "errors": counts(totals.problems()),
    });
    if let (Some(friendly), Some(absent)) = (totals.friendly_fire(), totals.no_one_there()) {
        object["friendly_fire"] = friendly.into();
        object["no_one_there"] = absent.into();
    }
    object
}

pub(super) fn jsonl(entry: &Entry<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    let tags = entry.record.into_iter().flat_map(Record::tags);
    let tags: Map<_, _> = tags
        .map(|(name, value)| (name.into_owned(), value.into()))
        .collect();
    let error = entry.problem.as_ref().map(|problem| {
        json!({
            "line": problem.location().line(),
            "column": problem.location().column(),
            "message": problem.message(),
            "kind": problem.kind().to_string(),
        })
    });
    let mut fields: Vec<(_, Value)> = vec![
        ("game", entry.number.into()),
        ("tags", tags.into()),
        ("plies", entry.plies().into()),
        ("fen", entry.fen().into()),
        ("captures", counts(entry.captures().iter())),
        ("result", entry.outcome().to_string().into()),
        (
            "ending",
            entry.ending().map(|ending| ending.to_string()).into(),
        ),
        ("error", error.into()),
    ];
    if let Play::Lenient(replay, _) = &entry.play {
        fields.push(("friendly_fire", replay.friendly_fire().into()));
        fields.push(("no_one_there", replay.no_one_there().into()));
    }
    serde_json::to_writer(&mut *out, &Value::from_iter(fields))?;
    writeln!(out)
}

pub(super) fn fen(entry: &Entry<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, "{}", entry.fen().as_deref().unwrap_or("-"))
}

pub(super) fn pgn(entry: &Entry<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    let (Play::Legal(game), None) = (&entry.play, &entry.problem) else {
        return Ok(());
    };
    let mut writer = Writer::new(out);
    let tags = entry.record.into_iter().flat_map(Record::tags);
    match entry.record {
        Some(record) if !entry.is_cut => writer.write(game.start(), tags, record.tokens()),
        _ => {
            let about_the_end = ["Result", "PlyCount", "Termination"];
            let holds = |name: &str| {
                !about_the_end
                    .iter()
                    .any(|end| end.eq_ignore_ascii_case(name))
            };
            writer.write_game(game, tags.filter(|(name, _)| holds(name)))
        }
    }
}

pub(super) fn csv_header(out: &mut impl Write) -> io::Result<()> {
    let tags = CSV_TAGS.join(",").replace("Elo", "_elo").to_lowercase();
    let pieces: Vec<_> = Captures::default()
        .iter()
        .map(|(piece, _)| piece.to_string())
        .collect();
    let pieces = pieces.join(",");
    writeln!(
        out,
        "game,{tags},result,plies,ending,fen,{pieces},error_line,error_column,error"
    )
}

pub(super) fn csv(entry: &Entry<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    let mut tags = CSV_TAGS.map(|_| Cow::from(""));
    for (name, value) in entry.record.into_iter().flat_map(Record::tags) {
        if let Some(column) = CSV_TAGS
            .iter()
            .position(|tag| tag.eq_ignore_ascii_case(&name))
        {
            tags[column] = value;
        }
    }
    let mut cells = vec![entry.number.to_string()];
    cells.extend(tags.iter().map(|value| as_text(value)));
    cells.extend([
        entry.outcome().to_string(),
        entry.plies().to_string(),
        entry
            .ending()
            .map(|ending| ending.to_string())
            .unwrap_or_default(),
        entry.fen().unwrap_or_default(),
    ]);
    cells.extend(entry.captures().iter().map(|(_, count)| count.to_string()));
    cells.extend(
        entry
            .problem
            .as_ref()
            .map_or_else(Default::default, |problem| {
                let place = problem.location();
                [
                    place.line().to_string(),
                    place.column().to_string(),
                    as_text(problem.message()),
                ]
            }),
    );
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(512)
        .from_writer(out);
    writer.write_record(cells)?;
    writer.flush()
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(value: &str) -> String {
    let value = printable(value);
    let is_formula = value.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{value}", if is_formula { "'" } else { "" })
}
