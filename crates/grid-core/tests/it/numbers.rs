use grid_core::{NumberLines, ReadError};
use proptest::prelude::*;

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Vec<u64>>, ReadError> {
    NumberLines::new(text.as_ref())
        .map(|line| {
            line?
                .numbers()
                .map(|n| n.within(0..=99, "a number"))
                .collect()
        })
        .collect()
}

#[test]
fn separators_and_comments_make_no_difference() {
    for text in [
        &b"1 2\n3 4"[..],
        b"\xef\xbb\xbf1\t2\r\n\r\n3\t4\r\n\x1a",
        b"1,2,\n,,\n3;4\n",
        b"\"1\",\"2\"\n\"3\",\"4\"\n",
        b"[[1, 2],\n [3, 4]]\n",
        b"# first\n1 2 // Player 1\n3 4# 5 6\n",
        b"1\xc2\xa02\n3\xa04\n",
        b"```csv\n1 2\n3 4\n```\n",
        b"1.0 2.00\n+3 04\n",
    ] {
        assert_eq!(
            read(text).unwrap(),
            [[1, 2], [3, 4]],
            "{}",
            text.escape_ascii()
        );
    }
}

#[test]
fn titles_are_skipped() {
    for title in [
        "Moves",
        "Game 3",
        "Life 20 20",
        "Game of Life, 20 x 20",
        "20x20 board",
        "2026 spring term",
        "Exported 2026-12-25 10:00",
        "r1,c1,r2,c2",
        "x y",
        "My game\n=======\n",
        "sep=;",
    ] {
        assert_eq!(
            read(format!("{title}\n1 2\n")).unwrap(),
            [[1, 2]],
            "{title}"
        );
    }
}

#[test]
fn the_title_nearest_the_numbers_is_kept() {
    let mut lines = NumberLines::new("Game 3\nrow,col\n1,2\n".as_bytes());
    lines.next();
    assert_eq!(lines.title().unwrap().line().text(), "row,col");
}

#[test]
fn a_first_line_with_a_typo_is_an_error() {
    for (first_line, column) in [
        ("6 4 4 x", 7),
        ("O 1 2 2", 1),
        ("l 4", 1),
        ("7 seven", 3),
        ("six 4 4 4", 1),
        ("6 4 to 4 4", 5),
        ("6 4-4 4", 3),
        ("-1 0", 1),
        ("644e", 1),
        ("#N/A,0,6,0", 1),
        ("0,#DIV/0!", 3),
        ("1.5 2", 1),
        ("1.000", 1),
        ("99999999999999999999", 1),
    ] {
        let error = read(format!("{first_line}\n1 2\n")).unwrap_err();
        let place = error.location().unwrap();
        assert_eq!((place.line(), place.column()), (1, column), "{first_line}");
    }
}

#[test]
fn words_below_the_numbers_or_without_any_are_errors() {
    let error = read("1 2\nThe end\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 1: expected a number, found `The`"
    );
    let error = read("\nDear reader,\nhello.\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 1: expected lines of numbers, found `Dear`"
    );
}

#[test]
fn a_text_of_comments_alone_is_empty() {
    assert!(read("// nothing yet\n\n").unwrap().is_empty());
}

proptest! {
    #[test]
    fn any_bytes_give_numbers_or_a_located_error(text: Vec<u8>) {
        if let Err(error) = read(text) {
            prop_assert!(error.location().is_some());
        }
    }
}
