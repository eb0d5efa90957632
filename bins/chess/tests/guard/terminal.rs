//! The program on a pseudo-terminal.

use grid_test::{Call, check_screen, read_testdata};

use crate::CHESS;

const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

fn view() -> Call {
    CHESS
        .call("view classics.pgn")
        .fixture("chess/classics.pgn")
}

#[test]
fn view_gives_the_terminal_back() {
    check_screen(view, "Paul Morphy");
}

#[test]
fn view_draws_the_board_and_takes_keys() {
    let mut terminal = view().terminal();
    terminal.wait_for("♜").wait_for("Ply 0 of 33");
    terminal.press(RIGHT).wait_for("Ply 1 of 33  1. e4");
    terminal.press(END).wait_for("Ply 33 of 33");
    terminal.press("n").wait_for("Adolf Anderssen");
    assert!(terminal.press("q").wait().success());
    assert_eq!(terminal.screen(), "");
}

#[test]
fn q_and_escape_do_not_quit_a_search() {
    let mut terminal = view().terminal();
    terminal.wait_for("Ply 0 of 33");
    terminal.press("/q").wait_for("Search: q");
    // A key that is read together with Escape would count as Alt and that key.
    terminal.press("\x1b").wait_until_gone("Search: q");
    terminal.wait_for("Ply 0 of 33");
    terminal.press("/tarta\r").wait_for("Game 3 of 3");
    terminal.press("/").wait_for("Search:");
    assert!(terminal.press("\x03").wait().success());
}

#[test]
fn view_takes_keys_while_the_games_come_from_a_pipe() {
    let script = r#"echo '1. e4 e5 *' | "$CHESS" view -"#;
    let shell = grid_test::Program::new("sh").call("-c").arg(script);
    let mut terminal = shell.env("CHESS", CHESS.path()).terminal();
    terminal.wait_for("Ply 0 of 2");
    terminal.press(RIGHT).wait_for("Ply 1 of 2");
    assert!(terminal.press("q").wait().success());
}

#[test]
fn progress_shows_while_input_lasts_and_is_then_wiped() {
    let games = read_testdata("chess/classics.pgn").repeat(200);
    let report = CHESS.run("-", &games).output();
    let mut terminal = CHESS.call("-").stdin(&games).terminal();
    terminal.wait_for("<stdin>");
    assert!(terminal.wait().success());
    let screen = terminal.screen();
    let lines: Vec<_> = screen.trim_end().lines().map(str::trim_end).collect();
    assert_eq!(lines, report.lines().collect::<Vec<_>>());
}

#[test]
fn an_escape_sequence_in_a_game_does_not_reach_the_terminal() {
    let games = "[White \"\x1b]0;HI\x07\"]\n\n1. e4 {\x1b]0;HI\x07} *\n\n1. e5 {\x1b]0;HI\x07} *\n";
    for format in ["text", "json", "jsonl", "csv", "fen", "pgn"] {
        let call = CHESS.call(&format!("a.pgn --trace --format {format}"));
        let mut terminal = call.file("a.pgn", games).terminal();
        assert_eq!(terminal.wait().code(), Some(1));
        let sent = String::from_utf8_lossy(terminal.bytes());
        assert!(sent.contains("0;HI"), "{sent:?}");
        assert!(
            !sent.contains("\x1b]") && !sent.contains('\x07'),
            "{sent:?}"
        );
    }
}
