//! `gomoku`: a game on this machine.

mod computer;
mod lines;
mod screen;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use gomoku_ai::{Level, Options};
use gomoku_rules::{Game, Player, Position, Record, Rule};
use grid_cli::{Failure, Output, Status, note, parse_positive};

use crate::report;
use crate::save::caveat;
use crate::source::Source;
use crate::values::{rule_parser, side_parser};
use computer::Computer;
use screen::PlayScreen;
use table::Table;

#[derive(Debug, clap::Args)]
pub(crate) struct PlayArgs {
    /// What wins [default: the loaded game's rule, else freestyle]
    #[arg(long, value_parser = rule_parser(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's side, from 5 to 26 [default: 15]
    #[arg(long, value_name = "N", value_parser = side_parser())]
    size: Option<usize>,
    /// Let the computer be Player 1, who begins, or Player 2
    #[arg(long, value_name = "1|2", value_parser = player_parser())]
    computer: Option<Player>,
    /// The computer's strength, from 1 for beginners to 5 [default: 5]
    #[arg(long, value_name = "1..5")]
    level: Option<Level>,
    /// The most milliseconds that the computer takes for a move or a hint
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// Go on with the game in this record
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Which game of that record, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>, requires = "load")]
    game: Option<NonZeroUsize>,
    /// Keep the game in this file after every move: SGF, unless the name ends in .psq
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play on a full screen, by mouse or arrow keys
    #[arg(long)]
    screen: bool,
}

pub(crate) fn run(args: &PlayArgs) -> Result<Status, Failure> {
    let Some(mut table) = set_table(args)? else {
        return Ok(Status::IllegalPlay);
    };
    if let Some(path) = &args.save {
        table.keep_in(path)?;
        caveat(table.record(), path).into_iter().for_each(note);
    }
    let computer = computer(args);
    let mut output = Output::create(None)?;
    if args.screen {
        grid_cli::screen::run(&mut PlayScreen::new(&mut table, &computer))?;
        report::show_board(table.record(), &mut output)?;
    } else {
        lines::play(&mut table, &computer, &mut output)?;
    }
    table.keep()?;
    report::conclude(table.record(), output)?;
    Ok(Status::Done)
}

/// A new or a loaded game; none if the record holds an illegal move, which has been reported.
fn set_table(args: &PlayArgs) -> Result<Option<Table>, Failure> {
    let Some(path) = &args.load else {
        let side = args.size.unwrap_or(Position::DEFAULT_SIDE);
        let position = Position::new(args.rule.unwrap_or_default(), side).map_err(Failure::new)?;
        let record = Record::new(Game::from_position(position));
        return Ok(Some(Table::new(record, args.computer, None)));
    };
    let mut source = Source::open(path, args.rule, args.size)?;
    let record = source.game(args.game.map_or(1, NonZeroUsize::get))?;
    if source.check(&record) == Status::IllegalPlay {
        note("`gomoku replay FILE -o legal.sgf` keeps the moves before that one");
        return Ok(None);
    }
    let (name, size) = (source.name(), record.game().position().size());
    if let Some(side) = args.size.filter(|&side| side != size.width()) {
        let message = format!("--size is {side}, but the game in {name} is on {size}");
        return Err(Failure::new(message));
    }
    let holds_more = args.game > Some(NonZeroUsize::MIN) || source.next().is_some();
    if holds_more && args.game.is_none() {
        note("the file holds several games, and this is the first; --game N takes another");
    }
    let collection = holds_more.then_some(path.as_path());
    Ok(Some(Table::new(record, args.computer, collection)))
}

fn computer(args: &PlayArgs) -> Computer {
    if args.level.is_some() && args.computer.is_none() {
        note("--level is the strength of an opponent, and --computer 2 brings one");
    }
    let mut options = Options::default().time(Duration::from_millis(args.time));
    // People want a new game each time, and scripts the same one.
    if io::stdin().is_terminal() {
        options = options.seed(fastrand::u64(..));
    }
    Computer::new(args.level.unwrap_or_default(), options)
}

fn player_parser() -> impl TypedValueParser<Value = Player> {
    let number = clap::value_parser!(u8).range(1..=2);
    number.try_map(|number| Player::from_number(number).ok_or("expected 1 or 2"))
}
