use std::fs;

use crate::{run, testdata};

#[test]
fn without_its_two_mistakes_the_sample_is_legal_chess() {
    let ran = run("chess1.txt --legal --format fen", "");
    assert_eq!((ran.status, &*ran.out), (1, "-\n"));
    assert!(
        ran.err
            .contains("1. a1-a2 is illegal: the pawn on a2 is White's own\n --> chess1.txt:1:1")
    );

    let sample = fs::read_to_string(testdata("chess1.txt")).unwrap();
    let moves = sample.lines().collect::<Vec<_>>()[1..18].join("\n");
    let expected = fs::read_to_string(testdata("chess1.expected")).unwrap();
    let ran = run("- --legal", &*moves);
    assert_eq!(ran.status, 0);
    assert!(
        ran.out
            .starts_with(expected.split("Error statistics").next().unwrap())
    );
    assert!(
        run("- --legal --format pgn", moves)
            .out
            .contains("4. O-O Nxe4 5. d4")
    );
}

#[test]
fn unreadable_input_outranks_illegal_play() {
    let ran = run("- --legal", "7 0 6 0\n9 9 9 9\n");
    assert_eq!((ran.status, &*ran.out), (2, ""));
}

#[test]
fn the_lenient_replay_has_every_format_but_pgn() {
    let ran = run(
        "- --format fen --ply 1 --fen 4k3/8/8/8/8/8/8/R3K3",
        "7 0 0 4\n0 4 0 0",
    );
    assert_eq!(ran.out, "4R3/8/8/8/8/8/8/4K3 w - - 0 1\n");
    assert!(
        run("chess1.txt --format svg", "")
            .out
            .contains(">e8-d8</text>")
    );
    assert!(
        run("chess1.txt chess1.txt", "")
            .out
            .ends_with("Friendly fire: 2\nNo one's there: 2\n")
    );

    let ran = run("chess1.txt --format pgn", "");
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert!(ran.err.contains("add --legal"));
}
