//! Tests of the `life` program, run as a user runs it.

mod assignment;
mod options;
mod patterns;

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

const GLIDER: &str = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/// The standard output of a run that succeeds. `args` are separated by spaces.
fn output(args: &str, input: &str) -> String {
    let run = life().args(args.split(' ')).write_stdin(input).assert();
    text(&run.success().get_output().stdout).to_owned()
}

fn json(args: &str, input: &str) -> serde_json::Value {
    serde_json::from_str(&output(&format!("{args} --format json"), input)).unwrap()
}

/// The standard error of a run that fails, and prints nothing else.
fn refusal(args: &str, input: &str) -> String {
    let run = life().args(args.split(' ')).write_stdin(input).assert();
    text(&run.code(2).stdout("").get_output().stderr).to_owned()
}
