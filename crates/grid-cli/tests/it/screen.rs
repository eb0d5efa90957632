use grid_cli::screen::{Flow, Screen, snapshot};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Rect, Size};

/// Shows the size of the area that it is given.
struct Ruler;

impl Screen for Ruler {
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        vec![("space", "pause"), ("←→", "step")]
    }

    fn least_size(&self) -> Size {
        Size::new(10, 2)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        frame.render_widget(format!("{}x{}", area.width, area.height), area);
    }

    fn press(&mut self, _: KeyEvent) -> Flow {
        Flow::Stay
    }
}

#[test]
fn the_keys_wrap_and_then_give_way_to_the_body() {
    assert_eq!(
        snapshot(&mut Ruler, 28, 4),
        "28x3\n\n\nq quit  space pause  ←→ step\n"
    );
    assert_eq!(
        snapshot(&mut Ruler, 27, 4),
        "27x2\n\nq quit  space pause\n←→ step\n"
    );
    assert_eq!(snapshot(&mut Ruler, 10, 3), "10x2\n\nq quit\n");
}

#[test]
fn a_tiny_window_says_what_is_needed() {
    assert_eq!(
        snapshot(&mut Ruler, 40, 2),
        "Too small: needs 10x3. q quits.\n\n"
    );
    assert_eq!(snapshot(&mut Ruler, 3, 1), "Too\n");
    assert_eq!(snapshot(&mut Ruler, 0, 0), "");
}
