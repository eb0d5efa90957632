//! The whole public API, as an outside user sees it. Later changes may only add to this file.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gomoku_ai::{
    Coord, Engine, Game, Level, Options, Player, Position, ReadError, Rule, Solution, Verdict,
    run_brain,
};

fn four_in_a_row() -> Position {
    let mut position = Position::default();
    for col in 0..4 {
        let point = Coord::new(0, col);
        position.set_stone(point, Some(Player::First)).unwrap();
    }
    position
}

#[test]
fn types_can_cross_threads() {
    fn shareable<T: Clone + Debug + Send + Sync + 'static>() {}
    shareable::<(Engine, Options, Level, Solution, Verdict)>();
}

#[test]
fn levels() {
    let level: Level = "3".parse().unwrap();
    assert_eq!((level.number(), level.to_string()), (3, "3".to_owned()));
    assert_eq!(Level::from_number(1), Some(Level::MIN));
    assert_eq!(Level::default(), Level::MAX);
    assert!(Level::MIN < level && level < Level::MAX);
    assert_eq!(HashSet::from([level, level]).len(), 1);

    let error: ReadError = "0".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "expected a level from 1 to 5, found `0`");
}

#[test]
fn choosing_on_another_thread() {
    let stop = Arc::new(AtomicBool::new(false));
    let options = Options::default()
        .level(Level::MAX)
        .time(Duration::from_secs(60))
        .nodes(1_000_000)
        .max_memory(1 << 20)
        .seed(7)
        .stop_flag(Arc::clone(&stop));
    let mut engine = Engine::default();
    let thinking = thread::spawn(move || engine.choose(&four_in_a_row(), &options));
    stop.store(true, Ordering::Relaxed);
    assert_eq!(thinking.join().unwrap(), Some(Coord::new(0, 4)));
}

#[test]
fn playing_needs_no_other_crate() -> Result<(), Box<dyn Error>> {
    let mut game = Game::from_position(Position::new(Rule::Renju, 9).unwrap());
    let point = Engine::default().choose(game.position(), &Options::default());
    game.play(point.unwrap())?;
    assert_eq!(game.moves(), [Coord::new(4, 4)]);
    Ok(())
}

#[test]
fn solving() {
    let options = Options::default().nodes(1000);
    let solution: Solution = Engine::default().solve(&four_in_a_row(), &options);
    assert_eq!(solution.verdict(), Verdict::Win);
    assert_eq!(solution.line(), [Coord::new(0, 4)]);
    assert_eq!(HashSet::from([solution.clone(), solution]).len(), 1);

    let words = [Verdict::Win, Verdict::Loss, Verdict::Unknown].map(|verdict| verdict.to_string());
    assert_eq!(words, ["win", "loss", "unknown"]);
}

#[test]
fn the_gomocup_protocol() -> std::io::Result<()> {
    let mut replies = Vec::new();
    run_brain(&b"START 15\nBEGIN\nEND\n"[..], &mut replies)?;
    assert_eq!(replies, b"OK\n7,7\n");
    Ok(())
}
