use chess_replay::{BadGame, Game, NumberMoves, ReadError};

fn read(text: &str) -> Result<Vec<String>, ReadError> {
    NumberMoves::new(text.as_bytes())
        .map(|step| step.map(|step| format!("{}{}", step.from(), step.to())))
        .collect()
}

#[test]
fn even_layouts_give_the_same_moves() {
    for text in [
        "6 4 4 4\n1 4 3 4\n",
        "6 4 4 4 1 4 3 4",
        "6 4\n4 4\n1 4\n3 4",
        "6\n4\n4\n4\n1\n4\n3\n4",
    ] {
        assert_eq!(read(text).unwrap(), ["e2e4", "e7e5"], "{text}");
    }
}

#[test]
fn a_header_gives_the_order_of_the_numbers() {
    for text in [
        "Game 1\n6 3 4 2",
        "from_row,from_col,to_row,to_col\n6,3,4,2",
        "x1 y1 x2 y2\n6 3 4 2",
        "to_col,to_row,from_col,from_row\n2,4,3,6",
        "From Row;To Row;From Column;To Column\n6;4;3;2",
        "c1,r1,c2,r2\n3,6,2,4",
        "col row col row\n3 6 2 4",
        "toX,toY,fromX,fromY\n4,2,6,3",
    ] {
        assert_eq!(read(text).unwrap(), ["d2c4"], "{text}");
    }
}

#[test]
fn a_lost_number_is_reported_on_its_own_line() {
    for (text, line) in [
        ("6 4 4 4\n1 4\n", 2),
        ("6 4 4\n1 4 3 4\n7 6 5 5\n", 1),
        ("6 4 4\n1 4 3 4 7\n", 1),
        ("6 4 4 4\n1 4\n7 6 5 5\n0 1\n", 2),
        ("6 4 4\n1 4 3\n7 6 5\n0 1 2\n", 1),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.message().starts_with("incomplete move"), "{error}");
        assert_eq!(error.location().unwrap().line(), line, "{text}");
    }
}

fn legally(fen: &str, text: &str) -> Result<Game, BadGame> {
    let moves = NumberMoves::new(text.as_bytes()).map(Result::unwrap);
    Game::from_numbers(fen.parse().unwrap(), moves)
}

#[test]
fn under_the_rules_the_rooks_line_is_part_of_castling() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    for text in ["7 4 7 6\n0 4 0 2", "7 4 7 6\n7 7 7 5\n0 4 0 2\n0 0 0 3"] {
        let sans: Vec<_> = legally(fen, text).unwrap().sans().collect();
        assert_eq!(sans, ["O-O", "O-O-O"]);
    }
    let twice = legally(fen, "7 4 7 6\n7 7 7 5  7 7 7 5").unwrap_err();
    assert_eq!(
        twice.to_string(),
        "line 2, column 10: 1... h1-f1 is illegal: there is no piece on h1"
    );
}

#[test]
fn under_the_rules_a_pawn_becomes_a_queen() {
    let game = legally("8/P7/8/8/8/7k/8/K7 w - - 0 1", "1 0 0 0").unwrap();
    assert_eq!(game.sans().next().unwrap(), "a8=Q");
}
