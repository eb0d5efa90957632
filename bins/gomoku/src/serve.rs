//! `gomoku serve`: the server that decides the winner.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_net::{Options, Server};
use gomoku_rules::{Position, Rule};
use grid_cli::{Diagnostic, Failure, Status, parse_positive};
use signal_hook::consts::TERM_SIGNALS;

use crate::address::{default_address, parse_address};
use crate::values::{Seconds, rule_parser, side_parser};

/// Files for other things than clients: the standard streams, the listener, records, refusals.
const SPARE_FILES: u64 = 64;

const EXAMPLES: &str = "\
Examples:
  gomoku serve                                  for this machine alone, on port 5515
  gomoku serve --listen 0.0.0.0                 for everyone who can reach this machine
  gomoku serve --rule renju --records games     keep every game as SGF

Players connect with `gomoku join` or `nc`. Ctrl-C stops the server.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ServeArgs {
    /// HOST:PORT, or either alone; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", value_parser = parse_address, default_value_t = default_address())]
    listen: String,
    /// What wins
    #[arg(long, value_parser = rule_parser(), ignore_case = true, default_value_t)]
    rule: Rule,
    /// The board's side, from 5 to 26
    #[arg(long, value_name = "N", value_parser = side_parser(), default_value_t = Position::DEFAULT_SIDE)]
    size: usize,
    /// Save every game in this folder, as SGF
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// How long a dropped player may take to come back
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds(Options::DEFAULT_GRACE))]
    grace: Seconds,
    /// How long a player may take over a move, or anyone else stay silent
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds(Options::DEFAULT_IDLE))]
    idle: Seconds,
    /// How many may be connected at once
    #[arg(long, value_name = "N", value_parser = |text: &str| parse_positive(text).map(NonZeroUsize::get))]
    #[arg(default_value_t = Options::DEFAULT_MAX_CONNECTIONS)]
    max_connections: usize,
}

pub(crate) fn run(args: &ServeArgs) -> Result<Status, Failure> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    let connections = allow_connections(args.max_connections);
    let mut options = Options::default()
        .rule(args.rule)
        .side(args.size)
        .grace(args.grace.0)
        .idle(args.idle.0)
        .max_connections(connections)
        .on_save_error(|error| Diagnostic::warning(error).print())
        .stop_flag(stop);
    if let Some(folder) = &args.records {
        options = options.records(folder);
    }
    let server = Server::bind(&args.listen, options).map_err(|error| cannot_serve(args, &error))?;
    writeln!(io::stdout(), "listening on {}", server.address())?;
    if connections < args.max_connections {
        let message = format!("the system allows only {connections} connections");
        let warning = Diagnostic::warning(message);
        warning.help("raise its limit on open files").print();
    }
    server.run()?;
    Ok(Status::Done)
}

/// Raises the limit on open files, often 1,024, and gives how many connections then fit.
fn allow_connections(wanted: usize) -> usize {
    let files = rlimit::increase_nofile_limit((wanted as u64).saturating_add(SPARE_FILES));
    let fit = files.map_or(u64::MAX, |files| files.saturating_sub(SPARE_FILES).max(2));
    fit.min(wanted as u64) as usize
}

fn cannot_serve(args: &ServeArgs, error: &io::Error) -> Diagnostic {
    let diagnostic = Diagnostic::error(format_args!("cannot serve on {}: {error}", args.listen));
    match error.kind() {
        io::ErrorKind::AddrInUse => diagnostic.help("--listen PORT takes another port"),
        _ => diagnostic,
    }
}
