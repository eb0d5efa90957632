//! A run as an animation.

use std::io::{self, Write};
use std::num::NonZeroU64;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::View;
use super::canvas::Canvas;
use crate::{Bounds, Options, Pattern, Universe};

const SIDE: usize = 640;
const USUAL_FRAMES: u64 = 300;
const MAX_FRAMES: u64 = 10_000;
/// In hundredths of a second. Few frames go slowly.
const DELAYS: (u64, u64) = (5, 25);
const USUAL_LENGTH: u64 = 400;

/// An animation of a run, at most 640 pixels wide, with the generation under each frame. The view
/// holds the whole run. It needs the feature `gif`.
///
/// ```
/// # use life_engine::{Gif, Pattern};
/// let glider: Pattern = "bo$2bo$3o!".parse()?;
/// let mut picture = Vec::new();
/// Gif::new(&glider, 20).write(&mut picture)?;
/// assert!(picture.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gif<'a> {
    start: &'a Pattern,
    generations: u64,
    every: u64,
    options: Options,
}

impl<'a> Gif<'a> {
    /// An animation of `start` and the next `generations`, in at most about 300 frames.
    pub fn new(start: &'a Pattern, generations: u64) -> Self {
        Self {
            start,
            generations,
            every: generations.div_ceil(USUAL_FRAMES).max(1),
            options: Options::default(),
        }
    }

    /// Shows a frame after each so many generations, and the last.
    #[must_use]
    pub fn every(mut self, generations: NonZeroU64) -> Self {
        self.every = generations.get();
        self
    }

    /// Runs the pattern with these options.
    #[must_use]
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Runs the pattern and writes the animation.
    ///
    /// # Errors
    /// If the writer fails, or there would be over 10,000 frames. If the run fails, the error holds
    /// its [`Error`](crate::Error).
    pub fn write(&self, writer: impl Write) -> io::Result<()> {
        let steps = self.generations.div_ceil(self.every);
        if steps > MAX_FRAMES {
            let message = format!("{steps} frames pass the limit of {MAX_FRAMES}");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        let view = View::fit(self.extent()?, self.start.topology(), SIDE - 1);
        let last = self.start.generation().saturating_add(self.generations);
        let mut canvas = Canvas::new(view, last.to_string().len());
        let (width, height) = canvas.size();

        let mut encoder =
            Encoder::new(writer, width, height, &Canvas::palette()).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        self.run(|universe| {
            let frame = Frame {
                delay: (USUAL_LENGTH / (steps + 1)).clamp(DELAYS.0, DELAYS.1) as u16,
                ..canvas.next_frame(&universe.pattern())
            };
            encoder.write_frame(&frame).map_err(io_error)
        })?;
        encoder.into_inner().map(drop).map_err(io_error)
    }

    /// The box that holds every frame. On the unbounded plane it takes a run of its own to find.
    fn extent(&self) -> io::Result<Option<Bounds>> {
        let mut extent = self.start.topology().bounds();
        if extent.is_none() {
            self.run(|universe| {
                extent = extent
                    .into_iter()
                    .chain(universe.bounds())
                    .reduce(Bounds::union);
                Ok(())
            })?;
        }
        Ok(extent)
    }

    fn run(&self, mut show: impl FnMut(&Universe) -> io::Result<()>) -> io::Result<()> {
        let mut universe =
            Universe::with_options(self.start, self.options).map_err(io::Error::other)?;
        let mut left = self.generations;
        show(&universe)?;
        while left > 0 {
            let generations = left.min(self.every);
            universe.advance(generations).map_err(io::Error::other)?;
            left -= generations;
            show(&universe)?;
        }
        Ok(())
    }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
