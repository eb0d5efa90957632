use life_engine::{Board, Coord, Error, Size};

fn board_with(side: usize, cells: impl IntoIterator<Item = (usize, usize)>) -> Board {
    let mut board = Board::new(Size::square(side)).unwrap();
    for (row, col) in cells {
        board.set_live(Coord::new(row, col)).unwrap();
    }
    board
}

#[test]
fn a_glider_that_hits_the_corner_becomes_a_block() {
    for side in [20, 70] {
        let mut board = board_with(side, [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
        board.advance(9999).unwrap();
        let bounds = board.bounds().unwrap();
        assert_eq!((bounds.x(), bounds.y()), (side as i64 - 2, side as i64 - 2));
        assert_eq!(
            (bounds.width(), bounds.height(), board.population()),
            (2, 2, 4)
        );
    }
}

#[test]
fn skipping_keeps_the_phase_of_a_long_odd_period() {
    // A row of ten becomes the pentadecathlon, of period 15.
    let start = board_with(20, (5..15).map(|col| (10, col)));
    for phase in 0..15 {
        let (mut stepped, mut skipped) = (start.clone(), start.clone());
        stepped.step_by(30 + phase).unwrap();
        skipped.advance(15_000_000_000_000 + phase).unwrap();
        assert_eq!(skipped.to_string(), stepped.to_string());
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut board = board_with(5, [(2, 1), (2, 2), (2, 3)]);
    board.advance(u64::MAX).unwrap();
    let before = board.clone();
    assert_eq!(board.step(), Err(Error::GenerationOverflow));
    assert!(matches!(
        board.set_live(Coord::new(0, 5)),
        Err(Error::OffBoard { .. })
    ));
    assert_eq!(board, before);
    assert!(matches!(
        Board::new(Size::new(0, 3)),
        Err(Error::BadSize { .. })
    ));
}
