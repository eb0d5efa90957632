//! `chess view`: step through games on the screen.

mod board;
mod panel;
mod reel;
mod shelf;
#[cfg(test)]
mod tests;

use chess_replay::Colour;
use grid_cli::screen::{self, Flow, Screen};
use grid_cli::{Failure, Status};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Rect, Size};

use crate::args::{PlayArgs, ViewArgs};
use crate::input::{self, Blank, Opened};
use board::Look;
use reel::Reel;
use shelf::Shelf;

const LEAP: usize = 10;

struct Viewer {
    shelf: Shelf,
    reel: Reel,
    /// The index of the moment that is shown.
    ply: usize,
    look: Look,
}

pub(crate) fn run(args: &ViewArgs) -> Result<Status, Failure> {
    let opened = input::open(args.file.as_deref(), Blank::Start)?;
    screen::require_terminal()?;
    let mut viewer = Viewer::new(opened, &args.play)?;
    if screen::is_colourless() {
        viewer.look = viewer.look.without_colour();
    }
    screen::run(&mut viewer)?;
    Ok(Status::Done)
}

impl Viewer {
    fn new(opened: Opened, args: &PlayArgs) -> Result<Self, Failure> {
        let (shelf, reel) = Shelf::open(opened, args)?;
        let ply = args.ply.unwrap_or(0).min(reel.last_ply());
        let look = Look::new(args.viewer());
        Ok(Self {
            shelf,
            reel,
            ply,
            look,
        })
    }

    fn turn_to(&mut self, number: u64) {
        if let Some(reel) = self
            .shelf
            .nearest(number)
            .filter(|reel| reel.number != self.reel.number)
        {
            (self.reel, self.ply) = (reel, 0);
        }
    }
}

impl Screen for Viewer {
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let mut keys = vec![("←→", "step"), ("↑↓", "by 10"), ("Home/End", "start/end")];
        if self.shelf.total() != Some(1) {
            keys.extend([("n/p", "next/previous game"), ("N/P", "by 100")]);
        }
        keys.extend([("f", "flip"), ("t", "letters")]);
        keys
    }

    fn least_size(&self) -> Size {
        panel::LEAST_SIZE
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        panel::draw(self, frame, area);
    }

    fn press(&mut self, key: KeyEvent) -> Flow {
        let number = self.reel.number;
        match key.code {
            KeyCode::Right | KeyCode::Char('l' | ' ') | KeyCode::Enter => self.ply += 1,
            KeyCode::Left | KeyCode::Char('h') | KeyCode::Backspace => {
                self.ply = self.ply.saturating_sub(1)
            }
            KeyCode::Down | KeyCode::Char('j') => self.ply += LEAP,
            KeyCode::Up | KeyCode::Char('k') => self.ply = self.ply.saturating_sub(LEAP),
            KeyCode::Home | KeyCode::Char('g') => self.ply = 0,
            KeyCode::End | KeyCode::Char('G') => self.ply = self.reel.last_ply(),
            KeyCode::PageDown | KeyCode::Char('n' | ']') => self.turn_to(number + 1),
            KeyCode::PageUp | KeyCode::Char('p' | '[') => self.turn_to(number - 1),
            KeyCode::Char('N') => self.turn_to(number + 100),
            KeyCode::Char('P') => self.turn_to(number.saturating_sub(100)),
            KeyCode::Char('f') => self.look.viewer = Colour::opponent(self.look.viewer),
            KeyCode::Char('t') => self.look.uses_letters ^= true,
            _ => {}
        }
        self.ply = self.ply.min(self.reel.last_ply());
        Flow::Stay
    }
}
