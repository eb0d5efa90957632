//! Lists forbidden points with figrid-board.
//!
//! A line of input is a position: Black's cells, `;`, White's cells, each `15 * row + col`. The
//! output is the nanoseconds that all took, and then each position's forbidden cells.

use std::time::Instant;

use figrid_board::{BitBoard, renju};

fn main() {
    let cells = |list: &str| {
        list.split_whitespace()
            .map(|cell| cell.parse().unwrap())
            .collect()
    };
    let positions: Vec<[Vec<usize>; 2]> = std::io::stdin()
        .lines()
        .map(|line| <[&str; 2]>::from(line.as_ref().unwrap().split_once(';').unwrap()).map(cells))
        .collect();

    let start = Instant::now();
    let answers: Vec<_> = positions.iter().map(forbidden_cells).collect();
    println!("{}", start.elapsed().as_nanos());
    for answer in answers {
        println!("{answer:?}");
    }
}

fn forbidden_cells(stones: &[Vec<usize>; 2]) -> Vec<usize> {
    let [black, white] = stones.each_ref().map(|cells| {
        let mut board = BitBoard::EMPTY;
        cells.iter().for_each(|&cell| board.set(cell));
        board
    });
    let empty = (0..225).filter(|&cell| !black.get(cell) && !white.get(cell));
    empty
        .filter(|&cell| renju::is_forbidden(&black, &white, cell))
        .collect()
}
