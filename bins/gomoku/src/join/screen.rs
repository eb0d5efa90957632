//! `gomoku join --screen`

use std::time::Duration;

use gomoku_net::{Client, ClientError, Event};
use gomoku_rules::Player;
use grid_cli::screen::{Flow, Screen};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::news;
use crate::report;
use crate::save::save;
use crate::view::{Action, LEAST_SIZE, POLL, Scene, View, words_of};

const RECONNECTING: &str = "Reconnecting.";

pub(super) struct JoinScreen<'a> {
    client: &'a mut Client,
    view: View,
    is_dropped: bool,
    has_ended: bool,
    failure: Option<ClientError>,
}

impl<'a> JoinScreen<'a> {
    pub(super) fn new(client: &'a mut Client) -> Self {
        Self {
            client,
            view: View::default(),
            is_dropped: false,
            has_ended: false,
            failure: None,
        }
    }

    /// The error that closed the screen, if one did.
    pub(super) fn finish(self) -> Result<(), ClientError> {
        self.failure.map_or(Ok(()), Err)
    }

    fn act(&mut self, action: Option<Action>) {
        let done = match (action, self.client.record()) {
            (Some(Action::Place(point)), _) => self.client.play(point),
            (Some(Action::Resign), _) => self.client.resign(),
            (Some(Action::Save), Some(record)) => {
                return self.view.say(save(record, None).unwrap_or_else(words_of));
            }
            _ => return,
        };
        if let Err(error) = done {
            self.view.say(error);
        }
    }

    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Dropped => self.is_dropped = true,
            Event::Resumed => self.is_dropped = false,
            Event::Ended { .. } => self.has_ended = true,
            Event::Moved { point, .. } => self.view.reveal(point),
            Event::Turn { .. } => return,
            _ => {}
        }
        self.view.say(news(event).unwrap_or_default());
    }
}

impl Screen for JoinScreen<'_> {
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        match (self.client.record(), self.client.player()) {
            (None, _) => Vec::new(),
            (_, Some(_)) if !self.has_ended => vec![
                ("arrows", "aim"),
                ("enter/click", "place"),
                ("s", "save"),
                ("r", "resign"),
            ],
            _ => vec![("s", "save")],
        }
    }

    fn least_size(&self) -> Size {
        LEAST_SIZE
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let Some(record) = self.client.record() else {
            let room = self.client.room().unwrap_or_default();
            let text = match self.is_dropped {
                true => RECONNECTING.to_owned(),
                false => format!("Waiting for a second player in room {room}."),
            };
            let text = Paragraph::new(text).centered().wrap(Wrap { trim: true });
            return frame.render_widget(text, area.centered_vertically(Constraint::Length(4)));
        };
        let side = self.client.player();
        let name = |player| if side == Some(player) { "you" } else { "" }.to_owned();
        let status = match (self.is_dropped, self.client.is_to_move()) {
            (true, _) => RECONNECTING.to_owned(),
            (_, true) => format!("Your move, {}.", report::mover(record)),
            _ => format!("Waiting for {}.", report::mover(record)),
        };
        let scene = Scene {
            record,
            names: [Player::First, Player::Second].map(name),
            status,
            is_player: side.is_some(),
        };
        self.view.draw(frame, area, &scene);
    }

    fn press(&mut self, key: KeyEvent) -> Flow {
        let action = self.view.press(key);
        self.act(action);
        Flow::Stay
    }

    fn uses_mouse(&self) -> bool {
        true
    }

    fn point(&mut self, mouse: MouseEvent) {
        let action = self.view.point(mouse);
        self.act(action);
    }

    fn tick_interval(&self) -> Option<Duration> {
        (!self.has_ended).then_some(POLL)
    }

    fn tick(&mut self) -> Flow {
        while !self.has_ended {
            match self.client.next_event(Duration::ZERO) {
                Ok(Some(event)) => self.hear(&event),
                Ok(None) => break,
                Err(error) => {
                    self.failure = Some(error);
                    return Flow::Quit;
                }
            }
        }
        Flow::Stay
    }
}
