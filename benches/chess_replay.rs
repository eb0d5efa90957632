//! Chess: finding the games of a file, replaying them, writing them, and perft.

mod settings;

use std::hint::black_box;
use std::io;

use chess_replay::pgn::{Reader, Record, Writer};
use chess_replay::{Position, Totals};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use grid_benches::chess_games::random_pgn;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

type Work = fn(&Record<'_>);

const WORKS: [(&str, Work); 4] = [
    ("split", |record| {
        black_box(record.outcome());
    }),
    ("replay", |record| {
        let mut totals = Totals::default();
        totals.add_game(&record.replay().unwrap(), record.outcome());
        black_box(totals);
    }),
    ("tokens", |record| {
        black_box(record.tokens().count());
    }),
    ("write", |record| {
        Writer::new(io::sink()).write_record(record).unwrap()
    }),
];

fn pgn(criterion: &mut Criterion) {
    for (kind, comment) in [("bare", ""), ("clocks", "[%eval 0.17] [%clk 0:02:59]")] {
        let text = random_pgn(500, comment);
        let mut group = criterion.benchmark_group(format!("chess_pgn/{kind}"));
        group.throughput(Throughput::BytesDecimal(text.len() as u64));
        for (name, work) in WORKS {
            group.bench_function(name, |bencher| {
                bencher.iter(|| {
                    let mut reader = Reader::new(text.as_bytes());
                    while let Some(record) = reader.next_record().unwrap() {
                        work(&record);
                    }
                });
            });
        }
        group.finish();
    }
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("chess_perft");
    for (name, position) in [
        ("start", Position::new()),
        ("kiwipete", KIWIPETE.parse().unwrap()),
    ] {
        group.throughput(Throughput::Elements(position.perft(4)));
        group.bench_function(name, |bencher| {
            bencher.iter(|| position.perft(black_box(4)))
        });
    }
    group.finish();
}

criterion_group! {
    name = benches;
    config = settings::brisk();
    targets = pgn, perft
}
criterion_main!(benches);
