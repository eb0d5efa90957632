use std::fs;

use chess_replay::Position;

use crate::testdata;

fn check_counts_up_to(most: u64) {
    let table = fs::read_to_string(testdata("perft.tsv")).unwrap();
    for (fen, counts) in table
        .lines()
        .skip(1)
        .map(|row| row.split_once('\t').unwrap())
    {
        let position: Position = fen.parse().unwrap();
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| count <= most) {
            assert_eq!(position.perft(depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn the_published_counts() {
    check_counts_up_to(1_000_000);
}

#[test]
#[ignore = "needs a release build"]
fn the_deepest_published_counts() {
    check_counts_up_to(u64::MAX);
}
