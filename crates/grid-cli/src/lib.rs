#![doc = include_str!("../README.md")]

mod args;
mod check;
mod count;
mod diagnostic;
mod exit;
mod identity;
mod input;
mod output;
mod progress;
pub mod screen;
mod signal;
mod source_code;

pub use args::{Completions, OutputArgs};
pub use check::CheckArgs;
pub use count::{counted, parse_count, parse_positive};
pub use diagnostic::{Diagnostic, note};
pub use exit::{Failure, Status, absent_game, exit_code};
pub use identity::is_same_file;
pub use input::{Input, InputArgs, Inputs, Origin, note_windows_1252};
pub use output::{OldFile, Output, check_extension, extension, format_of};
pub use progress::Progress;
pub use signal::stop_on_signal;
pub use source_code::is_source_code;

const BUFFER_BYTES: usize = 64 << 10;
