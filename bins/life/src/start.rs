//! Sets up the universe that the command line describes.

use std::hash::{BuildHasher, RandomState};

use grid_cli::{Diagnostic, Failure, Input, note};
use life_engine::{
    Assignment, Board, Edges, Engine, Error, ErrorKind, Options, Pattern, Size, Soup, Topology,
    Universe,
};

use crate::args::StartArgs;
use crate::values::{EdgesName, EngineName};

const SAMPLE: &[u8] = include_bytes!("../sample/life1.txt");
const BYTES_TO_DETECT: usize = 1 << 20;

pub(crate) struct Start {
    pub(crate) universe: Universe,
    pub(crate) options: Options,
    /// For an assignment's file, its n or the error that it has none.
    pub(crate) assigned: Option<Result<u64, Diagnostic>>,
}

pub(crate) fn start(args: &StartArgs) -> Result<Start, Failure> {
    let options = options(args);
    let mut assigned = None;
    let universe = if let Some(size) = args.random {
        from_board(soup(size, args, options)?, args, options)?
    } else {
        let mut input = Input::open_or_sample(args.file.as_deref(), "life1.txt", SAMPLE)?;
        let _progress = input.progress();
        if Assignment::detect(&input.peek(BYTES_TO_DETECT)?) {
            let file = input.read_with(|input| Assignment::read(input))?;
            assigned = Some(file.generations().map_err(|error| {
                Diagnostic::unreadable(input.name(), &error)
                    .help("add n to the file, or give it with -g")
            }));
            from_board(file.into_board(), args, options)?
        } else {
            let pattern = input.read_with(|input| Pattern::read_with(input, options))?;
            from_pattern(pattern, args, options)?
        }
    };
    Ok(Start {
        universe,
        options,
        assigned,
    })
}

/// An engine's error, with the option that mends it.
pub(crate) fn explain(error: Error) -> Failure {
    let diagnostic = Diagnostic::error(&error);
    Failure::from(match error.kind() {
        ErrorKind::OutOfMemory => diagnostic.help("allow more with --max-memory"),
        ErrorKind::NeedsBoard => diagnostic.help("give it a board with --size WxH"),
        ErrorKind::WrongEngine => {
            diagnostic.help("leave out --engine, or use --size or --edges none")
        }
        _ => diagnostic,
    })
}

fn options(args: &StartArgs) -> Options {
    let options = Options::default().engine(match args.engine {
        EngineName::Auto => Engine::Auto,
        EngineName::Dense => Engine::Dense,
        EngineName::Tiles => Engine::Tiles,
        EngineName::Hashlife => Engine::HashLife,
    });
    let options = args
        .threads
        .map_or(options, |threads| options.threads(threads));
    args.max_memory
        .map_or(options, |bytes| options.max_memory(bytes))
}

fn soup(size: Size, args: &StartArgs, options: Options) -> Result<Board, Failure> {
    let usual = Topology::finite(size, Edges::Dead).map_err(explain)?;
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let soup = Soup::new(size)
        .seed(seed)
        .edges(topology(usual, args)?.edges().unwrap_or_default());
    let soup = args.density.map_or(soup, |density| soup.density(density));
    let board = soup.options(options).board().map_err(explain)?;
    if args.seed.is_none() {
        note(format_args!("--seed {seed} gives this board again"));
    }
    Ok(board)
}

fn from_board(mut board: Board, args: &StartArgs, options: Options) -> Result<Universe, Failure> {
    let own = Topology::finite(board.size(), board.edges()).map_err(explain)?;
    if topology(own, args)? != own {
        return from_pattern(board.pattern(), args, options);
    }
    if let Some((rule, _)) = args.rule {
        board.set_rule(rule);
    }
    Universe::from_board(board, options).map_err(explain)
}

fn from_pattern(
    mut pattern: Pattern,
    args: &StartArgs,
    options: Options,
) -> Result<Universe, Failure> {
    if let Some((rule, _)) = args.rule {
        pattern.set_rule(rule);
    }
    let topology = topology(pattern.topology(), args)?;
    pattern.set_topology(topology).map_err(explain)?;
    Universe::with_options(&pattern, options).map_err(explain)
}

/// The input's `own` topology, changed as the options say.
fn topology(own: Topology, args: &StartArgs) -> Result<Topology, Failure> {
    let own = args.rule.and_then(|(_, board)| board).unwrap_or(own);
    let edges = match args.edges {
        Some(EdgesName::None) if args.size.is_some() => {
            return Err(Failure::new(
                "--edges none is the unbounded plane, which has no --size",
            ));
        }
        Some(EdgesName::None) => return Ok(Topology::UNBOUNDED),
        Some(EdgesName::Dead) => Some(Edges::Dead),
        Some(EdgesName::Wrap) => Some(Edges::Wrap),
        None => own.edges(),
    };
    match (args.size.or(own.size()), edges) {
        (Some(size), edges) => Topology::finite(size, edges.unwrap_or_default()).map_err(explain),
        (None, None) => Ok(Topology::UNBOUNDED),
        (None, Some(_)) => {
            let error = Diagnostic::error("this pattern has no board to put edges on");
            Err(error.help("give it one with --size WxH").into())
        }
    }
}
