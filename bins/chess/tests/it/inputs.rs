use std::fs;
use std::io::Write;

use crate::{MIXED, json, run, testdata};

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &[u8]) -> Vec<u8> {
    zstd::encode_all(text, 1).unwrap()
}

/// Several blocks' worth, with comments that look like games wherever a block might be cut.
fn many_games() -> String {
    let decoy = "\n\n[Event \"decoy\"]\n[White \"x\"]\n\n1. d4 *".repeat(20);
    let game = |round| format!("[Round \"{round}\"]\n\n1. e4 {{{decoy}\n}} e5 *\n\n{MIXED}\n");
    (0..700).map(game).collect()
}

#[test]
fn every_encoding_gives_the_same_games() {
    let plain = fs::read(testdata("classics.pgn")).unwrap();
    let text = crate::text(&plain);
    let (first, second) = plain.split_at(500);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let expected = run("classics.pgn --format jsonl", "");
    assert_eq!(expected.out.lines().count(), 3);
    for bytes in [
        [gzip(first), gzip(second)].concat(),
        [zstd(first), zstd(second)].concat(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\r").into_bytes(),
    ] {
        assert_eq!(run("- --format jsonl", bytes), expected);
    }
}

#[test]
fn threads_change_neither_output_nor_messages() {
    let input = many_games();
    let alone = run("- --format jsonl --threads 1", &*input);
    assert_eq!(
        (
            alone.out.lines().count(),
            alone.err.matches("error:").count()
        ),
        (2800, 700)
    );
    assert_eq!(run("- --format jsonl --threads 5", &*input), alone);
}

#[test]
fn a_truncated_archive_gives_the_results_so_far() {
    let input = many_games();
    for (name, packed) in [
        ("gzip", gzip(input.as_bytes())),
        ("zstd", zstd(input.as_bytes())),
    ] {
        let ran = run("- --format json", &packed[..packed.len() * 3 / 4]);
        assert_eq!(ran.status, 2);
        assert!(
            (500..2800).contains(&json(&ran.out)["games"].as_u64().unwrap()),
            "{}",
            ran.out
        );
        assert!(ran.err.ends_with(&format!(
            "cannot read <stdin>: the {name} data is truncated\n"
        )));
    }
}

#[test]
fn games_are_numbered_through_all_files() {
    let ran = run("classics.pgn chess1.txt - --format jsonl", MIXED);
    let numbers: Vec<_> = ran
        .out
        .lines()
        .map(|line| json(line)["game"].clone())
        .collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7]);
    assert!(ran.err.starts_with("error: game 6: "));
    assert_eq!(
        run("classics.pgn - --game 4 --format fen", "e4")
            .out
            .lines()
            .count(),
        1
    );
}

#[test]
fn an_unreadable_file_does_not_cost_the_others() {
    let ran = run("- classics.pgn --format json", "6 4 4");
    assert_eq!((ran.status, json(&ran.out)["games"].as_u64()), (2, Some(3)));
    let ran = run("classics.pgn absent.pgn", "");
    assert_eq!((ran.status, &*ran.out), (2, ""));
}

#[test]
fn an_empty_collection_has_no_games() {
    let empty = tempfile::Builder::new().suffix(".pgn").tempfile().unwrap();
    crate::chess()
        .arg(empty.path())
        .args(["--format", "fen"])
        .assert()
        .success()
        .stdout("");
}

#[test]
fn a_blank_input_is_a_game_only_for_the_assignment() {
    assert!(run("-", " \n").out.starts_with("Final position:"));
    assert_eq!(json(&run("- --format json", " \n").out)["games"], 0);
    assert!(run("- classics.pgn", "").out.starts_with("Games: 3\n"));
}

#[test]
fn prose_is_of_no_kind() {
    let ran = run("-", "Dear all,\nsee you.\n");
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert!(
        ran.err
            .starts_with("error: expected PGN, chess moves or lines of numbers, found `Dear`")
    );
}

#[test]
fn a_start_can_be_given() {
    let ran = run("- --fen 4k3/8/8/8/8/8/8/4K2R_w_K --format fen", "O-O");
    assert_eq!(ran.out, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1\n");
}

#[test]
fn the_screen_needs_a_terminal() {
    let ran = run("view classics.pgn", "");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("needs a terminal"));
}

#[test]
fn a_game_past_a_limit_gives_status_2_and_costs_no_other() {
    let deep = format!("1. e4 {} *\n\n1. d4 *\n", "(1. d4 ".repeat(1001));
    let ran = run("- --format fen", deep);
    assert_eq!((ran.status, ran.out.lines().count()), (2, 2));
    assert!(ran.out.starts_with("-\nrnbq") && ran.err.contains("limit of 1000"));
}
