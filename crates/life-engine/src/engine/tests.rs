//! Every SIMD level that this processor has, against a naive stepper.

use fearless_simd::Level;
use grid_core::Grid;
use proptest::prelude::*;

use super::{Cells, Pace};
use crate::Size;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [Some(Level::baseline())];
    lower.into_iter().flatten().chain([best]).collect()
}

fn naive_step(grid: &Grid<bool>) -> Grid<bool> {
    Grid::from_fn(grid.size(), |cell| {
        let neighbours = [
            (-1, -1),
            (-1, 0),
            (-1, 1),
            (0, -1),
            (0, 1),
            (1, -1),
            (1, 0),
            (1, 1),
        ]
        .into_iter()
        .filter_map(|(rows, cols)| grid.get(cell.offset(rows, cols)?))
        .filter(|&&live| live)
        .count();
        neighbours == 3 || (neighbours == 2 && grid[cell])
    })
}

fn soups(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Grid<bool>> {
    (sizes, 0.1..0.9).prop_flat_map(|((width, height), density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height).prop_map(
            move |cells| {
                Grid::from_fn(Size::new(width, height), |at| {
                    cells[at.row() * width + at.col()]
                })
            },
        )
    })
}

fn pack(grid: &Grid<bool>) -> Cells {
    let mut cells = Cells::new(grid.size());
    for (cell, _) in grid.iter().filter(|&(_, &live)| live) {
        let (word, bit) = cells.word_of(cell);
        *word |= bit;
    }
    cells
}

fn assert_agrees(start: &Grid<bool>, generations: u64) {
    let expected = pack(&(0..generations).fold(start.clone(), |grid, _| naive_step(&grid)));
    for level in levels() {
        for pace in [Pace::EveryStep, Pace::SkipCycles] {
            let mut cells = pack(start);
            cells.run(level, generations, pace);
            assert_eq!(cells, expected, "{level:?}, {pace:?}");
        }
    }
}

proptest! {
    #[test]
    fn boards_around_the_assignments_size_agree(
        start in soups(prop_oneof![Just((20, 20)), Just((20, 24)), (1..23usize, 1..27usize)]),
        generations in prop_oneof![0..12u64, 0..400u64],
    ) {
        assert_agrees(&start, generations);
    }

    #[test]
    fn wide_boards_agree(
        start in soups((prop_oneof![21..700usize, Just(64), Just(65), Just(256)], 1..8usize)),
        generations in 0..40u64,
    ) {
        assert_agrees(&start, generations);
    }
}
