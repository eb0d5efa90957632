//! `gomoku brain`

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::gomoku;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gomoku");

#[test]
fn each_reply_comes_before_the_next_command() {
    let mut command = Command::new(PROGRAM);
    command
        .arg("brain")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut brain = command.spawn().unwrap();
    let mut commands = brain.stdin.take().unwrap();
    let mut replies = BufReader::new(brain.stdout.take().unwrap()).lines();
    for (command, reply) in [("START 20\r\n", "OK"), ("begin\r", "10,10")] {
        commands.write_all(command.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    commands.write_all(b"END\n").unwrap();
    assert!(brain.wait().unwrap().success());
    assert!(replies.next().is_none());
}

#[test]
fn an_engines_name_needs_no_argument() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let engine = folder
        .path()
        .join(format!("pbrain-five{}", env::consts::EXE_SUFFIX));
    // A fresh copy could be too busy to run while another test's child holds it open.
    let linked = fs::hard_link(PROGRAM, &engine);
    linked
        .or_else(|_| fs::copy(PROGRAM, &engine).map(drop))
        .unwrap();
    let mut command = assert_cmd::Command::new(engine);
    command
        .write_stdin("START 15\nBEGIN\n")
        .assert()
        .success()
        .stdout("OK\n7,7\n");
}

#[test]
fn a_closed_input_ends_the_program_quietly() {
    gomoku()
        .arg("brain")
        .assert()
        .success()
        .stdout("")
        .stderr("");
}
