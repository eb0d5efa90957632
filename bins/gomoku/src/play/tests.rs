//! The screen, on ratatui's test backend.

use gomoku_rules::{Coord, Records};
use grid_cli::screen::{Screen, render, snapshot};
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Color;

use super::*;
use crate::view::testing::{click, press, shown, wait_for};

fn table(rule: Rule, side: usize, moves: &str, computer: Option<Player>) -> Table {
    let mut records = Records::new(moves.as_bytes()).rule(rule).default_side(side);
    Table::new(records.next().unwrap().unwrap(), computer, None)
}

fn computer(level: u8) -> Computer {
    let unhurried = Options::default().time(Duration::from_secs(3600));
    Computer::new(Level::from_number(level).unwrap(), unhurried)
}

#[test]
fn the_last_move_the_forbidden_points_and_the_cursor_are_marked() {
    let (mut table, computer) = (
        table(Rule::Renju, 9, "c5 a1 d5 c1 e7 a9 e6 i9", None),
        computer(1),
    );
    let expected = "\
|     0 1 2 3 4 5 6 7 8      Gomoku
|   0 O · · · · · · ·(O)9    renju, 9x9
|   1 · · · · · · · · · 8
|   2 · · · · X · · · · 7    > Player 1 (X)
|   3 · · · · X · · · · 6      Player 2 (O)
|   4 · · X X[!]· · · · 5
|   5 · · · · · · · · · 4    Move 8: 0 8 (i9)
|   6 · · · · · · · · · 3    Cursor: 4 4 (e5)
|   7 · · · · · · · · · 2
|   8 O · O · · · · · · 1    Player 1 (X) to move.
|     a b c d e f g h i      ! is forbidden: double three
|
|
|
|q quit  arrows aim  enter/click place  u undo  s save
|? hint  r resign
";
    let mut screen = PlayScreen::new(&mut table, &computer);
    assert_eq!(snapshot(&mut screen, 58, 16), expected.replace('|', ""));
    press(&mut screen, " ");
    assert!(shown(&mut screen).contains("4 4 is forbidden under Renju"));
}

#[test]
fn keys_and_clicks_place_stones_until_a_row_wins() {
    let (mut table, computer) = (
        table(Rule::Freestyle, 5, "0 0\n1 0\n0 1\n1 1\n0 2\n1 2", None),
        computer(1),
    );
    let mut screen = PlayScreen::new(&mut table, &computer);
    press(&mut screen, "kkkkl");
    screen.press(KeyCode::Enter.into());
    for key in [KeyCode::Down, KeyCode::Right, KeyCode::Right, KeyCode::Left] {
        screen.press(key.into());
    }
    press(&mut screen, " ");
    snapshot(&mut screen, 30, 12);
    [(12, 0), (3, 1), (14, 1), (12, 6), (12, 1)]
        .into_iter()
        .for_each(|(x, y)| click(&mut screen, x, y));
    wait_for(&mut screen, "0*O*O*O*O*O*5");
    wait_for(&mut screen, "Player 1 (O) wins.");
    press(&mut screen, "u");
    wait_for(&mut screen, "Move 8: 1 3 (d4)");
    press(&mut screen, "rjy");
    wait_for(&mut screen, "to move");
    press(&mut screen, "ry");
    wait_for(&mut screen, "Player 1 (O) resigned.");
    press(&mut screen, "n");
    assert_eq!(
        table.game(),
        &Game::from_position(Position::new(Rule::Freestyle, 5).unwrap())
    );
}

#[test]
fn the_computer_answers_and_a_hint_moves_the_cursor() {
    let moves = "h8 a1 i8 a3 j8 a5 k8 g8";
    let (mut table, computer) = (
        table(Rule::Freestyle, 15, moves, Some(Player::Second)),
        computer(2),
    );
    let mut screen = PlayScreen::new(&mut table, &computer);
    press(&mut screen, "?");
    wait_for(&mut screen, "Cursor: 7 11 (l8)");
    press(&mut screen, "kk ");
    wait_for(&mut screen, "Move 10: 7 11 (l8)");
}

#[test]
fn keys_work_while_the_computer_thinks_and_undo_stops_it() {
    let (mut table, computer) = (
        table(Rule::Freestyle, 15, "h8 i9", Some(Player::Second)),
        computer(5),
    );
    let mut screen = PlayScreen::new(&mut table, &computer);
    press(&mut screen, "jj j ");
    wait_for(&mut screen, "The computer is thinking.");
    wait_for(&mut screen, "it is not your turn");
    press(&mut screen, "u");
    assert_eq!(screen.tick_interval(), None);
    assert_eq!(table.game().moves().len(), 2);
    let first_move = computer
        .choose(&Position::default())
        .answer(Duration::from_secs(60));
    assert_eq!(first_move, Some(Coord::new(7, 7)));
}

#[test]
fn a_small_window_scrolls_with_the_cursor_and_takes_clicks() {
    let (mut table, computer) = (table(Rule::Freestyle, 26, "", None), computer(1));
    let mut screen = PlayScreen::new(&mut table, &computer);
    press(&mut screen, &"jl".repeat(15));
    assert!(
        snapshot(&mut screen, 25, 10).contains(" 25 · · · · · · · ·[·]1\n    r s t u v w x y z\n")
    );
    click(&mut screen, 4, 1);
    assert_eq!(table.game().moves(), [Coord::new(21, 17)]);
}

#[test]
fn every_window_size_draws_and_sets_both_colours_or_neither() {
    for side in [5, 26] {
        let (mut table, computer) = (table(Rule::Renju, side, "a1 b2", None), computer(1));
        let mut screen = PlayScreen::new(&mut table, &computer);
        for width in [0, 24, 25, 26, 48, 49, 59, 90, 91, 200] {
            for height in [0, 9, 10, 11, 15, 16, 29, 60] {
                let cells = render(&mut screen, width, height).content;
                assert!(
                    cells
                        .iter()
                        .all(|cell| (cell.fg == Color::Reset) == (cell.bg == Color::Reset))
                );
            }
        }
    }
}
