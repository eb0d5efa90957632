//! The search's margins, by name.

use crate::Outcome;
use crate::engine::knobs::Knobs;

fn find<'a>(knobs: &'a mut Knobs, name: &str) -> Option<&'a mut i32> {
    macro_rules! among {
        ($($field:ident)*) => {{
            let Knobs { $($field),* } = knobs;
            match name {
                $(stringify!($field) => Some($field),)*
                _ => None,
            }
        }};
    }
    among! {
        four_cost three_cost defence_cost late_reduction rank_reduction cut_reduction
        principal_relief unknown_reduction breadth breadth_per_ply rank_gap rank_gap_per_ply
        rescue_per_ply safe_margin safe_margin_per_ply danger_margin futile_margin
        futile_margin_per_ply pass_margin pass_reduction reply_bonus killer_bonus history_bonus
        aspiration
    }
}

/// The built-in margins, but for those in `changes`.
pub(crate) fn parse(changes: &str) -> Outcome<Knobs> {
    let mut knobs = Knobs::default();
    for change in changes.split_terminator(',') {
        let (name, value) = change.split_once('=').ok_or("expected name=value")?;
        let unknown = || format!("expected a field of Knobs, found {name}");
        *find(&mut knobs, name).ok_or_else(unknown)? = value.parse()?;
    }
    Ok(knobs)
}
