//! Every SIMD level that this processor has gives what the best one does. The tests of the public
//! API check that one against a naive stepper.

use std::ops::ControlFlow;
use std::sync::Arc;

use fearless_simd::Level;
use proptest::prelude::*;

use super::{Cells, Course, Machine, Pace, Plane};
use crate::{Coord, Edges, Engine, Options, Pattern, Point, Rule, Size};

fn machines(rule: Rule) -> Vec<Machine> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [Some(Level::baseline())];
    let levels = lower.into_iter().flatten().chain([best]);
    let machine = Machine::new(rule);
    levels
        .map(|level| Machine {
            level,
            ..machine.clone()
        })
        .collect()
}

fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof!["B3/S23", "B[1-8]{0,3}/S[0-8]{0,5}"].prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn boards_agree_at_every_level(
        (width, height) in prop_oneof![(1..21usize, 1..25usize), (1..600usize, 1..6usize)],
        edges in prop_oneof![Just(Edges::Dead), Just(Edges::Wrap)],
        places in prop::collection::vec((0..600usize, 0..600usize), 0..600),
        rule in rules(),
    ) {
        let mut start = Cells::new(Size::new(width, height), edges);
        for (row, col) in places {
            let (word, bit) = start.word_of(Coord::new(row % height, col % width));
            *word |= bit;
        }
        let ends: Vec<_> = machines(rule).iter().map(|machine| {
            let mut cells = start.clone();
            let observer = &mut |_| ControlFlow::Continue(());
            cells.run(machine, None, Course { generations: 21, pace: Pace::SkipCycles, observer });
            cells
        }).collect();
        prop_assert!(ends.iter().all(|end| *end == ends[0]));
    }

    #[test]
    fn planes_agree_at_every_level(
        places in prop::collection::vec((-20..20i64, -20..20i64), 0..600),
        engine in prop_oneof![Just(Engine::Tiles), Just(Engine::HashLife)],
        rule in rules(),
    ) {
        let start = Pattern::from_cells(places.into_iter().map(|(x, y)| Point::new(x, y))).unwrap();
        let ends: Vec<_> = machines(rule).into_iter().map(|machine| {
            let mut plane = Plane::new(Arc::clone(start.tree()), machine, Options::default().engine(engine));
            plane.advance(&mut 21, &mut |_| ControlFlow::Continue(())).unwrap();
            Arc::clone(plane.tree())
        }).collect();
        prop_assert!(ends.iter().all(|end| *end == ends[0]));
    }
}
