//! Boards that hold few cells for their size, and so begin on the engines of the plane.

use std::ops::ControlFlow;

use life_engine::{Engine, ErrorKind, Options, Pattern, Universe};
use proptest::prelude::*;

use crate::naive::NaiveRule;
use crate::{GLIDER, GOSPER_GUN, R_PENTOMINO, cells, pattern, refusal, under};

/// `runs` on `board`, with their top left at (`x`, `y`) from its centre.
fn placed(runs: &str, board: &str, (x, y): (i64, i64)) -> Pattern {
    pattern(&format!(
        "#CXRLE Pos={x},{y}\nx = 0, y = 0, rule = B3/S23:{board}\n{runs}"
    ))
}

fn densely(start: &Pattern, generations: u64) -> Pattern {
    let options = Options::default().engine(Engine::Dense);
    let mut universe = Universe::with_options(start, options).unwrap();
    universe.advance(generations).unwrap();
    universe.pattern()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_edges_act_as_on_a_dense_board(
        runs in "(o[bo]{7}\\$){8}!",
        board in "[PT]1030,1030",
        corner in prop_oneof![(-450..-440i64, -9..9i64), (-9..9i64, 430..445i64)],
        strides in prop::collection::vec(0..150u64, 1..4),
        rule in NaiveRule::any("[1-8]{0,4}"),
    ) {
        let start = under(rule.rule(), placed(&runs, &board, corner));
        let mut universe = Universe::new(&start)?;
        strides.iter().try_for_each(|&stride| universe.advance(stride))?;
        let expected = densely(&start, strides.iter().sum());
        prop_assert_eq!(universe.bounds(), expected.bounds());
        prop_assert_eq!(universe.pattern(), expected);
    }
}

#[test]
fn a_board_far_beyond_memory_runs_while_its_cells_keep_off_the_edges() {
    let mut gun = Universe::new(&placed(GOSPER_GUN, "T1000000000,1000000000", (0, 0))).unwrap();
    gun.advance(30 * 50_000_000).unwrap();
    assert_eq!(gun.population(), 36 + 5 * 50_000_000);

    let board = "P1000000,1000000";
    let mut glider = Universe::new(&placed(GLIDER, board, (0, 0))).unwrap();
    assert_eq!(
        refusal(glider.advance(1 << 40)),
        Some(ErrorKind::OutOfMemory)
    );
    let bounds = glider.bounds().unwrap();
    assert_eq!(bounds.y() + bounds.height() as i64, 1_000_000);
    let mut free = Universe::new(&pattern(GLIDER)).unwrap();
    free.advance(glider.generation()).unwrap();
    let moved = cells(&free.pattern()).into_iter();
    let moved: Vec<_> = moved.map(|(x, y)| (x + 500_000, y + 500_000)).collect();
    assert_eq!(cells(&glider.pattern()), moved);
}

#[test]
fn cycles_are_skipped_however_little_room_there_is() {
    // A pentadecathlon, and a pattern that dies.
    for (runs, corner) in [("10o!", (0, 0)), ("10o!", (-499_990, 0)), ("o!", (0, 0))] {
        let start = placed(runs, "P1000000,1000000", corner);
        let [mut far, mut near] = [(); 2].map(|()| Universe::new(&start).unwrap());
        far.advance(u64::MAX - 7).unwrap();
        near.advance(15 + (u64::MAX - 7) % 15).unwrap();
        assert_eq!(far.generation(), u64::MAX - 7);
        assert_eq!(cells(&far.pattern()), cells(&near.pattern()));
    }
}

#[test]
fn a_run_can_be_stopped_on_its_way_to_the_edge() {
    let start = placed(R_PENTOMINO, "T1024,1024", (0, 0));
    let (mut universe, mut stops) = (Universe::new(&start).unwrap(), 0);
    while universe.generation() < 2500 {
        let mut reported = 2500;
        let stop = |generation| {
            (reported, stops) = (generation, stops + 1);
            ControlFlow::Break(())
        };
        universe
            .advance_with(2500 - universe.generation(), stop)
            .unwrap();
        assert_eq!(reported, universe.generation());
    }
    assert!(stops > 1);
    assert_eq!(universe.pattern(), densely(&start, 2500));
}
