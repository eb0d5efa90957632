use std::collections::BTreeSet;

use gomoku_rules::{Coord, Game, Outcome, Player, Position, Rule};
use proptest::prelude::*;

use crate::drawn;

const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[test]
fn each_rule_judges_overlines_and_closed_fives_in_its_own_way() {
    // Freestyle, standard, Renju, Caro, and Caro with overlines.
    for (row, expected) in [
        (".XX*XX.", [true, true, true, true, true]),
        ("OXX*XX.", [true, true, true, true, true]),
        ("XX*XXO", [true, true, true, true, true]),
        ("O.XX*XXO", [true, true, true, true, true]),
        ("OXX*XXO", [true, true, true, false, false]),
        (".XX*XXX.", [true, false, false, false, true]),
        ("OXX*XXXO", [true, false, false, false, true]),
        (".XX*X.X", [false; 5]),
    ] {
        for (&rule, wins) in Rule::ALL.iter().zip(expected) {
            let (position, point) = drawn(rule, &[row]);
            let outcome = Game::from_position(position).play_or_lose(point).unwrap();
            let winner = outcome.and_then(Outcome::winner);
            assert_eq!(winner == Some(Player::First), wins, "{rule}: {row}");
        }
    }
}

#[test]
fn the_second_player_wins_renju_with_an_overline() {
    let (mut position, point) = drawn(Rule::Renju, &["OO*OOO"]);
    position.set_to_move(Player::Second);
    let mut game = Game::from_position(position);
    game.play(point).unwrap();
    assert_eq!(game.winning_stones().len(), 6);
}

#[test]
fn every_five_that_touches_an_edge_wins_whichever_stone_comes_last() {
    for (&rule, side) in Rule::ALL.iter().zip([5, 26, 15, 22, 20]) {
        let empty = Position::new(rule, side).unwrap();
        let size = empty.size();
        let on_edge = |at: &Coord| {
            [at.row(), at.col()]
                .iter()
                .any(|&n| n == 0 || n == side - 1)
        };
        for (start, (rows, cols)) in size
            .coords()
            .flat_map(|at| DIRECTIONS.map(|step| (at, step)))
        {
            let five = (0..5).filter_map(|step| start.offset(rows * step, cols * step));
            let mut five: Vec<_> = five.filter(|&point| size.contains(point)).collect();
            five.sort();
            if five.len() < 5 || !five.iter().any(on_edge) {
                continue;
            }
            for &last in &five {
                let mut position = empty.clone();
                for &point in five.iter().filter(|&&point| point != last) {
                    position.set_stone(point, Some(Player::First)).unwrap();
                }
                let mut game = Game::from_position(position);
                game.play(last).unwrap();
                assert_eq!(game.winning_stones(), five, "{rule}");
            }
        }
    }
}

/// The oracle: every stone of `owner` in a winning row, by a walk along every row on the board.
fn stones_in_winning_rows(position: &Position, owner: Player) -> Vec<Coord> {
    let mut stones = BTreeSet::new();
    for (start, _) in position.stones() {
        for (rows, cols) in DIRECTIONS {
            let point = |step: isize| start.offset(rows * step, cols * step);
            let stone = |step: isize| point(step).and_then(|point| position.stone_at(point));
            let length = (0..).take_while(|&step| stone(step) == Some(owner)).count() as isize;
            if length < 5 || stone(-1) == Some(owner) {
                continue;
            }
            let open = stone(-1).is_none() || stone(length).is_none();
            let wins = match position.rule() {
                Rule::Freestyle => true,
                Rule::Standard => length == 5,
                Rule::Renju => length == 5 || owner == Player::Second,
                Rule::CaroOverline => length > 5 || open,
                _ => length == 5 && open,
            };
            if wins {
                stones.extend((0..length).filter_map(point));
            }
        }
    }
    stones.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn random_games_end_when_a_scan_of_the_whole_board_says_so_and_can_be_undone(
        rule in prop::sample::select(Rule::ALL),
        (side, order) in (5..13usize).prop_flat_map(|side| {
            (Just(side), Just((0..side * side).collect::<Vec<_>>()).prop_shuffle())
        }),
    ) {
        let start = Position::new(rule, side).unwrap();
        let mut game = Game::from_position(start.clone());
        let mut history = Vec::new();
        for index in order {
            history.push(game.clone());
            let mover = game.position().to_move();
            let outcome = game.play_or_lose(Coord::new(index / side, index % side)).unwrap();
            let expected = stones_in_winning_rows(game.position(), mover);
            prop_assert_eq!(game.winning_stones(), &expected);
            prop_assert_eq!(outcome.map(Outcome::reason) == Some("five"), !expected.is_empty());
            if outcome.is_some() {
                break;
            }
        }
        prop_assert!(game.outcome().is_some());
        prop_assert_eq!(game.start(), start);
        while let Some(before) = history.pop() {
            game.undo();
            prop_assert_eq!(&game, &before);
        }
    }
}
