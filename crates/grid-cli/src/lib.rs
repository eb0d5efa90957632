#![doc = include_str!("../README.md")]

mod args;
mod count;
mod decode;
mod diagnostic;
mod draft;
mod exit;
mod input;
mod output;
mod progress;
pub mod screen;

pub use args::{Completions, OutputArgs, format_of};
pub use count::{counted, parse_count, parse_positive};
pub use diagnostic::{Diagnostic, note};
pub use exit::{Failure, Status, exit_code};
pub use input::Input;
pub use output::Output;
pub use progress::Progress;
