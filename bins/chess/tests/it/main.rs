//! Tests of the `chess` program, run as a user runs it.

mod assignment;
mod formats;
mod inputs;
mod numbers;

use std::path::PathBuf;

fn chess() -> assert_cmd::Command {
    assert_cmd::cargo::cargo_bin_cmd!("chess")
}

fn testdata(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../testdata/chess", name]
        .iter()
        .collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// What a run of the program left behind.
#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Runs the program with `args`, which are parted by spaces, in the folder `testdata/chess`.
fn run(args: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = chess();
    command.current_dir(testdata("")).args(args.split(' '));
    let output = command.write_stdin(input).output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(&output.stdout).to_owned(),
        err: text(&output.stderr).to_owned(),
    }
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// A good game, one with an illegal move on line 7, and another good one.
const MIXED: &str = "[White \"A\"]\n\n1. e4 d5 2. exd5 1-0\n\n[White \"B\"]\n\n1. d4 d5 2. Bb5 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
