//! `gomoku solve`

use assert_cmd::assert::Assert;

use crate::{gomoku, text};

fn solve(input: &str, arguments: &[&str]) -> Assert {
    let mut command = gomoku();
    command.args(["solve", "-"]).args(arguments);
    command.write_stdin(input).assert()
}

const OPEN_FOUR: &str = "(;GM[4]SZ[15]AB[fh][gh][hh][ih]PL[W])";

#[test]
fn each_game_gets_a_line_of_json() {
    let games = format!("(;GM[4]SZ[15]AB[ab][bb][cb][db]PL[B]){OPEN_FOUR}(;GM[4]SZ[15];B[aa])");
    let assert = solve(&games, &["--format", "json", "--time", "50"]).success();
    let lines: Vec<_> = text(&assert.get_output().stdout).lines().collect();
    assert_eq!(lines[0], r#"{"result":"win","move":[1,4],"line":[[1,4]]}"#);
    assert!(lines[1].starts_with(r#"{"result":"loss","move":[7,"#));
    assert_eq!(
        lines[2..],
        [r#"{"result":"unknown","move":null,"line":[]}"#]
    );
}

#[test]
fn text_names_the_player_and_the_line() {
    solve("a1 a3 b1 b3 c1 c3 d1 h8", &[])
        .success()
        .stdout("win for Player 1 (X), to move: X 14 4\n");
}

#[test]
fn a_game_and_a_move_can_be_chosen() {
    let games = format!("{OPEN_FOUR}(;GM[4]AB[aa][ba][ca];B[da];W[hh];B[ea]){OPEN_FOUR}");
    let assert = solve(&games, &["--game", "2", "--ply", "2"]).success();
    assert.stdout("win for Player 1 (X), to move: X 0 4\n");
}

#[test]
fn the_rule_decides_whether_six_win() {
    let gap = "(;GM[4]SZ[6]AB[aa][ba][ca][ea][fa]PL[B])";
    let result = |rule| {
        let assert = solve(gap, &["--rule", rule, "--time", "50"]).success();
        text(&assert.get_output().stdout).starts_with("win")
    };
    assert_eq!((result("freestyle"), result("standard")), (true, false));
}

#[test]
fn a_game_that_ended_in_a_foul_is_over() {
    let double_three = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let expected = "win for Player 2 (O), to move: the game is over\n";
    solve(double_three, &["--rule", "renju"])
        .success()
        .stdout(expected);
}

#[test]
fn an_illegal_move_is_reported_and_nothing_is_claimed() {
    let assert = solve("a1 a3 b1 b3 c1 c3 d1 h8 h8", &[]).code(1);
    assert!(text(&assert.get_output().stdout).starts_with("unknown"));
    assert!(text(&assert.get_output().stderr).contains("<stdin>:1:25"));
}
