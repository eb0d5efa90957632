//! Tuning the search's margins by SPSA: nudge them all at random, play the nudge against its
//! opposite, and move a little towards the winner.

use std::io::{self, Write};

use fastrand::Rng;

use crate::Outcome;
use crate::engine::knobs::Knobs;
use crate::games::{Contestant, Referee};

/// The share of a nudge that one point of a pair of games is worth, at the start.
const RATE: f64 = 0.04;

/// Each margin, with its name and the size of a nudge.
fn list(knobs: &mut Knobs) -> Vec<(&'static str, &mut i32, f64)> {
    macro_rules! list {
        ($($name:ident $nudge:literal,)*) => {{
            let Knobs { $($name),* } = knobs;
            vec![$((stringify!($name), $name, f64::from($nudge))),*]
        }};
    }
    list! {
        four_cost 4, three_cost 4, defence_cost 4, late_reduction 4, rank_reduction 6,
        cut_reduction 6, principal_relief 6, unknown_reduction 6, breadth 5, breadth_per_ply 3,
        rank_gap 40, rank_gap_per_ply 14, rescue_per_ply 4, safe_margin 40, safe_margin_per_ply 22,
        danger_margin 50, futile_margin 50, futile_margin_per_ply 30, pass_margin 70,
        pass_reduction 16, reply_bonus 30, killer_bonus 30, history_bonus 60, aspiration 20,
    }
}

/// The built-in margins, but for those in `changes`.
pub(crate) fn parse(changes: &str) -> Outcome<Knobs> {
    let mut knobs = Knobs::default();
    for change in changes.split_terminator(',') {
        let (name, value) = change.split_once('=').ok_or("expected name=value")?;
        let knob = list(&mut knobs).into_iter().find(|knob| knob.0 == name);
        *knob
            .ok_or(format!("expected a field of Knobs, found {name}"))?
            .1 = value.parse()?;
    }
    Ok(knobs)
}

pub(crate) fn improve(referee: &mut Referee, mut up: Contestant, pairs: u32, seed: u64) -> Outcome {
    let mut rng = Rng::with_seed(!seed);
    let mut down = up.clone();
    let mut start = up.search.knobs;
    let knobs = list(&mut start);
    let mut values: Vec<f64> = knobs.iter().map(|knob| f64::from(*knob.1)).collect();
    for pair in 1..=pairs {
        let nudges: Vec<f64> = knobs
            .iter()
            .map(|knob| if rng.bool() { knob.2 } else { -knob.2 })
            .collect();
        for (contestant, sign) in [(&mut up, 1.0), (&mut down, -1.0)] {
            for (index, knob) in list(&mut contestant.search.knobs).into_iter().enumerate() {
                *knob.1 = (values[index] + sign * nudges[index]).round().max(0.0) as i32;
            }
        }
        let lead = referee.pair(&mut up, &mut down)? - 1.0;
        let rate = RATE * (1.0 - 0.7 * f64::from(pair) / f64::from(pairs));
        for (value, nudge) in values.iter_mut().zip(nudges) {
            *value = (*value + rate * lead * nudge).max(0.0);
        }
        if pair.is_multiple_of(100) || pair == pairs {
            let named = knobs
                .iter()
                .zip(&values)
                .map(|(knob, value)| format!("{}={value:.0}", knob.0));
            writeln!(io::stdout(), "{}", named.collect::<Vec<_>>().join(","))?;
        }
    }
    Ok(())
}
