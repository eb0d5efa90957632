//! Tests of the `gomoku` program, run as a user runs it.

mod assignment;
mod brain;
mod network;
mod play;
mod replay;
mod run;
mod solve;

use std::path::PathBuf;

use run::Run;

fn gomoku() -> assert_cmd::Command {
    assert_cmd::cargo::cargo_bin_cmd!("gomoku")
}

fn testdata(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../testdata/gomoku", name]
        .iter()
        .collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
