//! `gomoku replay`: judges and converts records.

use std::io::{self, Write};

use clap::ValueEnum;
use gomoku_rules::{Coord, Format as FileFormat, Outcome, Player, Record, Svg};
use grid_cli::{Failure, Output, OutputArgs, Status, counted, note};
use grid_core::printable;
use serde_json::{Value, json};

use crate::report;
use crate::source::SourceArgs;

const EXAMPLES: &str = "\
Examples:
  gomoku replay game.psq                         show the last position and the result
  gomoku replay games.sgf --format json          judge every game, one line each
  gomoku replay game.psq -o game.sgf             convert
  gomoku replay games.sgf --game 3 -o three.svg  draw the third game
  echo h8 i9 j10 | gomoku replay - --rule renju";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ReplayArgs {
    #[command(flatten)]
    source: SourceArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Sgf,
    Psq,
    Moves,
    Svg,
}

pub(crate) fn run(args: &ReplayArgs) -> Result<Status, Failure> {
    let format = args.output.format();
    let mut source = args.source.open()?;
    let mut output = args.output.create()?;
    let mut status = Status::Done;
    let (first, mut record) = args.source.first(&mut source)?;
    for number in first.. {
        if record.illegal_move().is_some() {
            output.flush()?;
            status = source.check(&record);
        }
        write(&record, number, format, &mut output)?;
        let Some(next) = args.source.next(&mut source)? else {
            break;
        };
        record = next;
        match format {
            Format::Text => writeln!(output)?,
            Format::Json | Format::Sgf | Format::Psq => {}
            Format::Moves | Format::Svg => {
                note("this format holds one game, so this is the first; --game N takes another");
                break;
            }
        }
    }
    output.finish()?;
    Ok(status)
}

fn write(record: &Record, number: usize, format: Format, output: &mut Output) -> io::Result<()> {
    match format {
        Format::Text => write_text(record, number, output),
        Format::Json => writeln!(output, "{}", to_json(record)),
        Format::Sgf => record.write(FileFormat::Sgf, output),
        Format::Psq => record.write(FileFormat::Psq, output),
        Format::Moves => record.write(FileFormat::Moves, output),
        Format::Svg => Svg::new(record.game())
            .first_colour(record.first_colour())
            .caption(&caption(record))
            .write(output),
    }
}

fn write_text(record: &Record, number: usize, output: &mut Output) -> io::Result<()> {
    let setting = report::setting(record);
    let moves = counted(record.game().moves().len() as u64, "move", "moves");
    let title = record
        .title()
        .map(|title| format!("{}, ", printable(title)));
    let title = title.unwrap_or_default();
    writeln!(output, "Game {number}: {title}{setting}, {moves}")?;
    for player in [Player::First, Player::Second] {
        if let Some(name) = record.name(player) {
            let label = report::label(record, player);
            writeln!(output, "{label}: {}", printable(name))?;
        }
    }
    report::write_board(record, output)?;
    let stated = record.stated_result().map(|result| {
        let result = grid_core::quoted(result);
        format!("The file gives the result {result}, which its moves do not reach.")
    });
    let remarks = [report::forbidden(record), stated, report::cause(record)];
    for remark in remarks.iter().flatten() {
        writeln!(output, "{remark}")?;
    }
    writeln!(output, "{}", report::verdict(record))
}

fn to_json(record: &Record) -> Value {
    let game = record.game();
    let pairs = |points: &[Coord]| {
        let pairs = points.iter().map(|point| json!([point.row(), point.col()]));
        pairs.collect::<Value>()
    };
    let mut object = json!({
        "moves": game.moves().len(),
        "winner": game.outcome().and_then(Outcome::winner).map(Player::number),
        "reason": game.outcome().map_or("unfinished", Outcome::reason),
        "line": pairs(game.winning_stones()),
        "forbidden": pairs(&game.forbidden_points()),
    });
    if let Some(illegal) = record.illegal_move() {
        let (line, column) = (illegal.location().line(), illegal.location().column());
        object["error"] = json!({"line": line, "column": column, "message": illegal.message()});
    }
    object
}

/// A picture shows colours and not symbols, so its caption speaks of those.
fn caption(record: &Record) -> String {
    let colour = |player: Player| player.colour(record.first_colour());
    let game = record.game();
    let result = match game.outcome().map(|outcome| (outcome, outcome.winner())) {
        Some((Outcome::Resign { .. }, Some(winner))) => {
            format!("{} resigns", colour(winner.opponent()))
        }
        Some((_, Some(winner))) => format!("{} wins", colour(winner)),
        Some((_, None)) => "Draw".to_owned(),
        None => format!("{} to move", colour(game.position().to_move())),
    };
    let named = |player| Some(format!("{} ({})", record.name(player)?, colour(player)));
    let names: Vec<_> = [Player::First, Player::Second]
        .into_iter()
        .filter_map(named)
        .collect();
    match names.is_empty() {
        true => result,
        false => format!("{}: {result}", names.join(" \u{2013} ")),
    }
}
