//! The Gomocup protocol.

mod command;
mod session;
mod settings;

use std::io::{BufRead, Write};

use grid_core::{Lines, ReadErrorKind};

use session::{Reply, Session};

/// Plays as a Gomocup engine: answers the manager's commands in `input` until `END` or the end of
/// the input. A bad command gets `ERROR` or `UNKNOWN`, and changes nothing.
///
/// ```
/// let mut replies = Vec::new();
/// gomoku_ai::run_brain("START 15\r\nBEGIN\r\nEND\r\n".as_bytes(), &mut replies)?;
/// assert_eq!(replies, b"OK\n7,7\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If reading or writing fails.
pub fn run_brain(mut input: impl BufRead, mut output: impl Write) -> std::io::Result<()> {
    let mut session = Session::new();
    let mut lines = Lines::new(&mut input);
    // Whether the next line is the rest of one that could not be read.
    let mut in_bad_line = false;
    while let Some(line) = lines.next() {
        let already_refused = std::mem::replace(&mut in_bad_line, line.is_err());
        let reply = match line {
            Err(error) if error.kind() == ReadErrorKind::Io => {
                return Err(std::io::Error::other(error));
            }
            Err(_) => {
                lines = Lines::new(&mut input);
                (!already_refused)
                    .then(|| session.answer("\u{fffd}"))
                    .flatten()
            }
            Ok(_) if already_refused => None,
            Ok(line) => session.answer(line.text()),
        };
        match reply {
            None => {}
            Some(Reply::Quit) => break,
            Some(Reply::Line(text)) => {
                writeln!(output, "{text}")?;
                output.flush()?;
            }
        }
    }
    Ok(())
}
