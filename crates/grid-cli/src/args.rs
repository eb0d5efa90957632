//! Arguments that the programs have in common.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, ValueEnum};

use crate::{Failure, OldFile, Origin, Output, Status, check_extension, format_of};

// The arguments of the `completions` command.
#[derive(Clone, Debug, clap::Args)]
#[expect(missing_docs, reason = "clap would show them as help")]
pub struct Completions {
    /// The shell to write for
    shell: clap_complete::Shell,
}

impl Completions {
    /// Prints the completion script of the command line `C`.
    pub fn print<C: CommandFactory>(&self) -> Result<Status, Failure> {
        let mut command = C::command();
        let name = command.get_name().to_owned();
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        let mut output = Output::create(None)?;
        output.write_all(&script)?;
        output.finish()?;
        Ok(Status::Done)
    }
}

// `--format` and `-o`, for a command whose formats are `F`.
#[derive(Clone, Debug, clap::Args)]
#[expect(missing_docs, reason = "clap would show them as help")]
pub struct OutputArgs<F: ValueEnum + Default + Send + Sync + 'static> {
    /// What to print [default: by the extension of OUT, else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<F>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl<F: ValueEnum + Default + Send + Sync> OutputArgs<F> {
    /// The format asked for, else that of the file's extension, else the default.
    pub fn format(&self) -> F {
        let asked = self.format.clone();
        asked
            .or_else(|| format_of(self.path()?))
            .unwrap_or_default()
    }

    /// The file, if one is named.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Opens the file, or standard output. If the file is one of the run's `inputs`, the old one
    /// is kept, unless the command then finds that the new one holds no less.
    pub fn create_for(&self, inputs: &[Origin]) -> Result<Output, Failure> {
        let Some(path) = self.path() else {
            return Output::create(None);
        };
        check_extension(path, self.format.as_ref())?;
        let mut output = Output::create(Some(path))?;
        if inputs.iter().any(|input| input.is_file(path)) {
            output.set_old_file(OldFile::Keep);
        }
        Ok(output)
    }
}
