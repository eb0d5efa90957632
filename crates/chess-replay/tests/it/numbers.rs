use chess_replay::{NumberMoves, ReadError};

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
