//! Reads the one or many patterns that the command line names.

use std::iter::once;
use std::ops::ControlFlow;

use grid_cli::{Diagnostic, Failure, Input, Origin, note};
use life_census::Apgcode;
use life_engine::{Assignment, Options, Pattern, ReadError, Universe};

use crate::advice;
use crate::args::StartArgs;
use crate::start::{Comments, SAMPLE, Start, file_rule, from_board, from_pattern, options, soup};

const BYTES_TO_DETECT: usize = 1 << 20;

/// What an input holds.
enum Content {
    Apgcodes,
    Assignment,
    Patterns,
}

impl Content {
    fn of(start: &[u8]) -> Self {
        // A table of apgcodes comes first, since its rows may be mostly numbers.
        if Apgcode::detect(start) {
            Self::Apgcodes
        } else if Assignment::detect(start) {
            Self::Assignment
        } else {
            Self::Patterns
        }
    }
}

/// Takes a pattern with the name of its file, and says whether it wants the next.
pub(crate) type Visitor<'a> = dyn FnMut(&str, Result<Start, Failure>) -> ControlFlow<()> + 'a;

/// Whether every file of an archive is read, and each is divided into its patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Files {
    First,
    All,
}

/// Shows `visit` at least one pattern, or the reason why there is none.
pub(crate) fn each_start(
    args: &StartArgs,
    comments: Comments,
    files: Files,
    visit: &mut Visitor<'_>,
) {
    let mut source = Source {
        args,
        comments,
        options: options(args),
        origin: None,
        visit,
    };
    let _ = match source.without_file() {
        Some(universe) => source.give("", universe, None),
        None => source.read_files(files),
    };
}

struct Source<'a, 'v> {
    args: &'a StartArgs,
    comments: Comments,
    options: Options,
    origin: Option<Origin>,
    visit: &'a mut Visitor<'v>,
}

impl Source<'_, '_> {
    /// A random board, a soup, or an apgcode that stands in place of a file's name.
    fn without_file(&self) -> Option<Result<Universe, Failure>> {
        let args = self.args;
        if let Some(size) = args.random {
            let board = soup(size, args, self.options);
            return Some(board.and_then(|board| from_board(board, args, self.options)));
        }
        if let Some(soup) = &args.soup.soup {
            let pattern = soup.pattern(args.soup.symmetry.unwrap_or_default());
            return Some(from_pattern(pattern, args, self.options));
        }
        let path = args
            .file
            .as_deref()
            .filter(|path| path.symlink_metadata().is_err())?;
        let text = path
            .to_str()
            .filter(|text| !text.contains('.') && Apgcode::detect(text.as_bytes()))?;
        Some(self.decode("<apgcode>", text.parse()))
    }

    fn read_files(&mut self, files: Files) -> ControlFlow<()> {
        let origin = Origin::or_default(self.args.file.as_deref(), "life1.txt", SAMPLE);
        let inputs: Box<dyn Iterator<Item = _>> =
            match self.args.input.open(self.origin.insert(origin)) {
                Ok(inputs) if files == Files::All => Box::new(inputs),
                inputs => Box::new(once(inputs.and_then(|inputs| inputs.first()))),
            };
        for input in inputs {
            match input
                .and_then(|mut input| Ok((input.peek_with(BYTES_TO_DETECT, Content::of)?, input)))
            {
                Ok((Content::Apgcodes, input)) => self.read_apgcodes(input)?,
                Ok((Content::Assignment, input)) => self.read_assignment(input)?,
                Ok((Content::Patterns, input)) => self.read_patterns(input, files)?,
                Err(failure) => self.give("", Err(failure), None)?,
            }
        }
        ControlFlow::Continue(())
    }

    fn read_assignment(&mut self, mut input: Input) -> ControlFlow<()> {
        let progress = input.progress();
        let mut assigned = None;
        let universe = input
            .read_with(|input| Assignment::read(input))
            .and_then(|file| {
                for warning in file.warnings() {
                    note(format_args!("{}: {warning}", input.name()));
                }
                assigned = Some(file.generations().map_err(|error| {
                    Diagnostic::unreadable(input.name(), &error)
                        .help("add n to the file, or give it with -g")
                }));
                from_board(file.into_board(), self.args, self.options)
            });
        drop(progress);
        self.give(input.name(), universe, assigned)
    }

    fn read_apgcodes(&mut self, input: Input) -> ControlFlow<()> {
        let name = input.name().to_owned();
        Apgcode::read_all(input)
            .try_for_each(|code| self.give(&name, self.decode(&name, code), None))
    }

    fn read_patterns(&mut self, mut input: Input, files: Files) -> ControlFlow<()> {
        if self.comments == Comments::Written {
            input.check_utf8();
        }
        let name = input.name().to_owned();
        // Only a first pattern is likely to be large, and its visitor may show progress of its own.
        let mut progress = Some(input.progress());
        let options = self.options;
        let patterns: Box<dyn Iterator<Item = _>> = match (files, file_rule(self.args)) {
            (Files::All, rule) => Box::new(Pattern::read_all(&mut input, rule, options)),
            (Files::First, None) => Box::new(once(Pattern::read_with(&mut input, options))),
            (Files::First, Some(rule)) => {
                Box::new(once(Pattern::read_with_rule(&mut input, rule, options)))
            }
        };
        for pattern in patterns {
            let pattern = pattern.map_err(|error| Diagnostic::unreadable(&name, &error).into());
            let universe = pattern.and_then(|pattern| {
                advice::for_warnings(&name, &pattern, self.args);
                from_pattern(pattern, self.args, self.options)
            });
            drop(progress.take());
            self.give(&name, universe, None)?;
        }
        ControlFlow::Continue(())
    }

    fn decode(&self, name: &str, code: Result<Apgcode, ReadError>) -> Result<Universe, Failure> {
        let code = code.map_err(|error| Diagnostic::unreadable(name, &error))?;
        let pattern = code.pattern().ok_or_else(|| {
            Diagnostic::error(format_args!(
                "the apgcode {code} names an object, but does not hold its cells"
            ))
            .help("only the codes that begin with xs, xp or xq do")
        })?;
        from_pattern(pattern, self.args, self.options)
    }

    fn give(
        &mut self,
        name: &str,
        universe: Result<Universe, Failure>,
        assigned: Option<Result<u64, Diagnostic>>,
    ) -> ControlFlow<()> {
        let start = universe.map(|universe| Start {
            universe,
            options: self.options,
            origin: self.origin.clone(),
            assigned,
        });
        let start = start.map_err(|failure| match &self.args.file {
            Some(path) => advice::for_file(path, failure),
            None => failure,
        });
        (self.visit)(name, start)
    }
}
