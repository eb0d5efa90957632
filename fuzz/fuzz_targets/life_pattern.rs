//! A Life pattern in any format reads back the same from each format that we write.
#![no_main]

use libfuzzer_sys::fuzz_target;
use life_engine::{Format, Options, Pattern};

/// A few bytes can describe more cells than a run has time to list.
const MOST_CELLS: u128 = 10_000;
const LONGEST_DRAWN_SIDE: u64 = 200;

fuzz_target!(|bytes: &[u8]| {
    let Ok(pattern) = Pattern::read_with(bytes, Options::default().max_memory(1 << 24)) else {
        return;
    };
    assert_kept(&pattern, Format::Macrocell);
    if pattern.population() > MOST_CELLS {
        return;
    }
    assert_kept(&pattern, Format::Rle);
    assert_eq!(shape(&rewrite(&pattern, Format::Life106)), shape(&pattern));

    let extent = pattern.extent();
    if extent.is_some_and(|extent| extent.width().max(extent.height()) <= LONGEST_DRAWN_SIDE) {
        for format in [Format::Cells, Format::Text] {
            assert_eq!(shape(&rewrite(&pattern, format)), shape(&pattern));
        }
    }
});

/// Asserts that `format` keeps the whole pattern.
fn assert_kept(pattern: &Pattern, format: Format) {
    let again = rewrite(pattern, format);
    let mut texts = pattern
        .comments()
        .chain(pattern.name())
        .chain(pattern.author());
    // The writers replace control characters, and those that change the direction of text.
    if texts.any(|text| grid_core::printable(text) != text) {
        assert_eq!(again.bounds(), pattern.bounds(), "{format:?}");
        assert_eq!(again.population(), pattern.population(), "{format:?}");
    } else {
        assert_eq!(&again, pattern, "{format:?}");
    }
}

fn rewrite(pattern: &Pattern, format: Format) -> Pattern {
    let mut bytes = Vec::new();
    pattern.write(format, &mut bytes).unwrap();
    Pattern::read(&bytes[..])
        .unwrap_or_else(|error| panic!("{format:?}: {error}\n{}", String::from_utf8_lossy(&bytes)))
}

/// The live cells, counted from the corner of their bounding box.
fn shape(pattern: &Pattern) -> Vec<(i64, i64)> {
    let Some(bounds) = pattern.bounds() else {
        return Vec::new();
    };
    let cells = pattern.live_cells();
    cells
        .map(|cell| (cell.x() - bounds.x(), cell.y() - bounds.y()))
        .collect()
}
