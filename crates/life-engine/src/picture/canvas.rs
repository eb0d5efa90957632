//! The frames of an animation.

use gif::{DisposalMethod, Frame};

use super::{INKS, LINES, PAPER, View};
use crate::Pattern;

/// The palette is the paper, the lines, the inks, and last a colour that lets the frame before show.
const LINE_INDEX: u8 = 1;
const FIRST_INK_INDEX: u8 = 2;
const UNCHANGED_INDEX: u8 = FIRST_INK_INDEX + INKS.len() as u8;

/// Digits of 3x5 dots, an octal digit to a row.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const DOT: usize = 3;
const DIGIT_WIDTH: usize = 4 * DOT;
const FOOTER_HEIGHT: usize = 9 * DOT;

pub(super) struct Canvas {
    view: View,
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub(super) fn new(view: View, digits: usize) -> Self {
        let width = (view.size.width() * view.pixels + 1).max((digits + 1) * DIGIT_WIDTH);
        let height = view.size.height() * view.pixels + 1 + FOOTER_HEIGHT;
        let pixels = vec![UNCHANGED_INDEX; width * height];
        Self {
            view,
            width,
            pixels,
        }
    }

    pub(super) fn palette() -> Vec<u8> {
        [[PAPER, LINES].as_flattened(), INKS.as_flattened(), &PAPER].concat()
    }

    pub(super) fn size(&self) -> (u16, u16) {
        (self.width as u16, (self.pixels.len() / self.width) as u16)
    }

    /// A frame that holds only what differs from the last, which packs far better.
    pub(super) fn next_frame(&mut self, pattern: &Pattern) -> Frame<'static> {
        let mut changes = self.pixels.clone();
        self.draw(pattern);
        for (old, &new) in changes.iter_mut().zip(&self.pixels) {
            *old = if *old == new { UNCHANGED_INDEX } else { new };
        }
        let (width, height) = self.size();
        Frame {
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED_INDEX),
            buffer: changes.into(),
            ..Frame::default()
        }
    }

    fn draw(&mut self, pattern: &Pattern) {
        let (view, step) = (self.view, self.view.pixels);
        let (across, down) = (view.size.width() * step, view.size.height() * step);
        let gap = usize::from(view.is_ruled());
        self.pixels.fill(0);
        self.fill((0, down), (self.width, 1), LINE_INDEX);
        if view.is_ruled() {
            self.fill((0, 0), (across + 1, down), LINE_INDEX);
        }
        for (square, ink) in view.inks(pattern).iter() {
            let corner = (square.col() * step + gap, square.row() * step + gap);
            self.fill(
                corner,
                (step - gap, step - gap),
                ink.map_or(0, |ink| FIRST_INK_INDEX + ink),
            );
        }
        for (at, digit) in pattern.generation().to_string().bytes().enumerate() {
            let dots = DIGITS[usize::from(digit - b'0')];
            for dot in (0..15).filter(|dot| dots >> (14 - dot) & 1 == 1) {
                let corner = (
                    at * DIGIT_WIDTH + (2 + dot % 3) * DOT,
                    down + (2 + dot / 3) * DOT,
                );
                self.fill(corner, (DOT, DOT), FIRST_INK_INDEX + 1);
            }
        }
    }

    fn fill(&mut self, (left, top): (usize, usize), (width, height): (usize, usize), index: u8) {
        for y in top..top + height {
            self.pixels[y * self.width + left..][..width].fill(index);
        }
    }
}
