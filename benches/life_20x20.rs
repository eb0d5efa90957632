//! The assignment's board: the naive stepper, real steps, and cycle skipping.

mod settings;

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use grid_benches::naive_life::{NaiveBoard, soups};
use life_engine::{Assignment, Board};

const GENERATIONS: [u64; 5] = [1, 15, 100, 1000, 9999];

type Run = fn(&mut Board, u64) -> Result<(), life_engine::Error>;

/// Each iteration runs a copy of the next of `boards`, so the time is the mean for one board.
fn bench_boards(criterion: &mut Criterion, name: &str, boards: &[Board]) {
    let naive_boards: Vec<_> = boards.iter().map(NaiveBoard::of).collect();
    let mut group = criterion.benchmark_group(format!("life_20x20/{name}"));
    for generations in GENERATIONS {
        let mut starts = naive_boards.iter().cycle().cloned();
        group.bench_function(BenchmarkId::new("naive", generations), |bencher| {
            bencher.iter(|| {
                starts.next().map(|mut board| {
                    board.step_by(black_box(generations));
                    board
                })
            });
        });
        let runs: [(&str, Run); 2] = [("real_steps", Board::step_by), ("skipping", Board::advance)];
        for (name, run) in runs {
            let mut starts = boards.iter().cycle().cloned();
            group.bench_function(BenchmarkId::new(name, generations), |bencher| {
                bencher.iter(|| {
                    starts.next().map(|mut board| {
                        run(&mut board, black_box(generations)).unwrap();
                        board
                    })
                });
            });
        }
    }
    group.finish();
}

fn life_20x20(criterion: &mut Criterion) {
    let sample = Assignment::read(&include_bytes!("../testdata/life/life1.txt")[..]).unwrap();
    bench_boards(criterion, "sample", &[sample.into_board()]);
    bench_boards(criterion, "soups", &soups(1000));
}

criterion_group! {
    name = benches;
    config = settings::brisk();
    targets = life_20x20
}
criterion_main!(benches);
