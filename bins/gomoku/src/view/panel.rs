//! The words beside a board, or under it.

use gomoku_rules::{Coord, Player, Record};
use grid_core::printable;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::report::{self, point_name};

/// What a screen has to show.
pub(crate) struct Scene<'a> {
    pub(crate) record: &'a Record,
    pub(crate) names: [String; 2],
    /// What is going on. The verdict takes its place.
    pub(crate) status: String,
    /// Whether the user places stones, and does not just watch.
    pub(crate) is_player: bool,
}

impl Scene<'_> {
    pub(super) fn is_open_to_moves(&self) -> bool {
        self.is_player && self.record.game().outcome().is_none()
    }

    /// Everything, for a column beside the board.
    pub(super) fn panel(&self, cursor: Coord, message: &str) -> Vec<Line<'static>> {
        let (record, game) = (self.record, self.record.game());
        let mut lines = vec![
            Line::from(printable(record.title().unwrap_or("Gomoku")).into_owned()).bold(),
            Line::from(report::setting(record)),
            Line::default(),
        ];
        for (player, name) in [Player::First, Player::Second].into_iter().zip(&self.names) {
            let has_turn = game.outcome().is_none() && game.position().to_move() == player;
            let (arrow, label) = (
                if has_turn { '>' } else { ' ' },
                report::label(record, player),
            );
            lines.push(format!("{arrow} {label}  {}", printable(name)).into());
        }
        lines.push(Line::default());
        if let Some(&last) = game.moves().last() {
            lines.push(format!("Move {}: {}", game.moves().len(), point_name(record, last)).into());
        }
        if self.is_open_to_moves() {
            lines.push(format!("Cursor: {}", point_name(record, cursor)).into());
        }
        lines.push(Line::default());
        lines.extend(self.summary(cursor, message));
        lines
    }

    /// The two lines that matter most.
    pub(super) fn summary(&self, cursor: Coord, message: &str) -> Vec<Line<'static>> {
        let game = self.record.game();
        let (status, remark) = match game.outcome() {
            Some(_) => (report::verdict(self.record), report::cause(self.record)),
            None => {
                let foul = game.position().foul(cursor).filter(|_| self.is_player);
                (
                    self.status.clone(),
                    foul.map(|foul| format!("! is forbidden: {foul}")),
                )
            }
        };
        let remark = match message {
            "" => remark.unwrap_or_default(),
            _ => printable(message).into_owned(),
        };
        vec![Line::from(status).bold(), Line::from(remark)]
    }
}
