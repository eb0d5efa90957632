//! The 1,400 Renju positions of the test data.

use gomoku_rules::{Coord, Player, Position, Rule};

/// A 15x15 position with Black to move, as lists of points.
#[derive(Clone, Debug)]
pub struct Case {
    /// Black's stones, and White's.
    pub stones: [Vec<Coord>; 2],
    /// The points closed to Black, row by row.
    pub forbidden: Vec<Coord>,
}

impl Case {
    /// Sets the position up.
    pub fn position(&self) -> Position {
        let mut position = Position::new(Rule::Renju, 15).unwrap();
        for (points, owner) in self.stones.iter().zip([Player::First, Player::Second]) {
            for &point in points {
                position.set_stone(point, Some(owner)).unwrap();
            }
        }
        position
    }
}

/// Every position.
pub fn cases() -> Vec<Case> {
    // Including the file would break `cargo package`, since it lies outside this package.
    let testdata = concat!(env!("CARGO_MANIFEST_DIR"), "/../testdata");
    let table = std::fs::read_to_string(format!("{testdata}/gomoku/renju-forbidden.tsv")).unwrap();
    let case = |line: &str| {
        let mut fields = line.split('\t');
        let [black, white, forbidden] = [(); 3].map(|()| points(fields.next().unwrap()));
        let stones = [black, white];
        Case { stones, forbidden }
    };
    table.lines().skip(1).map(case).collect()
}

fn points(list: &str) -> Vec<Coord> {
    let pairs = list
        .split_whitespace()
        .filter_map(|pair| pair.split_once(','));
    let point = |(row, col): (&str, &str)| Coord::new(row.parse().unwrap(), col.parse().unwrap());
    pairs.map(point).collect()
}
