//! The screen: its keys, its clock and its line of figures.

use std::time::Duration;

use grid_cli::screen::{Flow, Screen};
use grid_core::printable;
use life_engine::{Options, Pattern, Universe};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::camera::Camera;
use super::worker::Worker;

/// The speed is 2 to some power generations a second. Above 2^5, frames are skipped.
const FIRST_SPEED: u32 = 4;
const FRAME_RATE: u32 = 5;
const TOP_SPEED: u32 = 50;
/// How long a frame waits for its generation before the keys are read again.
const PATIENCE: Duration = Duration::from_millis(15);

pub(super) struct Watch {
    worker: Worker,
    shown: Pattern,
    first_generation: u64,
    /// The generation last asked for.
    wanted: u64,
    error: Option<String>,
    is_playing: bool,
    speed: u32,
    camera: Camera,
    /// The camera keeps all in sight until the user moves it.
    follows: bool,
    needs_fit: bool,
}

impl Watch {
    pub(super) fn new(universe: Universe, options: Options, skipped: u64) -> Self {
        let shown = universe.pattern();
        let mut watch = Self {
            worker: Worker::new(universe, shown.clone(), options),
            first_generation: shown.generation(),
            wanted: shown.generation(),
            shown,
            error: None,
            is_playing: true,
            speed: FIRST_SPEED,
            camera: Camera::default(),
            follows: true,
            needs_fit: true,
        };
        watch.go_to(watch.wanted.saturating_add(skipped));
        watch
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.wanted != self.shown.generation()
    }

    fn go_to(&mut self, generation: u64) {
        (self.wanted, self.error) = (generation.max(self.first_generation), None);
        self.worker.ask(self.wanted);
    }

    /// Pauses, and moves from the generation in sight, or from that of the last key.
    fn step(&mut self, generations: i64) {
        let is_playing = std::mem::take(&mut self.is_playing);
        let from = if is_playing {
            self.shown.generation()
        } else {
            self.wanted
        };
        self.go_to(from.saturating_add_signed(generations));
    }

    fn steer(&mut self, turn: impl FnOnce(&mut Camera)) {
        self.follows = false;
        turn(&mut self.camera);
    }

    fn figures(&self) -> Line<'_> {
        let (generation, population) = (self.shown.generation(), self.shown.population());
        let state = match &self.error {
            Some(error) => format!("stopped: {error}").red(),
            None if self.is_playing => format!("{}/s", 1u64 << self.speed).into(),
            None if self.is_waiting() => "working".into(),
            None => "paused".into(),
        };
        let (scale, rule) = (self.camera.scale(), self.shown.rule());
        let name = printable(self.shown.name().unwrap_or_default());
        Line::from(vec![
            format!("Generation {generation}  Population {population}  ").bold(),
            state,
            format!("  1:{scale}  {rule}  {name}").into(),
        ])
    }
}

impl Screen for Watch {
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("space", if self.is_playing { "pause" } else { "play" }),
            (", .", "step"),
            ("[ ]", "speed"),
            ("←↑↓→", "pan"),
            ("+ -", "zoom"),
            ("f", "fit"),
            ("r", "restart"),
        ]
    }

    fn least_size(&self) -> Size {
        Size::new(20, 4)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let [top, field] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.camera.resize(field);
        match self.shown.extent() {
            Some(extent) if std::mem::take(&mut self.needs_fit) => self.camera.fit(extent),
            Some(extent) if self.follows => self.camera.follow(extent),
            _ => {}
        }
        self.camera.draw(&self.shown, frame.buffer_mut());
        frame.render_widget(self.figures(), top);
    }

    fn press(&mut self, key: KeyEvent) -> Flow {
        match key.code {
            KeyCode::Char(' ' | 'p') if self.is_playing => self.step(0),
            KeyCode::Char(' ' | 'p') => self.is_playing = true,
            KeyCode::Char('.' | 'n') | KeyCode::Enter => self.step(1),
            KeyCode::Char(',' | 'b') | KeyCode::Backspace => self.step(-1),
            KeyCode::Char(']' | '>') => self.speed = (self.speed + 1).min(TOP_SPEED),
            KeyCode::Char('[' | '<') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('h') | KeyCode::Left => self.steer(|camera| camera.pan(-1, 0)),
            KeyCode::Char('l') | KeyCode::Right => self.steer(|camera| camera.pan(1, 0)),
            KeyCode::Char('k') | KeyCode::Up => self.steer(|camera| camera.pan(0, -1)),
            KeyCode::Char('j') | KeyCode::Down => self.steer(|camera| camera.pan(0, 1)),
            KeyCode::Char('+' | '=') => self.steer(|camera| camera.zoom_out(-1)),
            KeyCode::Char('-' | '_') => self.steer(|camera| camera.zoom_out(1)),
            KeyCode::Char('f') => (self.follows, self.needs_fit) = (true, true),
            KeyCode::Char('r') | KeyCode::Home => self.go_to(self.first_generation),
            _ => {}
        }
        Flow::Stay
    }

    fn tick_interval(&self) -> Option<Duration> {
        match (self.is_waiting(), self.is_playing) {
            (true, _) => Some(2 * PATIENCE),
            (false, true) => Some(Duration::from_secs(1) / (1 << self.speed.min(FRAME_RATE))),
            (false, false) => None,
        }
    }

    fn tick(&mut self) -> Flow {
        if self.is_playing && !self.is_waiting() {
            self.go_to(
                self.wanted
                    .saturating_add(1 << self.speed.saturating_sub(FRAME_RATE)),
            );
        }
        while self.is_waiting() {
            match self.worker.answer(PATIENCE) {
                Some(Ok(pattern)) if pattern.generation() != self.wanted => {}
                Some(Ok(pattern)) => {
                    self.needs_fit |= self.follows && pattern.generation() == self.first_generation;
                    self.shown = pattern;
                }
                Some(Err(error)) => {
                    (self.wanted, self.is_playing) = (self.shown.generation(), false);
                    self.error = Some(error.to_string());
                }
                None => break,
            }
        }
        Flow::Stay
    }
}
