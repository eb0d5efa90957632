use gomoku_rules::{Coord, Game, MoveError, Outcome, Player, Position, Rule};
use proptest::prelude::*;

/// Plays the first player's `stones`, with harmless answers along row 10.
fn game_with(stones: &[(usize, usize)]) -> Game {
    let mut game = Game::default();
    for (turn, &(row, col)) in stones.iter().enumerate() {
        if turn > 0 {
            game.play(Coord::new(9 + turn % 2, turn + 3)).unwrap();
        }
        game.play(Coord::new(row, col)).unwrap();
    }
    game
}

#[test]
fn a_gap_filled_to_six_wins_with_all_six_stones() {
    let game = game_with(&[(0, 0), (0, 1), (0, 2), (0, 4), (0, 5), (0, 3)]);
    assert_eq!(
        game.outcome().and_then(Outcome::winner),
        Some(Player::First)
    );
    assert_eq!(
        game.winning_stones(),
        (0..6).map(|col| Coord::new(0, col)).collect::<Vec<_>>()
    );
}

#[test]
fn a_row_does_not_run_round_the_edge() {
    assert_eq!(
        game_with(&[(0, 12), (0, 13), (0, 14), (1, 0), (1, 1)]).outcome(),
        None
    );
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game_with(&[(7, 7)]);
    let before = game.clone();
    assert!(matches!(
        game.play(Coord::new(7, 7)),
        Err(MoveError::Occupied { .. })
    ));
    assert!(matches!(
        game.play(Coord::new(7, 15)),
        Err(MoveError::OffBoard { .. })
    ));
    assert_eq!(game, before);

    let mut won = game_with(&[(0, 14), (1, 13), (2, 12), (3, 11), (4, 10)]);
    assert_eq!(won.play(Coord::new(7, 7)), Err(MoveError::GameOver));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::new(Position::new(Rule::Freestyle, 5).unwrap());
    let points = game.position().size().coords();
    let (first, second): (Vec<_>, Vec<_>) =
        points.partition(|at| (at.col() / 2 + at.row()) % 2 == 0);
    for turn in 0..25 {
        game.play([&first, &second][turn % 2][turn / 2]).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Full));
}

/// The oracle: every stone that lies in some window of five of one player's stones.
fn stones_in_fives(position: &Position) -> Vec<Coord> {
    let mut stones = std::collections::BTreeSet::new();
    for (start, owner) in position.stones() {
        for (rows, cols) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let window: Vec<_> = (0..5)
                .filter_map(|step| start.offset(rows * step, cols * step))
                .filter(|&point| position.stone(point) == Some(owner))
                .collect();
            if window.len() == 5 {
                stones.extend(window);
            }
        }
    }
    stones.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn random_games_end_when_a_scan_of_the_whole_board_says_so(
        (side, order) in (5..12usize).prop_flat_map(|side| {
            (Just(side), Just((0..side * side).collect::<Vec<_>>()).prop_shuffle())
        }),
    ) {
        let mut game = Game::new(Position::new(Rule::Freestyle, side).unwrap());
        for index in order {
            let mover = game.position().to_move();
            let outcome = game.play(Coord::new(index / side, index % side)).unwrap();
            let expected = stones_in_fives(game.position());
            prop_assert_eq!(game.winning_stones(), &expected);
            prop_assert_eq!(outcome.and_then(Outcome::winner), (!expected.is_empty()).then_some(mover));
            if outcome.is_some() {
                break;
            }
        }
        prop_assert!(game.outcome().is_some());
    }
}
