#![doc = include_str!("../README.md")]

mod args;
mod decode;
mod diagnostic;
mod draft;
mod exit;
mod input;
mod output;
mod progress;
pub mod screen;

pub use args::{Completions, choose_format, parse_count};
pub use diagnostic::{Diagnostic, note};
pub use exit::{Failure, Status, exit_code};
pub use input::Input;
pub use output::Output;
pub use progress::Progress;
