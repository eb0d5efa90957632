//! Tests of the `life` program, run as a user runs it.

mod assignment;

use std::path::PathBuf;

fn life() -> assert_cmd::Command {
    assert_cmd::cargo::cargo_bin_cmd!("life")
}

fn testdata(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../testdata/life", name]
        .iter()
        .collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
