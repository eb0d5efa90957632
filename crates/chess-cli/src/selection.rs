//! What the options that select games come to.

use std::fs;
use std::path::{Path, PathBuf};

use chess_query::{Condition, Filter, Identity, Openings, PositionPattern};
use chess_replay::Position;
use grid_cli::{Diagnostic, Failure, InputArgs, Origin};
use grid_core::quoted;

use crate::args::{SelectArgs, Unique};

pub(crate) struct Selection {
    pub(crate) filter: Filter,
    pub(crate) unique: Option<Identity>,
    /// How many games to select at most.
    pub(crate) first: u64,
    /// The position of `--position`, or else of `--moves`.
    pub(crate) position: Option<PositionPattern>,
    /// The first number of each range of `--game`.
    pub(crate) range_starts: Vec<u64>,
    /// Whether any other condition is given, or a table of openings.
    looks_at_games: bool,
    /// The files of `--openings`.
    tables: Vec<Origin>,
}

impl Selection {
    /// `start` is where the line of `--moves` begins.
    pub(crate) fn new(args: &SelectArgs, start: &Position) -> Result<Self, Failure> {
        let mut positions = args.position.clone();
        if let Some(moves) = &args.moves {
            let reached = PositionPattern::after_moves(start, moves).map_err(|why| {
                let moves = quoted(moves);
                Failure::new(format_args!("invalid value {moves} for --moves: {why}"))
            })?;
            positions.push(reached);
        }
        let position = positions.first().cloned();

        let mut conditions = Vec::new();
        if !args.result.is_empty() {
            conditions.push(Condition::outcome(args.result.iter().copied()));
        }
        conditions.extend(args.player.iter().map(|name| Condition::player(name)));
        conditions.extend(args.white.iter().map(|name| Condition::white(name)));
        conditions.extend(args.black.iter().map(|name| Condition::black(name)));
        for parsed in [
            &args.elo,
            &args.date,
            &args.eco,
            &args.tag,
            &args.plies,
            &args.material,
        ] {
            conditions.extend(parsed.iter().cloned());
        }
        if !args.ending.is_empty() {
            conditions.push(Condition::ending(args.ending.iter().copied()));
        }
        conditions.extend(positions.into_iter().map(Condition::position));
        let looks_at_games = !conditions.is_empty() || !args.openings.is_empty();

        let has_numbers = !args.game.is_empty();
        let numbers = has_numbers.then(|| Condition::numbers(args.game.iter().cloned()));
        let mut filter: Filter = numbers.into_iter().chain(conditions).collect();
        let mut tables = Vec::new();
        for path in &args.openings {
            tables.extend(table_files(path)?.iter().map(|file| Origin::named(file)));
        }
        if !tables.is_empty() {
            filter = filter.with_openings(read_openings(&tables)?);
        }
        Ok(Self {
            filter,
            unique: args.unique.map(|unique| match unique {
                Unique::Moves => Identity::Moves,
                Unique::Game => Identity::Game,
            }),
            first: args.first.map_or(u64::MAX, u64::from),
            position,
            range_starts: args.game.iter().map(|games| *games.start()).collect(),
            looks_at_games,
            tables,
        })
    }

    /// All that a run over `games` reads, and so what no output may destroy.
    pub(crate) fn inputs(&self, games: &[Origin]) -> Vec<Origin> {
        [games, &self.tables].concat()
    }

    /// Fails if this needs more than a lenient replay of the input called `name` can give.
    pub(crate) fn check_lenient(&self, name: &str) -> Result<(), Failure> {
        if self.looks_at_games || self.unique.is_some() {
            return Err(needs_rules("a filter cannot test", name));
        }
        Ok(())
    }
}

/// The error for a lenient replay where only a legal game will do.
pub(crate) fn needs_rules(what: &str, name: &str) -> Failure {
    Diagnostic::error(format_args!("{what} the lenient replay of {name}"))
        .help("add --legal to replay it by the rules of chess")
        .into()
}

fn read_openings(origins: &[Origin]) -> Result<Openings, Failure> {
    let mut table = Openings::new();
    for origin in origins {
        // `--encoding` is that of the games.
        for input in InputArgs::default().open(origin)? {
            input?.read_with(|input| table.read(input))?;
        }
    }
    Ok(table)
}

/// `path`, or the `.tsv` files in it if it is a folder.
fn table_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let name = path.display();
    let entries = fs::read_dir(path).and_then(|entries| {
        entries
            .map(|entry| entry.map(|entry| entry.path()))
            .collect::<Result<Vec<_>, _>>()
    });
    let mut files =
        entries.map_err(|why| Failure::new(format_args!("cannot read {name}: {why}")))?;
    files.retain(|file| grid_cli::extension(file).is_some_and(|extension| extension == "tsv"));
    files.sort();
    if files.is_empty() {
        return Err(Failure::new(format_args!(
            "the folder {name} holds no .tsv file of openings"
        )));
    }
    Ok(files)
}
