use gomoku_rules::{Colour, Coord, Line, PointReader, Records, Rule, Size, h8_name};

use crate::{moves, read, refusal};

#[test]
fn h8_counts_rows_from_the_bottom_and_is_typed_in_many_ways() {
    for text in [
        "h8 i9 a1 o15",
        "h8i9a1o15",
        "H8,I9,\r\nA1;\tO15\r\n",
        "\u{feff}Game 3, from the club\n\n1. h8 i9 2.a1 o15 # a draw?",
        "h8-i9 - a1-o15.",
        "h8\n6 8\na1\n0 14",
    ] {
        let record = read(text);
        assert_eq!(moves(&record), [(7, 7), (6, 8), (14, 0), (0, 14)], "{text}");
        assert_eq!(record.first_colour(), Colour::Black);
    }
}

#[test]
fn a_row_col_list_is_the_assignments_game() {
    for text in [
        "2 10\n4 6\n",
        "row,col\r\n2,10\r\n\r\n4,6",
        "2\u{a0}10 // Player 1\n4 6 // (;",
        "2,10 4,6",
        "Game 3\nRound 2 game 1\nMay 12 2024\n2 10\n4 6",
        "(2, 10), (4, 6)",
        "1. 2 10\n2. 4.0 6.0",
    ] {
        let record = read(text);
        assert_eq!(moves(&record), [(2, 10), (4, 6)], "{text}");
        assert_eq!(record.first_colour(), Colour::White);
    }
    assert_eq!(moves(&read("\n# nothing yet\n")), []);
}

#[test]
fn a_header_gives_the_order_of_the_two_numbers_to_files_and_to_live_play() {
    let column_first = [
        "col,row",
        "X;Y",
        "\"Column\"\t\"Row\"",
        "pos_x,pos_y",
        "x (col), y (row)",
        "# x y",
        "// moves as (col, row)",
    ];
    let row_first = ["row,col", "y,x", "x (row), y (col)", "# X beat Y"];
    for (headers, (row, col)) in [(&column_first[..], (10, 2)), (&row_first, (2, 10))] {
        for header in headers {
            let record = read(&format!("Game 3\n{header}\n\n2,10\n# y x\nh8\n"));
            assert_eq!(moves(&record), [(row, col), (7, 7)], "{header}");

            let mut reader = PointReader::new(Size::square(15));
            let points = [header, "2 10", "# y x", "# x y", "2 10"]
                .map(|text| reader.read(&Line::new(1, text)).unwrap());
            let point = Some(Coord::new(row, col));
            assert_eq!(points, [None, point, None, None, point], "{header}");
        }
    }
    assert!(refusal("X against Y\n2 10").contains("leaves the order in doubt"));
    assert!(refusal("x,y\n2").contains("expected a row after the column"));
    assert_eq!(moves(&read("X against Y\n(;B[ab])")), [(1, 0)]);
}

#[test]
fn the_rule_and_size_come_from_the_caller() {
    let mut records = Records::new(&b"19 19\nt20"[..])
        .rule(Rule::Renju)
        .default_side(20);
    let record = records.next().unwrap().unwrap();
    assert_eq!(moves(&record), [(19, 19), (0, 19)]);
    assert_eq!(record.first_colour(), Colour::Black);
    assert!(records.next().is_none());
}

#[test]
fn a_typing_error_is_never_taken_for_a_title_or_a_move() {
    for (text, message) in [
        ("hh8\ni9", "line 1, column 1: expected a move such as"),
        ("h8 i j10", "line 1, column 4: expected a move such as"),
        ("h8i9jj10", "line 1, column 5: expected a move such as"),
        ("row,col\nNaN,7\n8,8", "line 2, column 1"),
        ("seven;7\n8;8", "line 1, column 1"),
        ("n/a 7\n8 8", "line 1, column 1"),
        ("inf 7\n8 8", "line 1, column 1"),
        ("#REF!,7\n8,8", "line 1, column 1"),
        ("Black 7 7\n8 8", "line 1, column 1"),
        ("x 7\n8 8", "line 1, column 1"),
        (
            "7 7\n8",
            "line 2, column 2: expected a column after the row",
        ),
        ("7 7\n-", "line 2, column 1"),
        ("7,7,150\n8,8,20", "expected one move to a line"),
        ("1,2,7,7", "expected one move to a line"),
        ("6 4 4 4", "expected one move to a line"),
        (
            "Dear reader,\nhello",
            "line 1, column 1: expected SGF, .psq, or moves",
        ),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn an_illegal_move_stops_the_game_and_is_placed() {
    for (text, legal, message) in [
        (
            "h8i9h8j10",
            2,
            "line 1, column 5: move 3 is illegal: 7 7 is occupied",
        ),
        ("h8 h16", 1, "expected a point from a1 to o15, found `h16`"),
        ("h8 h0", 1, "found `h0`"),
        ("p8", 0, "found `p8`"),
        (
            "7 7\n7 15",
            1,
            "line 2, column 1: move 2 is illegal: expected a column from 0 to 14",
        ),
        (
            "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5",
            9,
            "move 10 is illegal: the game is over",
        ),
    ] {
        let record = read(text);
        assert_eq!(record.game().moves().len(), legal, "{text}");
        let illegal = record.illegal_move().unwrap().to_string();
        assert!(illegal.contains(message), "{illegal}");
    }
}

#[test]
fn every_point_is_read_back_from_both_its_names() {
    for size in [5, 15, 26].map(Size::square) {
        let mut reader = PointReader::new(size);
        for point in size.coords() {
            for name in [point.to_string(), h8_name(point, size).unwrap()] {
                assert_eq!(reader.read(&Line::new(1, name)).unwrap(), Some(point));
            }
        }
        assert_eq!(h8_name(Coord::new(size.height(), 0), size), None);
        assert!(reader.read(&Line::new(1, "a1 a2")).is_err());
    }
}
