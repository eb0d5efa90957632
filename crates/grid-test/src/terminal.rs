//! Running a program on a pseudo-terminal, whose screen an emulator keeps.

use std::fmt;
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use pty_process::blocking::Pty;
use rustix::process::{Pid, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::program::TIMEOUT;
use crate::{Call, Folder};

pub use rustix::process::Signal;

const ROWS: u16 = 50;
const COLUMNS: u16 = 100;

/// A program on a terminal of 100 columns and 50 rows. Dropping it kills the program.
pub struct Terminal {
    child: Child,
    pty: Arc<Pty>,
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    emulator: vt100::Parser,
    deadline: Instant,
    folder: Folder,
}

impl Terminal {
    pub(crate) fn start(plain: &Command, stdin: &[u8], folder: Folder) -> Self {
        let (pty, device) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).unwrap();
        let mut command = pty_process::blocking::Command::new(plain.get_program())
            .args(plain.get_args())
            .current_dir(&folder)
            .env("TERM", "xterm-256color");
        for (name, value) in plain.get_envs() {
            command = match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if !stdin.is_empty() {
            command = command.stdin(Stdio::piped());
        }
        let mut child = command.spawn(device).unwrap();
        let pty = Arc::new(pty);
        let chunks = read_in_background(Arc::clone(&pty));
        if let Some(pipe) = &mut child.stdin {
            pipe.write_all(stdin).unwrap();
        }
        Self {
            child,
            pty,
            chunks,
            bytes: Vec::new(),
            emulator: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
            deadline: Instant::now() + TIMEOUT,
            folder,
        }
    }

    /// Types characters or escape sequences, such as `"\r"` for Enter and `"\x1b[C"` for Right.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Sends the program a signal.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.screen().contains(text) {
            assert!(self.receive(), "`{text}` never appeared on {self:?}");
        }
        self
    }

    /// Waits until the screen no longer shows `text`.
    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        while self.screen().contains(text) {
            assert!(self.receive(), "`{text}` never left {self:?}");
        }
        self
    }

    /// Closes the piped input, if there is one, and waits until the program has ended.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        drop(self.child.stdin.take());
        while self.receive() {}
        assert!(
            Instant::now() < self.deadline,
            "the program hangs on {self:?}"
        );
        self.child.wait().unwrap()
    }

    /// The text on the screen, as of the last wait.
    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// All that the terminal was sent, as of the last wait.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The folder in which the program runs.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// The modes that a program must switch off before it ends, and that are on.
    pub fn modes(&self) -> Vec<&'static str> {
        let screen = self.emulator.screen();
        let local = tcgetattr(&*self.pty).unwrap().local_modes;
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        let mouse = screen.mouse_protocol_mode();
        let modes = [
            ("raw", !local.contains(cooked)),
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("mouse", mouse != vt100::MouseProtocolMode::None),
        ];
        let on = modes.into_iter().filter(|&(_, is_on)| is_on);
        on.map(|(name, _)| name).collect()
    }

    /// Shows the next output. Returns false at its end, or at the deadline.
    fn receive(&mut self) -> bool {
        let left = self.deadline.saturating_duration_since(Instant::now());
        match self.chunks.recv_timeout(left) {
            Ok(chunk) => {
                self.emulator.process(&chunk);
                self.bytes.extend(chunk);
                !left.is_zero()
            }
            Err(RecvTimeoutError::Disconnected | RecvTimeoutError::Timeout) => false,
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A second panic would hide the first.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl fmt::Debug for Terminal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this screen:\n{}", self.screen())
    }
}

fn read_in_background(pty: Arc<Pty>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        // Linux reports the end of a pseudo-terminal's output as an error.
        while let Ok(length @ 1..) = (&*pty).read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Asserts that a full-screen command takes the terminal and shows `text`, and that it gives the
/// terminal back and succeeds after each of `q`, Ctrl-C and SIGTERM.
#[track_caller]
pub fn check_screen(call: impl Fn() -> Call, text: &str) {
    for ending in ["q", "Ctrl-C", "SIGTERM"] {
        let mut terminal = call().terminal();
        let modes = terminal.wait_for(text).modes();
        assert!(modes.starts_with(&["raw", "alternate screen"]), "{modes:?}");
        match ending {
            "q" => terminal.press("q"),
            "Ctrl-C" => terminal.press("\x03"),
            _ => terminal.signal(Signal::TERM),
        };
        let status = terminal.wait();
        assert!(status.success(), "{status} after {ending} on {terminal:?}");
        assert_eq!(terminal.modes(), [""; 0], "left on after {ending}");
    }
}

#[cfg(test)]
mod tests {
    use crate::Program;

    #[test]
    fn modes_that_a_program_leaves_on_are_seen() {
        let script = r"stty raw; printf '\033[?1049h\033[?25l\033[?1000h'";
        let mut terminal = Program::new("sh").call("-c").arg(script).terminal();
        assert!(terminal.wait().success());
        assert_eq!(
            terminal.modes(),
            ["raw", "alternate screen", "hidden cursor", "mouse"]
        );
    }

    #[test]
    #[should_panic(expected = "`b` never appeared")]
    fn text_that_is_never_shown_fails() {
        Program::new("echo").call("a").terminal().wait_for("b");
    }
}
