//! `gomoku join`: a game on a server.

mod lines;
mod screen;
#[cfg(test)]
mod tests;
mod typeahead;

use std::time::Duration;

use gomoku_net::{Client, ClientError, ClientErrorKind, Event, Options, Request};
use grid_cli::{Diagnostic, Failure, Output, Status, note};

use crate::address::{default_address, parse_address};
use crate::report;
use crate::values::Seconds;
use screen::JoinScreen;

const EXAMPLES: &str = "\
Examples:
  gomoku join                               play whoever comes next to this machine's server
  gomoku join HOST --room club --screen     meet a friend, and play by mouse or arrow keys
  gomoku join HOST --room club --watch      follow their game
  gomoku join HOST:5515 < moves.txt         play these moves, one to a turn";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct JoinArgs {
    /// The server: HOST:PORT, or either alone
    #[arg(value_name = "ADDR", value_parser = parse_address, default_value_t = default_address())]
    address: String,
    /// The room to meet in [default: with whoever else names none]
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Only watch; without --room, the newest game
    #[arg(long)]
    watch: bool,
    /// Take a seat again after this program was closed
    #[arg(long, value_name = "TOKEN", conflicts_with_all = ["room", "watch"])]
    rejoin: Option<String>,
    /// How long to try to get back when the connection drops
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds(Options::DEFAULT_GRACE))]
    grace: Seconds,
    /// Play on a full screen, by mouse or arrow keys
    #[arg(long)]
    screen: bool,
}

pub(crate) fn run(args: &JoinArgs) -> Result<Status, Failure> {
    if args.screen {
        grid_cli::screen::require_terminal()?;
    }
    let (mut client, first) = enter(args).map_err(|error| {
        let failed = Diagnostic::error(format_args!("cannot join {}: {error}", args.address));
        match error.kind() {
            ClientErrorKind::Unreachable => failed.help("is `gomoku serve` running there?"),
            _ => failed,
        }
    })?;
    let mut output = Output::create(None)?;
    let played = if args.screen {
        let mut screen = JoinScreen::new(&mut client);
        grid_cli::screen::run(&mut screen)?;
        screen.finish().map_err(Failure::new)
    } else {
        lines::play(&mut client, first, &mut output)
    };
    // The screen has taken its board with it, which is worth keeping even of a broken game.
    if let Some(record) = client.record().filter(|_| args.screen) {
        report::show_board(record, &mut output)?;
    }
    played?;
    match client.quit() {
        Some(record) => report::conclude(&record, output)?,
        None => note("left before the game began"),
    }
    Ok(Status::Done)
}

/// A client that the server has let in, and its first event.
fn enter(args: &JoinArgs) -> Result<(Client, Option<Event>), ClientError> {
    let mut client = Client::connect(&args.address, &request(args))?;
    let first = client.next_event(Duration::MAX)?;
    Ok((client, first))
}

fn request(args: &JoinArgs) -> Request {
    let request = match &args.rejoin {
        Some(token) => Request::rejoin(token),
        None if args.watch => Request::watch(),
        None => Request::play(),
    };
    let request = request.grace(args.grace.0);
    match &args.room {
        Some(name) => request.room(name),
        None => request,
    }
}

/// The words for an event that the board does not show.
fn news(event: &Event) -> Option<&str> {
    match event {
        Event::Refused { reason: text, .. } | Event::Note { text, .. } => Some(text),
        Event::Dropped => Some("the connection is lost; trying to get back"),
        Event::Resumed => Some("connected again"),
        _ => None,
    }
}
