use std::fs;
use std::process::{Command, Stdio};

use proptest::prelude::*;

use crate::{life, testdata, text};

const BLINKER: &str = "0 1 0\n0 1 0\n0 1 0\n";

fn sample() -> String {
    fs::read_to_string(testdata("life1.txt")).unwrap()
}

fn expected() -> String {
    fs::read_to_string(testdata("life1.expected")).unwrap()
}

#[test]
fn the_sample_matches_from_every_source() {
    life()
        .arg(testdata("life1.txt"))
        .assert()
        .success()
        .stdout(expected())
        .stderr("");
    life()
        .arg("-")
        .write_stdin(sample())
        .assert()
        .success()
        .stdout(expected());
    life()
        .current_dir(testdata(""))
        .assert()
        .success()
        .stdout(expected())
        .stderr("");

    let empty = tempfile::tempdir().unwrap();
    let run = life()
        .current_dir(&empty)
        .assert()
        .success()
        .stdout(expected());
    assert!(text(&run.get_output().stderr).contains("built-in sample"));
}

#[test]
fn the_packaged_sample_is_the_one_in_testdata() {
    assert_eq!(include_str!("../../sample/life1.txt"), sample());
}

#[test]
fn an_untidy_file_gives_the_clean_result() {
    let untidy = sample()
        .replace(' ', ",\t\u{a0}")
        .replace('\n', " # row\r\n\r\n");
    let untidy = format!("\u{feff}Life 20 x 20\r\n{}", untidy.trim_end());
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [untidy.into_bytes(), utf16] {
        life()
            .arg("-")
            .write_stdin(bytes)
            .assert()
            .success()
            .stdout(expected());
    }
}

#[test]
fn bad_input_is_shown_in_its_place() {
    for (input, place, line, expectation) in [
        (
            sample().replacen("1 1 1", "1 2 1", 1),
            "<stdin>:10:21",
            "0 1 2 1 0",
            "expected 0 or 1",
        ),
        (
            sample().replacen("1 1 1", "1 1", 1),
            "<stdin>:10:38",
            "0 1 1 0",
            "expected 20 numbers",
        ),
        (
            sample().replacen('0', "O", 1),
            "<stdin>:1:1",
            "O 0 0",
            "expected 0 or 1",
        ),
        (
            sample().replace("15\n", ""),
            "<stdin>:20:40",
            "0 0 0",
            "expected n",
        ),
    ] {
        let run = life()
            .arg("-")
            .write_stdin(input)
            .assert()
            .code(2)
            .stdout("");
        let message = text(&run.get_output().stderr);
        for part in [place, line, expectation] {
            assert!(message.contains(part), "{part} is not in {message}");
        }
    }
    life().arg("absent.txt").assert().code(2).stdout("");
}

#[test]
fn every_shows_the_generations_on_the_way_and_the_last() {
    let (upright, flat) = (".*.\n.*.\n.*.\n", "...\n***\n...\n");
    let expected =
        format!("Generation 0:\n{upright}\nGeneration 3:\n{flat}\nGeneration 4:\n{upright}");
    life()
        .args(["-", "-g", "4", "--every", "3"])
        .write_stdin(BLINKER)
        .assert()
        .success()
        .stdout(expected);
}

#[test]
fn json_goes_to_a_file_by_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.json");
    life()
        .args(["-", "-g", "3^30", "-o"])
        .arg(&path)
        .write_stdin(BLINKER)
        .assert()
        .success()
        .stdout("");
    assert_eq!(
        fs::read_to_string(path).unwrap().trim_end(),
        r#"{"generation":205891132094649,"population":3,"rule":"B3/S23","bounds":{"x":0,"y":1,"width":3,"height":1}}"#
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_life"))
        .arg(testdata("life1.txt"))
        .args(["-g", "1e6", "--every", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), text(&run.stderr)), (Some(0), ""));
}

/// The assignment, done as plainly as possible.
fn reference(start: [[bool; 20]; 20], n: u64) -> String {
    let mut board = start;
    for _ in 0..n {
        let old = board;
        for (row, col) in (0..400usize).map(|index| (index / 20, index % 20)) {
            let rows = &old[row.saturating_sub(1)..(row + 2).min(20)];
            let block = rows
                .iter()
                .flat_map(|cells| &cells[col.saturating_sub(1)..(col + 2).min(20)]);
            let neighbours = block.filter(|&&live| live).count() - usize::from(old[row][col]);
            board[row][col] = neighbours == 3 || (neighbours == 2 && old[row][col]);
        }
    }
    let draw = |board: [[bool; 20]; 20]| {
        board
            .map(|row| row.map(|live| if live { "*" } else { "." }).concat() + "\n")
            .concat()
    };
    format!(
        "Generation 0:\n{}\nGeneration {n}:\n{}",
        draw(start),
        draw(board)
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn random_boards_match_the_reference(board: [[bool; 20]; 20], n in prop_oneof![0..3u64, 0..400u64]) {
        let rows = board.map(|row| row.map(|live| if live { "1" } else { "0" }).join(" ") + "\n");
        life().arg("-").write_stdin(format!("{}{n}\n", rows.concat())).assert().success().stdout(reference(board, n));
    }
}
