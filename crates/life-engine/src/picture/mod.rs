//! Pictures, scaled so that any pattern fits.

#[cfg(feature = "gif")]
mod canvas;
#[cfg(feature = "gif")]
mod gif;
mod svg;

#[cfg(feature = "gif")]
pub use gif::Gif;
pub use svg::Svg;

use crate::{Bounds, Grid, Pattern, Point, Size, Topology};

type Colour = [u8; 3];

const PAPER: Colour = [0xfb, 0xfa, 0xf6];
const LINES: Colour = [0xdd, 0xdb, 0xd2];
/// For a square in which few, some or many cells live. A single live cell has the last.
const INKS: [Colour; 3] = [[0x5b, 0x8f, 0xc7], [0x2f, 0x60, 0x9a], [0x14, 0x32, 0x57]];

const MAX_SQUARE_PIXELS: usize = 32;
/// When zoomed out, a lone glider must still show.
const LEAST_DOT_PIXELS: usize = 2;
/// Smaller squares have no lines between them.
const LEAST_RULED_PIXELS: usize = 5;

/// A grid of squares of 2^`zoom` cells, each `pixels` wide.
#[derive(Clone, Copy, Debug)]
struct View {
    first: Point,
    size: Size,
    zoom: u32,
    pixels: usize,
}

impl View {
    /// The closest view of `extent` that is at most `side` pixels wide and high. The unbounded plane
    /// gets a margin.
    fn fit(extent: Option<Bounds>, topology: Topology, side: usize) -> Self {
        let (first, last) =
            extent.map_or_else(Default::default, |extent| (extent.first(), extent.last()));
        let margin = if topology == Topology::UNBOUNDED {
            2
        } else {
            0
        };
        let span =
            |from: i64, to: i64, zoom: u32| (to >> zoom).abs_diff(from >> zoom) + 1 + 2 * margin;
        let spans = |zoom| {
            (
                span(first.x(), last.x(), zoom),
                span(first.y(), last.y(), zoom),
            )
        };
        let fits = |zoom| {
            let ((width, height), pixels) =
                (spans(zoom), if zoom == 0 { 1 } else { LEAST_DOT_PIXELS });
            width.max(height) <= (side / pixels) as u64
        };
        let zoom = (0..i64::BITS - 1)
            .find(|&zoom| fits(zoom))
            .unwrap_or(i64::BITS - 1);
        let (width, height) = spans(zoom);
        let start = |at: i64| (at >> zoom) - margin as i64;
        Self {
            first: Point::new(start(first.x()), start(first.y())),
            size: Size::new(width as usize, height as usize),
            zoom,
            pixels: (side / width.max(height) as usize).clamp(1, MAX_SQUARE_PIXELS),
        }
    }

    fn is_ruled(self) -> bool {
        self.zoom == 0 && self.pixels >= LEAST_RULED_PIXELS
    }

    /// For each square that has live cells, which of the [`INKS`] it gets.
    fn inks(self, pattern: &Pattern) -> Grid<Option<u8>> {
        let counts = pattern.census(self.first, self.size, self.zoom);
        let area = 1u128 << (2 * self.zoom);
        Grid::from_fn(self.size, |square| match counts[square] {
            0 => None,
            count => Some(u8::from(count > area / 16) + u8::from(count > area / 4)),
        })
    }
}
