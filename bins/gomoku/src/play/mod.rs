//! `gomoku`: a game on this machine.

mod lines;
mod table;

use std::path::PathBuf;

use gomoku_rules::{Game, Position, Record, Rule};
use grid_cli::{Failure, Output, Status, note};

use crate::args::{from_one, rule_parser, side_parser};
use crate::source::Source;
use table::Table;

#[derive(Debug, clap::Args)]
pub(crate) struct PlayArgs {
    /// What wins [default: the loaded game's rule, else freestyle]
    #[arg(long, value_parser = rule_parser(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's side, from 5 to 26 [default: 15]
    #[arg(long, value_name = "N", value_parser = side_parser())]
    size: Option<usize>,
    /// Go on with the game in this record
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Which game of that record, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one, requires = "load")]
    game: Option<usize>,
    /// Keep the game in this file after every move: SGF, unless the name ends in .psq
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(crate) fn run(args: &PlayArgs) -> Result<Status, Failure> {
    let (record, collection) = match &args.load {
        None => (new_game(args)?, None),
        Some(path) => {
            let mut source = Source::open(path, args.rule, args.size)?;
            let record = source.game(args.game.unwrap_or(1))?;
            if source.check(&record) == Status::IllegalPlay {
                note("`gomoku replay FILE -o legal.sgf` keeps the moves before that one");
                return Ok(Status::IllegalPlay);
            }
            check_size(args, &record, source.name())?;
            let holds_more = args.game > Some(1) || source.next().is_some();
            if holds_more && args.game.is_none() {
                note("the file holds several games, and this is the first; --game N takes another");
            }
            (record, holds_more.then_some(path.as_path()))
        }
    };
    let mut table = Table::new(record, collection);
    if let Some(path) = &args.save {
        table.keep_in(path)?;
    }
    let mut output = Output::create(None)?;
    let played = lines::play(&mut table, &mut output);
    table.keep()?;
    played?;
    crate::report::conclude(table.record(), output)?;
    Ok(Status::Done)
}

fn new_game(args: &PlayArgs) -> Result<Record, Failure> {
    let side = args.size.unwrap_or(Position::DEFAULT_SIDE);
    let position = Position::new(args.rule.unwrap_or_default(), side).map_err(Failure::new)?;
    Ok(Record::new(Game::new(position)))
}

fn check_size(args: &PlayArgs, record: &Record, name: &str) -> Result<(), Failure> {
    let size = record.game().position().size();
    match args.size {
        Some(side) if side != size.width() => {
            let message = format!("--size is {side}, but the game in {name} is on {size}");
            Err(Failure::new(message))
        }
        _ => Ok(()),
    }
}
