use std::collections::HashMap;

use life_engine::{Analysis, Analyzer, Fate, Size, Soup};
use proptest::prelude::*;

use crate::naive::{NaiveRule, edges};
use crate::{GLIDER, GOSPER_GUN, R_PENTOMINO, pattern};

fn analyze(text: &str, analyzer: Analyzer) -> Analysis {
    analyzer.analyze(&pattern(text)).unwrap()
}

#[test]
fn famous_patterns_have_their_known_fates() {
    for (text, fate, settles_at, period, displacement) in [
        ("x = 0, y = 0\n!", Fate::Dies, 0, 1, (0, 0)),
        ("6bo$2o$bo3b3o!", Fate::Dies, 130, 1, (0, 0)),
        ("2o$2o!", Fate::StillLife, 0, 1, (0, 0)),
        ("4o!", Fate::StillLife, 2, 1, (0, 0)),
        ("3o$bo!", Fate::Oscillator, 9, 2, (0, 0)),
        ("10o!", Fate::Oscillator, 2, 15, (0, 0)),
        (
            "#CXRLE Gen=100\nx = 10, y = 1\n10o!",
            Fate::Oscillator,
            102,
            15,
            (0, 0),
        ),
        (GLIDER, Fate::Spaceship, 0, 4, (1, 1)),
        ("bo2bo$o$o3bo$4o!", Fate::Spaceship, 0, 4, (-2, 0)),
        (
            "x = 4, y = 3, rule = B2/S\no2bo$b2o!",
            Fate::Spaceship,
            0,
            1,
            (0, 1),
        ),
        (
            "x = 3, y = 3, rule = B3/S23:T100,101\nbo$2bo$3o!",
            Fate::Oscillator,
            0,
            40_400,
            (0, 0),
        ),
        (
            "x = 0, y = 0, rule = B0/S:T5,5\n!",
            Fate::Oscillator,
            0,
            2,
            (0, 0),
        ),
    ] {
        let found = analyze(text, Analyzer::default());
        assert_eq!(
            (
                found.fate(),
                found.settles_at(),
                found.period(),
                found.displacement()
            ),
            (fate, Some(settles_at), Some(period), Some(displacement)),
            "{text}"
        );
    }
}

#[test]
fn what_sends_out_gliders_never_settles() {
    for text in [GOSPER_GUN, R_PENTOMINO] {
        let found = analyze(text, Analyzer::default().limit(3000));
        assert_eq!(
            (found.fate(), found.searched_to()),
            (Fate::Unsettled, Some(3000))
        );
        assert_eq!(
            (found.settles_at(), found.period(), found.displacement()),
            (None, None, None)
        );
    }
}

#[test]
fn a_cycle_counts_once_it_is_complete_within_the_limit() {
    assert_eq!(
        analyze("10o!", Analyzer::default().limit(16)).fate(),
        Fate::Unsettled
    );
    for limit in [17, 64, 65, u64::MAX] {
        assert_eq!(
            analyze("10o!", Analyzer::default().limit(limit)).period(),
            Some(15)
        );
    }
}

proptest! {
    #[test]
    fn it_finds_what_remembering_every_generation_finds(
        (width, height, edges, seed) in (1..9usize, 1..9usize, edges(), any::<u64>()),
        (rule, limit) in (NaiveRule::any("[0-8]{0,4}"), prop_oneof![0..40u64, 0..1500u64]),
    ) {
        let mut board = Soup::new(Size::new(width, height)).edges(edges).seed(seed).board()?;
        board.set_rule(rule.rule());
        let found = Analyzer::default().limit(limit).analyze(&board.pattern())?;

        let mut seen = HashMap::new();
        let expected = (0..=limit).find_map(|generation| {
            let earlier = seen.insert(board.to_string(), generation);
            board.step().unwrap();
            earlier.map(|earlier| (earlier, generation - earlier))
        });
        prop_assert_eq!(found.settles_at().zip(found.period()), expected);
    }
}
