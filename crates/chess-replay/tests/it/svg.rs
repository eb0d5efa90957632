use chess_replay::{Colour, Svg};

use crate::game_of;

fn text(picture: Svg<'_>) -> String {
    let mut bytes = Vec::new();
    picture.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_pieces_stand_on_their_squares_from_either_side() {
    let game = game_of("", "e4 d5 exd5");
    let picture = text(Svg::new(&game));
    assert_eq!(picture.matches("<use ").count(), 31);
    assert!(picture.contains(r##"href="#WP" x="220" y="220""##));
    assert!(picture.is_ascii(), "no piece may rest on a font");
    let turned = text(Svg::new(&game).seen_by(Colour::Black));
    assert!(turned.contains(r##"href="#WP" x="284" y="284""##));
}

#[test]
fn the_last_move_and_a_check_are_marked() {
    let marks = |moves| {
        let picture = text(Svg::new(&game_of("", moves)));
        (picture.contains("rotate("), picture.contains("url(#check)"))
    };
    assert_eq!(marks(""), (false, false));
    assert_eq!(marks("e4"), (true, false));
    assert_eq!(marks("e4 d5 Bb5+"), (true, true));
}

#[test]
fn a_caption_stays_text() {
    let picture = text(Svg::new(&game_of("", "")).caption("</text><b>&\u{1}"));
    assert!(picture.contains(">&lt;/text&gt;&lt;b&gt;&amp;\u{fffd}</text>"));
}
