//! The screen's layout, and everything on it but the board.

use chess_replay::Colour;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::Viewer;
use super::board::{self, Scale};

const LIST_WIDTH: u16 = 22;
const GAP: u16 = 2;
/// The title above the board, and two lines of status below.
const OTHER_ROWS: u16 = 3;

pub(super) const LEAST_SIZE: Size = {
    let board = Scale::SMALLEST.size();
    Size::new(board.width, board.height + OTHER_ROWS)
};

pub(super) fn draw(viewer: &Viewer, frame: &mut Frame<'_>, area: Rect) {
    let room = Size::new(
        area.width.saturating_sub(GAP + LIST_WIDTH),
        area.height - OTHER_ROWS,
    );
    let scale = Scale::largest_within(room);
    let Size { width, height } = scale.size();
    let [title, middle, status] =
        Layout::vertical([Length(1), Length(height), Fill(1)]).areas(area);
    let [board, _, side] = Layout::horizontal([Length(width), Length(GAP), Fill(1)]).areas(middle);
    let [list, captures] = Layout::vertical([Fill(1), Length(2)]).areas(side);

    frame.render_widget(title_line(viewer), title);
    let moment = &viewer.reel.moments[viewer.ply];
    board::draw(moment, viewer.look, scale, board, frame.buffer_mut());
    frame.render_widget(
        Paragraph::new(move_list(viewer, list.height.saturating_sub(1).into())),
        list,
    );
    let lost = [Colour::White, Colour::Black].map(|colour| lost_by(viewer, colour));
    frame.render_widget(Paragraph::new(lost.to_vec()), captures);
    frame.render_widget(
        Paragraph::new(status_lines(viewer)).wrap(Wrap { trim: true }),
        status,
    );
}

fn title_line(viewer: &Viewer) -> Line<'_> {
    let number = viewer.reel.number;
    let place = match viewer.shelf.total() {
        Some(1) => String::new(),
        Some(total) => format!("Game {number} of {total}  "),
        None => format!("Game {number}  "),
    };
    Line::from(vec![Span::raw(place), viewer.reel.title.as_str().bold()])
}

/// The `height` rows of moves around the present one.
fn move_list(viewer: &Viewer, height: usize) -> Vec<Line<'_>> {
    let moments = &viewer.reel.moments;
    let starts: Vec<_> = (1..moments.len())
        .filter(|&ply| !moments[ply].is_reply)
        .collect();
    let present = starts.partition_point(|&start| start <= viewer.ply);
    let first = present
        .saturating_sub(height / 2 + 1)
        .min(starts.len().saturating_sub(height));
    let row = |&start: &usize| {
        let mut line = Line::from(format!("{:>4} ", moments[start].number));
        let reply =
            Some(start + 1).filter(|&ply| moments.get(ply).is_some_and(|next| next.is_reply));
        for ply in [start].into_iter().chain(reply) {
            let (moment, name) = (&moments[ply], Span::raw(&moments[ply].name));
            let name = if moment.is_mistake { name.red() } else { name };
            line.push_span(if ply == viewer.ply {
                name.reversed()
            } else {
                name
            });
            line.push_span(" ".repeat(8usize.saturating_sub(moment.name.len())));
        }
        line
    };
    starts[first..].iter().take(height).map(row).collect()
}

fn lost_by(viewer: &Viewer, colour: Colour) -> Line<'static> {
    let pieces = viewer.reel.moments[viewer.ply].captures.iter();
    let lost: Vec<_> = pieces.filter(|piece| piece.colour() == colour).collect();
    let mut line = Line::from(format!("{colour} lost:"));
    for same in lost.chunk_by(|a, b| a == b) {
        let count = if same.len() > 1 {
            same.len().to_string()
        } else {
            String::new()
        };
        line.push_span(format!(" {count}{}", viewer.look.symbol(*same[0])));
    }
    line
}

fn status_lines(viewer: &Viewer) -> Vec<Line<'_>> {
    let (reel, moment) = (&viewer.reel, &viewer.reel.moments[viewer.ply]);
    let mut first = Line::from(format!("Ply {} of {}  ", viewer.ply, reel.last_ply()));
    if viewer.ply > 0 {
        first.push_span(format!("{} {}  ", moment.number, moment.name).bold());
    }
    let mut lines = Vec::new();
    match &reel.end {
        Ok(end) if viewer.ply == reel.last_ply() => first.push_span(end),
        Ok(_) => {}
        Err(error) => lines.push(Line::from(format!("Error: {error}")).red()),
    }
    if let Some(failure) = &viewer.shelf.failure
        && viewer.shelf.total() == Some(reel.number)
    {
        lines.push(Line::from(format!("Error after this game: {failure}")).red());
    }
    let note = Line::from(moment.note.as_str());
    lines.insert(0, first);
    lines.push(if moment.is_mistake { note.red() } else { note });
    lines
}
