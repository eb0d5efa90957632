use std::io;

use life_engine::{Format, Pattern, Size, Soup, Universe};
use proptest::prelude::*;

use crate::naive::{NaiveRule, edges};
use crate::{GOSPER_GUN, cells, from_cells, pattern, written};

#[test]
fn each_format_is_written_as_golly_reads_it() {
    let glider =
        pattern("#CXRLE Pos=-1,5 Gen=8\n#N Glider\n#O A\n#C Small\nx = 3, y = 3\nbo$2bo$3o!");
    for (format, text) in [
        (Format::Text, ".*.\n..*\n***\n"),
        (
            Format::Rle,
            "#CXRLE Pos=-1,5 Gen=8\n#N Glider\n#O A\n#C Small\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        ),
        (
            Format::Cells,
            "!Name: Glider\n!Author: A\n!Small\n.O.\n..O\nOOO\n",
        ),
        (Format::Life106, "#Life 1.06\n0 5\n1 6\n-1 7\n0 7\n1 7\n"),
        (
            Format::Macrocell,
            "[M2] (life-engine)\n#R B3/S23\n#G 8\n#N Glider\n#O A\n#C Small\n\
             $$$$$$.......*$\n$$$$*$.*$**$\n4 0 1 0 0\n4 2 0 0 0\n5 0 0 3 4\n",
        ),
    ] {
        assert_eq!(written(&glider, format), text);
    }
}

#[test]
fn a_pattern_too_big_for_a_format_is_refused_before_a_byte_is_written() {
    let mut universe = Universe::new(&pattern(GOSPER_GUN)).unwrap();
    universe.advance(1 << 50).unwrap();
    let huge = universe.pattern();
    for format in [Format::Text, Format::Rle, Format::Cells, Format::Life106] {
        let mut bytes = Vec::new();
        let error = huge.write(format, &mut bytes).unwrap_err();
        assert_eq!(
            (error.kind(), bytes.len()),
            (io::ErrorKind::FileTooLarge, 0)
        );
    }
    assert_eq!(pattern(&written(&huge, Format::Macrocell)), huge);
}

#[test]
fn a_name_cannot_add_lines_to_a_file() {
    let mut named = pattern("o!");
    named.set_name("a\nx = 9, y = 9");
    named.set_author("b\n2o!");
    named.add_comment("b\r3o!\nc");
    for format in [Format::Rle, Format::Macrocell, Format::Cells] {
        assert_eq!(pattern(&written(&named, format)), named);
    }
}

fn at_origin(pattern: &Pattern) -> Vec<(i64, i64)> {
    let (left, top) = pattern
        .bounds()
        .map_or((0, 0), |bounds| (bounds.x(), bounds.y()));
    cells(pattern)
        .into_iter()
        .map(|(x, y)| (x - left, y - top))
        .collect()
}

proptest! {
    #[test]
    fn the_plane_survives_each_format(
        live in prop::collection::vec((0..150i64, 0..9i64), 0..700),
        (dx, dy) in prop_oneof![(-99..99i64, -99..99i64), (-1i64 << 61..1 << 61, -1i64 << 61..1 << 61)],
        (rule, generation, name, comment) in (NaiveRule::any("[0-8]{0,5}"), any::<u64>(), "\\PC{0,9}", "\\PC{0,9}"),
    ) {
        let mut plain = from_cells(live.into_iter().map(|(x, y)| (x + dx, y + dy)));
        plain.set_rule(rule.rule());
        let mut full = plain.clone();
        full.set_generation(generation);
        full.set_name(&name);
        full.add_comment(&comment);
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(&pattern(&written(&full, format)), &full);
        }
        prop_assert!(written(&plain, Format::Rle).lines().skip(2).all(|line| line.len() <= 70));
        prop_assert_eq!(&pattern(&written(&full, Format::Life106)), &plain);
        let drawn = pattern(&written(&full, Format::Cells));
        prop_assert_eq!((cells(&drawn), drawn.rule(), drawn.name()), (at_origin(&full), full.rule(), full.name()));
    }

    #[test]
    fn a_board_survives_rle_and_macrocell(
        (width, height, edges) in (1..70usize, 1..40usize, edges()),
        (density, seed) in (prop_oneof![0.0..0.01, 0.0..1.0], any::<u64>()),
    ) {
        let soup = Soup::new(Size::new(width, height)).edges(edges).density(density).seed(seed);
        let board = soup.board()?;
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(pattern(&written(&board.pattern(), format)), board.pattern());
        }
        prop_assert_eq!(written(&board.pattern(), Format::Text), board.to_string());
    }
}
