use clap::Parser;
use grid_cli::Input;
use grid_cli::screen::{Screen, snapshot};
use ratatui::crossterm::event::KeyCode::{self, Char, Down, End, Left, Right};

use super::Viewer;
use crate::args::{Args, Command};
use crate::input::Opened;

const GAMES: &str = "[White \"A\"]\n[Black \"B\u{1b}\"]\n\n1. e4 d5 2. exd5 {takes} c6 3. Bb5 a6 1-0\n\n\
    1. d4 d5 2. Bb5 *\n\n1. f3 e5 2. g4 Qh4# 0-1";

fn open(kind: fn(Input) -> Opened, text: &'static str, options: &[&str]) -> Option<Viewer> {
    let args = Args::parse_from(["chess", "view"].iter().chain(options));
    let Some(Command::View(view)) = args.command else {
        panic!("the command is `view`");
    };
    Viewer::new(
        kind(Input::from_bytes("test", text.as_bytes()).unwrap()),
        &view.play,
    )
    .ok()
}

fn after(viewer: &mut Viewer, keys: &[KeyCode]) -> String {
    for &key in keys {
        viewer.press(key.into());
    }
    snapshot(viewer, 60, 16)
}

#[test]
fn without_colour_the_board_still_shows_everything() {
    let mut viewer = open(Opened::Pgn, GAMES, &[]).unwrap();
    viewer.look = viewer.look.without_colour();
    let screen = after(&mut viewer, &[Left, Right, Right, Right]);
    let expected = "\
Game 1  A – B\u{fffd}
8  r  n  b  q  k  b  n  r     1. e4      d5
7  p  p  p     p  p  p  p     2. exd5    c6
6     ·     ·     ·     ·     3. Bb5     a6
5  ·     · [P] ·     ·
4     ·     · [ ] ·     ·
3  ·     ·     ·     ·
2  P  P  P  P     P  P  P
1  R  N  B  Q  K  B  N  R   White lost:
   a  b  c  d  e  f  g  h   Black lost: p
Ply 3 of 6  2. exd5
takes
";
    assert!(screen.starts_with(expected), "{screen}");
    assert!(after(&mut viewer, &[Char('f')]).contains("\n1  R  N  B  K  Q  B  N  R"));
}

#[test]
fn the_games_of_a_file_are_turned_through() {
    let mut viewer = open(Opened::Pgn, GAMES, &[]).unwrap();
    assert!(after(&mut viewer, &[Char('p'), Down]).contains("Ply 6 of 6  3... a6  1-0"));
    assert!(
        after(&mut viewer, &[Char('n')]).contains("Error: line 6, column 13: 2. Bb5 is illegal")
    );
    let last = after(&mut viewer, &[Char('N'), End, Char('n')]);
    assert!(
        last.starts_with("Game 3 of 3") && last.contains("0-1 checkmate") && last.contains("+♔+")
    );
    assert!(after(&mut viewer, &[Char('P')]).starts_with("Game 1 of 3"));

    let mut picked = open(Opened::Pgn, GAMES, &["--game", "3", "--ply", "99"]).unwrap();
    assert!(after(&mut picked, &[]).contains("Ply 4 of 4"));
    assert!(open(Opened::Pgn, GAMES, &["--game", "4"]).is_none());
}

#[test]
fn the_assignments_mistakes_are_shown() {
    let sample = include_str!("../../sample/chess1.txt");
    let mut viewer = open(Opened::Numbers, sample, &[]).unwrap();
    assert!(after(&mut viewer, &[Right]).contains("line 1: 7 0 6 0  Friendly fire: WR onto WP"));
    let end = after(&mut viewer, &[End]);
    assert!(
        end.contains("19. d4-d5 ?") && end.contains("White lost: ♙ ♗ ♕"),
        "{end}"
    );
    let mut legal = open(Opened::Numbers, sample, &["--legal"]).unwrap();
    assert!(after(&mut legal, &[]).contains("a1-a2 is illegal"));
}

#[test]
fn any_window_shows_the_board_or_says_that_it_cannot() {
    let mut viewer = open(Opened::Pgn, GAMES, &["--ply", "3"]).unwrap();
    for (width, height) in [0, 25, 26, 30, 65, 66, 82]
        .map(|w| [0, 12, 13, 14, 22, 24, 31].map(|h| (w, h)))
        .concat()
    {
        let screen = snapshot(&mut viewer, width, height);
        assert_eq!(
            screen.contains("[♙]"),
            width >= 26 && height >= 13,
            "{width}x{height}\n{screen}"
        );
    }
}
