use gomoku_rules::{Colour, Svg};

use crate::{read, written};

#[test]
fn moves_are_numbered_and_set_up_stones_are_not() {
    let record = read("(;AB[aa:ca];B[da];W[hh];B[ea])");
    let svg = written(|file| {
        Svg::new(record.game())
            .first_colour(Colour::Black)
            .write(file)
    });
    let stones: Vec<_> = svg.lines().filter(|line| line.contains("url(#")).collect();
    let ends: Vec<_> = stones
        .iter()
        .map(|stone| stone.strip_suffix("</text>")?.chars().last())
        .collect();
    assert_eq!(ends, [None, None, None, Some('1'), Some('3'), Some('2')]);
    // The five black stones are ringed.
    for (index, stone) in stones.iter().enumerate() {
        assert_eq!(stone.contains("#Black"), index < 5);
        assert_eq!(stone.contains(r#"stroke-width="4""#), index < 5);
    }
}

#[test]
fn forbidden_points_are_crossed() {
    for (rule, crosses) in [("Renju", 1), ("Standard", 0)] {
        let record = read(&format!("(;RU[{rule}]AB[fh][gh][hf][hg]PL[B])"));
        let svg = written(|file| Svg::new(record.game()).write(file));
        assert_eq!(svg.matches("M324 324l16 16").count(), crosses);
    }
}

#[test]
fn a_caption_stays_text() {
    let record = read("h8");
    let svg = written(|file| {
        Svg::new(record.game())
            .caption("<script>&\u{1}\u{ffff}")
            .write(file)
    });
    assert!(svg.contains(">&lt;script&gt;&amp;\u{fffd}\u{fffd}</text>"));
}
