//! `serve` and `join`, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::Run;

/// A running program, which ends with the test.
struct Program(Child);

impl Program {
    fn spawn(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Self(command.stderr(Stdio::piped()).spawn().unwrap())
    }

    fn start(args: &[&str]) -> Self {
        Self::spawn(Command::new(env!("CARGO_BIN_EXE_gomoku")).args(args))
    }

    fn serve(args: &[&str]) -> (Self, String) {
        Self::start(&[&["serve", "--listen", "127.0.0.1:0"], args].concat()).listening()
    }

    fn listening(mut self) -> (Self, String) {
        let first = line_of(self.0.stdout.as_mut().unwrap());
        let address = first.strip_prefix("listening on ").unwrap();
        (self, address.to_owned())
    }

    #[cfg(unix)]
    fn signal(self, signal: &str) -> Run {
        let kill = format!("kill -{signal} {}", self.0.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.finish()
    }

    /// Returns when the server has let it in.
    fn join(address: &str, args: &[&str]) -> Self {
        let mut client = Self::start(&[&["join", address], args].concat());
        assert!(line_of(client.0.stderr.as_mut().unwrap()).starts_with("note: "));
        client
    }

    fn type_all(&mut self, text: &str) {
        self.0
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
    }

    fn finish(mut self) -> Run {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.0
            .stdout
            .take()
            .unwrap()
            .read_to_string(&mut stdout)
            .unwrap();
        self.0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut stderr)
            .unwrap();
        let status = self.0.wait().unwrap().code();
        Run {
            status,
            stdout,
            stderr,
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().unwrap();
    }
}

/// Reads no further than the line's end.
fn line_of(source: impl Read) -> String {
    BufReader::with_capacity(1, source)
        .lines()
        .next()
        .unwrap()
        .unwrap()
}

fn read_to(socket: &TcpStream, start: &str) -> String {
    std::iter::repeat_with(|| line_of(socket))
        .find(|line| line.starts_with(start))
        .unwrap()
}

#[test]
fn players_and_spectators_print_what_local_play_would() {
    let (_server, address) = Program::serve(&["--rule", "renju", "--size", "9"]);
    let mut first = Program::join(&address, &["--room", "club"]);
    let mut watcher = Program::join(&address, &["--room", "club", "--watch"]);
    watcher.type_all("");
    first.type_all("0 0\n0 1\n1 0\nundo\n9 9\n\n0 2\nd9\n0 4\nquit\n");
    let mut second = Program::join(&address, &["--room", "CLUB"]);
    second.type_all("1 0\n1 1\n1 2\n1 3\n");

    let moves = "0 0\n1 0\n0 1\n1 1\n0 2\n1 2\n0 3\n1 3\n0 4\n";
    let local = Run::of(&["--rule", "renju", "--size", "9"], moves);
    let runs = [first, second, watcher].map(|client| client.finish().exits(0));
    for run in &runs {
        assert_eq!(run.stdout, local.stdout);
    }
    for part in [
        "you are Player 1 (X)",
        "1 0 is occupied",
        "<stdin>:3:1",
        "local play only",
        "from 0 to 8",
    ] {
        assert!(runs[0].stderr.contains(part), "{part}: {}", runs[0].stderr);
    }
}

#[test]
fn resigning_quitting_and_running_out_of_moves_all_lose() {
    let (_server, address) = Program::serve(&[]);
    for (input, cause) in [
        ("resign\n", "resigned"),
        ("quit\n", "forfeited"),
        ("", "forfeited"),
    ] {
        let mut first = Program::join(&address, &[]);
        let second = Program::join(&address, &[]);
        first.type_all(input);
        for run in [first, second].map(|client| client.finish().exits(0)) {
            assert_eq!(run.stdout, "Player 2 (X) wins.\n");
            assert!(run.stderr.ends_with(&format!("Player 1 (O) {cause}.\n")));
        }
    }
    let mut alone = Program::join(&address, &[]);
    alone.type_all("quit\n");
    assert_eq!(alone.finish().exits(0).stdout, "");
}

#[test]
fn a_token_from_a_bare_socket_brings_join_into_the_game() {
    let (_server, address) = Program::serve(&[]);
    let mut socket = TcpStream::connect(&address).unwrap();
    socket.write_all(b"PLAY\n").unwrap();
    read_to(&socket, "WAIT");
    let mut second = Program::join(&address, &[]);
    second.type_all("8 8\n");
    let start = read_to(&socket, "START");
    socket.write_all(b"7 7\n").unwrap();
    read_to(&socket, "MOVE 2 8 8");
    drop(socket);

    let run = Run::of(
        &[
            "join",
            &address,
            "--rejoin",
            start.rsplit(' ').next().unwrap(),
        ],
        "7 8\n",
    );
    assert_eq!(
        run.exits(0).stdout,
        Run::of(&[], "7 7\n8 8\n7 8\nresign\n").stdout
    );
}

#[test]
fn what_cannot_be_had_is_explained() {
    let (_server, address) = Program::serve(&[]);
    for (args, message) in [
        (
            &["join", &address, "--watch"][..],
            "there is no game to watch",
        ),
        (&["join", &address, "--room", "../a"], "a room's name"),
        (&["join", &address, "--screen"], "needs a terminal"),
        (&["serve", "--listen", &address], "--listen PORT"),
        (
            &["serve", "--listen", "0", "--grace", "soon"],
            "expected seconds",
        ),
    ] {
        let run = Run::of(args, "").exits(2);
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[cfg(unix)]
#[test]
fn a_crowd_at_a_full_server_leaves_files_for_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ulimit -n 70 && exec "$0" serve --listen 127.0.0.1:0 --records "$1""#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_gomoku")])
        .arg(folder.path());
    let (mut server, address) = Program::spawn(&mut shell).listening();
    assert!(line_of(server.0.stderr.as_mut().unwrap()).contains("only 6 connections"));

    let mut first = Program::join(&address, &[]);
    let _second = Program::join(&address, &[]);
    let crowd = [(); 100].map(|()| TcpStream::connect(&address).unwrap());
    assert!(line_of(&crowd[20]).starts_with("ERROR the server is full"));
    first.type_all("resign\n");
    first.finish().exits(0);
    server.signal("TERM").exits(0);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_unfinished_games() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let (server, address) = Program::serve(&["--records", folder.path().to_str().unwrap()]);
        let mut first = Program::join(&address, &[]);
        first.type_all("7 7\n");
        let mut second = Program::join(&address, &[]);
        line_of(second.0.stdout.as_mut().unwrap());

        server.signal(signal).exits(0);
        assert!(
            second
                .finish()
                .exits(2)
                .stderr
                .contains("the server is shutting down")
        );
        let files: Vec<_> = folder.path().read_dir().unwrap().flatten().collect();
        assert_eq!(files.len(), 1);
        let loaded = Run::of(&["--load", files[0].path().to_str().unwrap()], "");
        assert_eq!(loaded.stdout, Run::of(&[], "7 7\n").stdout);
    }
}
