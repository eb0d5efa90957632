//! A game as a picture.

use std::io::{self, Write};

use grid_core::Caption;

use crate::{Colour, Game};

/// The distance between lines, in pixels.
const STEP: usize = 40;
/// From the picture's edge to the outermost line.
const MARGIN: usize = 52;
const CAPTION_HEIGHT: usize = 44;

const WOOD: &str = "#e9c68a";
const INK: &str = "#4a3718";
const RED: &str = "#d21f1f";

/// A picture of a game, with the moves numbered and the last move, the winning rows and the
/// forbidden points marked. The top and left edges give `row col`; the bottom and right, `h8`.
///
/// ```
/// # use gomoku_rules::{Coord, Game, Svg};
/// let mut game = Game::new();
/// game.play(Coord::new(7, 7))?;
/// let mut picture = Vec::new();
/// Svg::new(&game).caption("The first move").write(&mut picture)?;
/// assert!(picture.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Svg<'a> {
    game: &'a Game,
    first_colour: Colour,
    caption: &'a str,
}

impl<'a> Svg<'a> {
    /// A picture of `game`.
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            first_colour: game.position().rule().first_colour(),
            caption: "",
        }
    }

    /// Dresses the first player in `colour`, in place of [the rule's](crate::Rule::first_colour).
    #[must_use]
    pub fn first_colour(mut self, colour: Colour) -> Self {
        self.first_colour = colour;
        self
    }

    /// Puts a line of text under the board.
    #[must_use]
    pub fn caption(mut self, caption: &'a str) -> Self {
        self.caption = caption;
        self
    }

    /// Writes the picture.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        let width = pixel(self.side() - 1) + MARGIN;
        let height = width
            + if self.caption.is_empty() {
                0
            } else {
                CAPTION_HEIGHT
            };
        writeln!(
            writer,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<defs>
<radialGradient id="Black" cx=".35" cy=".3" r=".7"><stop stop-color="#585858"/><stop offset="1" stop-color="#0c0c0c"/></radialGradient>
<radialGradient id="White" cx=".35" cy=".3" r=".8"><stop offset=".4" stop-color="#fff"/><stop offset="1" stop-color="#d4d4d0"/></radialGradient>
</defs>
<rect width="{width}" height="{height}" rx="10" fill="{WOOD}"/>"##
        )?;
        self.write_grid(&mut writer)?;
        self.write_labels(&mut writer)?;
        self.write_stones(&mut writer)?;
        for point in self.game.forbidden_points() {
            let (x, y) = (pixel(point.col()) - 8, pixel(point.row()) - 8);
            writeln!(
                writer,
                r#"<path d="M{x} {y}l16 16m0-16l-16 16" stroke="{RED}" stroke-width="4" stroke-linecap="round"/>"#
            )?;
        }
        self.write_caption(&mut writer, width)?;
        writeln!(writer, "</svg>")
    }

    fn side(&self) -> usize {
        self.game.position().size().width()
    }

    fn write_grid(&self, mut writer: impl Write) -> io::Result<()> {
        let side = self.side();
        let length = STEP * (side - 1);
        write!(writer, r#"<path stroke="{INK}" d=""#)?;
        for at in (0..side).map(pixel) {
            write!(writer, "M{MARGIN} {at}h{length}M{at} {MARGIN}v{length}")?;
        }
        writeln!(
            writer,
            r#""/>
<rect x="{MARGIN}" y="{MARGIN}" width="{length}" height="{length}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
        )?;
        let (near, far, middle) = (3, side - 4, side / 2);
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        let stars = corners.into_iter().filter(|_| side >= 11);
        for (col, row) in stars.chain((side % 2 == 1).then_some((middle, middle))) {
            let (x, y) = (pixel(col), pixel(row));
            writeln!(writer, r#"<circle cx="{x}" cy="{y}" r="4" fill="{INK}"/>"#)?;
        }
        Ok(())
    }

    fn write_labels(&self, mut writer: impl Write) -> io::Result<()> {
        let side = self.side();
        let (near, far) = (MARGIN - 34, pixel(side - 1) + 34);
        writeln!(writer, r#"<g font-size="14" fill="{INK}">"#)?;
        for (index, letter) in (0..side).zip('a'..) {
            let at = pixel(index);
            for (x, y, label) in [
                (at, near, index.to_string()),
                (near, at, index.to_string()),
                (at, far, letter.to_string()),
                (far, at, (side - index).to_string()),
            ] {
                write!(writer, r#"<text x="{x}" y="{}">{label}</text>"#, y + 5)?;
            }
            writeln!(writer)?;
        }
        writeln!(writer, "</g>")
    }

    fn write_stones(&self, mut writer: impl Write) -> io::Result<()> {
        let moves = self.game.moves();
        writeln!(writer, r#"<g font-size="17" font-weight="bold">"#)?;
        for (point, owner) in self.game.position().stones() {
            let (x, y) = (pixel(point.col()), pixel(point.row()));
            let colour = owner.colour(self.first_colour);
            let (stroke, stroke_width) = match self.game.winning_stones().contains(&point) {
                true => (RED, 4),
                false => ("#333", 1),
            };
            write!(
                writer,
                r#"<circle cx="{x}" cy="{y}" r="18" fill="url(#{colour})" stroke="{stroke}" stroke-width="{stroke_width}"/>"#
            )?;
            if let Some(index) = moves.iter().position(|&played| played == point) {
                let ink = match (colour, index + 1 == moves.len()) {
                    (Colour::Black, false) => "#fff",
                    (Colour::White, false) => "#111",
                    (Colour::Black, true) => "#ff8a7a",
                    (Colour::White, true) => RED,
                };
                let (y, number) = (y + 6, index + 1);
                write!(
                    writer,
                    r#"<text x="{x}" y="{y}" fill="{ink}">{number}</text>"#
                )?;
            }
            writeln!(writer)?;
        }
        writeln!(writer, "</g>")
    }

    fn write_caption(&self, mut writer: impl Write, width: usize) -> io::Result<()> {
        if self.caption.is_empty() {
            return Ok(());
        }
        let text = Caption::new(self.caption);
        let size = text.font_size(width - 20).min(20);
        let (x, y) = (width / 2, width + CAPTION_HEIGHT / 2);
        writeln!(
            writer,
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{INK}">{text}</text>"#
        )
    }
}

/// Where line `index` lies.
fn pixel(index: usize) -> usize {
    MARGIN + STEP * index
}
