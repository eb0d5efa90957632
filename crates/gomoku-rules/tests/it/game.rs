use gomoku_rules::{Coord, Game, MoveErrorKind, Outcome, Player, Position, Rule};

/// Plays the first player's `stones`, with harmless answers along row 10.
fn game_with(stones: &[(usize, usize)]) -> Game {
    let mut game = Game::new();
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
    assert_eq!(
        game.play(Coord::new(7, 7)).unwrap_err().kind(),
        MoveErrorKind::Occupied
    );
    assert_eq!(
        game.play(Coord::new(7, 15)).unwrap_err().kind(),
        MoveErrorKind::OffBoard
    );
    assert_eq!(game, before);

    let mut won = game_with(&[(0, 14), (1, 13), (2, 12), (3, 11), (4, 10)]);
    assert_eq!(
        won.play(Coord::new(7, 7)).unwrap_err().kind(),
        MoveErrorKind::GameOver
    );
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::from_position(Position::new(Rule::Freestyle, 5).unwrap());
    let points = game.position().size().coords();
    let (first, second): (Vec<_>, Vec<_>) =
        points.partition(|at| (at.col() / 2 + at.row()) % 2 == 0);
    for turn in 0..25 {
        game.play([&first, &second][turn % 2][turn / 2]).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Full));
}

#[test]
fn resigning_and_forfeiting_end_the_game_once() {
    let mut game = game_with(&[(7, 7)]);
    let outcome = game.resign(Player::First).unwrap();
    assert_eq!(
        (outcome.winner(), outcome.reason()),
        (Some(Player::Second), "resign")
    );
    assert_eq!(
        game.forfeit(Player::Second).unwrap_err().kind(),
        MoveErrorKind::GameOver
    );
    assert_eq!(
        game.play(Coord::new(0, 0)).unwrap_err().kind(),
        MoveErrorKind::GameOver
    );
    assert_eq!(game.undo(), Some(Coord::new(7, 7)));
    assert_eq!(game.undo(), None);
    assert_eq!(game.forfeit(Player::Second).unwrap().reason(), "forfeit");
}

#[test]
fn a_position_that_is_won_already_is_a_finished_game() {
    let (position, _) = crate::drawn(Rule::Standard, &["XXXXXX*", "OOOOO"]);
    let game = Game::from_position(position);
    assert_eq!(
        game.outcome().and_then(Outcome::winner),
        Some(Player::Second)
    );
    assert_eq!(game.winning_stones().len(), 5);
}

#[test]
fn sizes_outside_the_limits_are_refused() {
    for side in [0, 4, 27, usize::MAX] {
        let error = Position::new(Rule::Freestyle, side).unwrap_err();
        assert!(
            error
                .to_string()
                .starts_with("expected a board size from 5 to 26")
        );
    }
}
