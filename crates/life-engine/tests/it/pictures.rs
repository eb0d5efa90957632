use life_engine::{Pattern, Svg};

use crate::{GLIDER, from_cells, pattern};

fn svg(pattern: &Pattern, caption: &str) -> String {
    let mut bytes = Vec::new();
    Svg::new(pattern)
        .caption(caption)
        .write(&mut bytes)
        .unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn an_svg_draws_each_run_of_cells() {
    let picture = svg(&pattern(GLIDER), "");
    assert!(
        picture.contains("d=\"\nM3 2.5h1\nM4 3.5h1\nM2 4.5h3\""),
        "{picture}"
    );
    assert!(!picture.contains("<text"));
}

#[test]
fn a_caption_stays_text() {
    let picture = svg(&Pattern::default(), "<script>&\u{1b}\u{ffff}");
    assert!(
        picture.contains(">&lt;script&gt;&amp;\u{fffd}\u{fffd}</text>"),
        "{picture}"
    );
}

#[test]
fn a_huge_pattern_is_scaled_to_fit() {
    let far = (1 << 62) - 1;
    let picture = svg(&from_cells([(-far, -far), (far, far)]), "");
    assert!(picture.contains("M2 2.5h1\nM257 257.5h1"), "{picture}");
    assert!(picture.contains(&format!("Each dot is {0} x {0} cells", 1u64 << 55)));
}

#[cfg(feature = "gif")]
#[test]
fn a_gif_has_a_frame_for_each_step_and_the_last() {
    use life_engine::Gif;

    let (glider, mut bytes) = (pattern(GLIDER), Vec::new());
    Gif::new(&glider, 10)
        .every(4.try_into().unwrap())
        .write(&mut bytes)
        .unwrap();
    let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    // Live cells have colour 4, and are 31 pixels wide between the lines.
    let mut screen = vec![0; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut screens = Vec::new();
    for frame in decoder.into_iter().map(Result::unwrap) {
        let pixels = screen.iter_mut().zip(frame.buffer.iter());
        for (pixel, &index) in pixels.filter(|(_, index)| Some(**index) != frame.transparent) {
            *pixel = index;
        }
        assert_eq!(
            screen.iter().filter(|&&index| index == 4).count(),
            5 * 31 * 31
        );
        screens.push(screen.clone());
    }
    screens.dedup();
    assert_eq!(screens.len(), 4);

    let endless = Gif::new(&glider, 1 << 30).every(1.try_into().unwrap());
    assert!(endless.write(Vec::new()).is_err());
}
