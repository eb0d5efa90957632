//! The Smart Game Format, with points as Go writes them: column then row, `aa` at the top left.

mod read;
mod syntax;
mod write;

pub(super) use read::read;
pub(super) use syntax::find_start;
pub(super) use write::write;

use crate::{Colour, Rule};

pub(super) const TITLE: &str = "GN";

/// Properties of the whole game that a record carries from one SGF file to the next.
const DETAILS: &[&str] = &[
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", TITLE, "ON", "OT", "PC", "RO", "SO", "TM", "US",
    "WR", "WT",
];

/// Our own property, for the first player's colour where [`likely_first_colour`] is wrong.
const FIRST_PLAYER: &str = "FP";

/// Who began a game that is set up with `black` and `white` stones, and has `to_move` next: White
/// if the counts fit that, and otherwise Black.
fn likely_first_colour(rule: Rule, black: usize, white: usize, to_move: Colour) -> Colour {
    let fits_white = white == black + usize::from(to_move == Colour::Black);
    if fits_white && (rule != Rule::Renju || white == 0) {
        Colour::White
    } else {
        Colour::Black
    }
}
