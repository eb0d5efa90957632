//! Tests of `gomoku-rules` through its public API.

mod game;
mod renju;
mod wins;

use gomoku_rules::{Coord, Player, Position, Rule};

fn testdata(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/gomoku");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

/// A 15x15 position with `rows` drawn from the top left, and the point marked `*`. The first
/// player, who is to move, is `X`.
fn drawn(rule: Rule, rows: &[&str]) -> (Position, Coord) {
    let mut position = Position::new(rule, 15).unwrap();
    let mut marked = None;
    for (row, text) in rows.iter().enumerate() {
        for (col, mark) in text.chars().enumerate() {
            let point = Coord::new(row, col);
            match mark {
                'X' => position.set_stone(point, Some(Player::First)).unwrap(),
                'O' => position.set_stone(point, Some(Player::Second)).unwrap(),
                '*' => marked = Some(point),
                _ => {}
            }
        }
    }
    (position, marked.unwrap())
}
