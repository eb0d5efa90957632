//! `gomoku --screen`

use std::time::Duration;

use gomoku_rules::Player;
use grid_cli::screen::{Flow, Screen};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};
use ratatui::layout::{Rect, Size};

use super::computer::{Computer, Thought};
use super::table::Table;
use crate::report::{self, point_name};
use crate::view::{Action, LEAST_SIZE, POLL, Scene, View, words_of};

pub(super) struct PlayScreen<'a> {
    table: &'a mut Table,
    computer: &'a Computer,
    /// On the computer's turn its move, and otherwise a hint.
    thought: Option<Thought>,
    view: View,
}

impl<'a> PlayScreen<'a> {
    pub(super) fn new(table: &'a mut Table, computer: &'a Computer) -> Self {
        let mut screen = Self {
            table,
            computer,
            thought: None,
            view: View::default(),
        };
        screen.think_afresh();
        screen
    }

    fn think_afresh(&mut self) {
        // An earlier search stops before the next waits for the engine.
        self.thought = None;
        if self.table.is_computers_turn() {
            self.thought = Some(self.computer.choose(self.table.game().position()));
        }
    }

    fn act(&mut self, action: Option<Action>) {
        let can_move = !self.table.is_over() && !self.table.is_computers_turn();
        let changed = match action {
            Some(Action::Place(_)) if self.table.is_computers_turn() => {
                Err("it is not your turn".to_owned())
            }
            Some(Action::Place(point)) => self.table.play(point),
            Some(Action::Undo) => self.table.undo(),
            Some(Action::Resign) => self.table.resign(),
            Some(Action::Restart) if self.table.can_restart() => {
                self.table.restart();
                Ok(())
            }
            Some(Action::Save) => {
                return self
                    .view
                    .say(self.table.save(None).unwrap_or_else(words_of));
            }
            Some(Action::Hint) if can_move && self.thought.is_none() => {
                self.thought = Some(self.computer.advise(self.table.game().position()));
                return;
            }
            _ => return,
        };
        self.follow_up(changed);
    }

    fn follow_up(&mut self, changed: Result<(), String>) {
        let kept = changed.and_then(|()| {
            self.think_afresh();
            self.table.keep().map_err(words_of)
        });
        if let Err(reason) = kept {
            self.view.say(reason);
        }
    }

    fn status(&self) -> String {
        match (&self.thought, self.table.is_computers_turn()) {
            (Some(_), true) => "The computer is thinking.".to_owned(),
            (Some(_), false) => "Looking for a hint.".to_owned(),
            (None, _) => format!("{} to move.", report::mover(self.table.record())),
        }
    }
}

impl Screen for PlayScreen<'_> {
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let mut keys = vec![("u", "undo"), ("s", "save")];
        if !self.table.is_over() {
            keys.splice(0..0, [("arrows", "aim"), ("enter/click", "place")]);
            keys.extend([("?", "hint"), ("r", "resign")]);
        } else if self.table.can_restart() {
            keys.insert(0, ("n", "new game"));
        }
        keys
    }

    fn least_size(&self) -> Size {
        LEAST_SIZE
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let name = |player| match self.table.computer() {
            Some(side) if side == player => format!("level {}", self.computer.level()),
            Some(_) => "you".to_owned(),
            None => self
                .table
                .record()
                .name(player)
                .unwrap_or_default()
                .to_owned(),
        };
        let scene = Scene {
            record: self.table.record(),
            names: [Player::First, Player::Second].map(name),
            status: self.status(),
            is_player: true,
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
        self.thought.as_ref().map(|_| POLL)
    }

    fn tick(&mut self) -> Flow {
        let answer = self
            .thought
            .as_ref()
            .and_then(|thought| thought.answer(Duration::ZERO));
        match answer {
            Some(point) if self.table.is_computers_turn() => {
                let played = self.table.play(point);
                self.view.reveal(point);
                self.follow_up(played);
            }
            Some(point) => {
                self.thought = None;
                self.view.aim(point);
                self.view
                    .say(format!("hint: {}", point_name(self.table.record(), point)));
            }
            None => {}
        }
        Flow::Stay
    }
}
