//! Fitting the evaluation and the move ranking, both by cross-entropy.

use std::io::{self, Write};

use fastrand::Rng;

use crate::Outcome;
use crate::engine::weights::{
    GAPS, OUTPUT_SCALE, POLICY_SCALE, SITUATIONS, UNIT_SCALE, UNITS, Weights,
};
use crate::factors::{Numbers, Table, add};
use crate::samples::{Candidate, MoveSample, Samples, ValueSample, sigmoid};

const BATCH: usize = 1024;
/// One sample in this many is only tested on. They are taken in runs, since a game's are alike.
const HELD_OUT: usize = 25;

trait Model {
    type Sample;
    const NAME: &str;
    const RATE: f32;

    /// Adds the sample's gradient, and gives its loss.
    fn learn(&mut self, sample: &Self::Sample) -> f32;
    fn step(&mut self, rate: f32);
}

pub(crate) fn fit(samples: Samples, epochs: usize, rng: &mut Rng) -> Outcome<Weights> {
    let mut weights = Weights::from_bytes(&[]);
    let mut network = Network::new(rng);
    train(&mut network, &samples.values, epochs, rng)?;
    network.store(&mut weights);
    let mut ranking = Ranking::new();
    train(&mut ranking, &samples.moves, epochs.div_ceil(3), rng)?;
    ranking.store(&mut weights);
    Ok(weights)
}

fn train<M: Model>(model: &mut M, samples: &[M::Sample], epochs: usize, rng: &mut Rng) -> Outcome {
    let is_held_out = |index: &usize| (index / 256).is_multiple_of(HELD_OUT);
    let (test, mut training): (Vec<_>, Vec<_>) = (0..samples.len()).partition(is_held_out);
    let steps = epochs * training.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| M::RATE * (1.0 - step as f32 / steps as f32));
    let mut loss = |batch: &[usize], rate| {
        let total: f32 = batch
            .iter()
            .map(|&index| model.learn(&samples[index]))
            .sum();
        model.step(rate);
        total
    };
    let mut last_loss = 0.0;
    for _ in 0..epochs {
        rng.shuffle(&mut training);
        let batches = training.chunks(BATCH).zip(&mut rates);
        last_loss =
            batches.map(|(batch, rate)| loss(batch, rate)).sum::<f32>() / training.len() as f32;
    }
    let test_loss = loss(&test, 0.0) / test.len() as f32;
    let (name, count) = (M::NAME, samples.len());
    Ok(writeln!(
        io::stdout(),
        "{name}: {count} samples, loss {last_loss:.4}, held out {test_loss:.4}"
    )?)
}

fn quantise(value: f32, scale: i32) -> i16 {
    (value * scale as f32).round() as i16
}

/// The evaluation, as `engine::eval` computes it.
struct Network {
    /// For the mover's points and the other side's.
    tables: [Table<UNITS>; 2],
    biases: Numbers,
    outputs: Numbers,
}

impl Network {
    fn new(rng: &mut Rng) -> Self {
        let mut around_zero = |width: f32| width * (rng.f32() - 0.5);
        Self {
            tables: [(); 2].map(|()| Table::new(|| around_zero(0.02))),
            biases: Numbers::new(UNITS, || 0.5),
            outputs: Numbers::new(UNITS, || around_zero(0.6)),
        }
    }

    fn store(&self, weights: &mut Weights) {
        for (role, table) in self.tables.iter().enumerate() {
            for (stored, row) in weights.rows.iter_mut().zip(&table.rows) {
                stored[role] = row.map(|weight| quantise(weight, UNIT_SCALE));
            }
        }
        weights.biases = std::array::from_fn(|unit| quantise(self.biases.values[unit], UNIT_SCALE));
        weights.outputs =
            std::array::from_fn(|unit| quantise(self.outputs.values[unit], OUTPUT_SCALE));
    }
}

impl Model for Network {
    type Sample = ValueSample;
    const NAME: &str = "evaluation";
    const RATE: f32 = 0.001;

    fn learn(&mut self, sample: &ValueSample) -> f32 {
        let mut units: [f32; UNITS] = std::array::from_fn(|unit| self.biases.values[unit]);
        for (table, features) in self.tables.iter().zip(&sample.features) {
            for &(feature, count) in features {
                add(&mut units, &table.rows[usize::from(feature)], count.into());
            }
        }
        let units = units.map(|input| input.max(0.0));
        let log_odds = units
            .iter()
            .zip(&self.outputs.values)
            .map(|(unit, weight)| unit * weight);
        let chance = sigmoid(log_odds.sum()).clamp(1e-6, 1.0 - 1e-6);
        let error = chance - sample.target;

        let mut back = [0.0; UNITS];
        for unit in 0..UNITS {
            back[unit] = f32::from(units[unit] > 0.0) * error * self.outputs.values[unit];
            self.outputs.gradients[unit] += error * units[unit];
            self.biases.gradients[unit] += back[unit];
        }
        for (table, features) in self.tables.iter_mut().zip(&sample.features) {
            for &(feature, count) in features {
                add(
                    &mut table.gradients[usize::from(feature)],
                    &back,
                    count.into(),
                );
            }
        }
        -sample.target * chance.ln() - (1.0 - sample.target) * (1.0 - chance).ln()
    }

    fn step(&mut self, rate: f32) {
        self.tables.iter_mut().for_each(|table| table.step(rate));
        self.biases.step(rate);
        self.outputs.step(rate);
    }
}

/// The move ranking, as `engine::moves` computes it.
struct Ranking {
    tables: [Table<SITUATIONS>; 2],
    gaps: [Numbers; 2],
}

impl Ranking {
    fn new() -> Self {
        Self {
            tables: [(); 2].map(|()| Table::new(|| 0.0)),
            gaps: [(); 2].map(|()| Numbers::new(GAPS * GAPS * SITUATIONS, || 0.0)),
        }
    }

    fn store(&self, weights: &mut Weights) {
        for (situation, policy) in weights.policies.iter_mut().enumerate() {
            for n in 0..2 {
                for (stored, row) in policy.features[n].iter_mut().zip(&self.tables[n].rows) {
                    *stored = quantise(row[situation], POLICY_SCALE);
                }
                for (rows, cols) in (0..GAPS * GAPS).map(|gap| (gap / GAPS, gap % GAPS)) {
                    let gap = rows.min(cols) * GAPS + rows.max(cols);
                    let weight = self.gaps[n].values[gap * SITUATIONS + situation];
                    policy.gaps[n][rows][cols] = quantise(weight, POLICY_SCALE);
                }
            }
        }
    }
}

impl Model for Ranking {
    type Sample = MoveSample;
    const NAME: &str = "move ranking";
    const RATE: f32 = 0.04;

    fn learn(&mut self, sample: &MoveSample) -> f32 {
        let situation = sample.situation;
        let feature = |candidate: &Candidate, n: usize| usize::from(candidate.features[n]);
        let gap = |candidate: &Candidate, n: usize| {
            usize::from(candidate.gaps[n]) * SITUATIONS + situation
        };
        let odds = sample.moves.iter().map(|candidate| {
            let term = |n: usize| {
                self.tables[n].rows[feature(candidate, n)][situation]
                    + self.gaps[n].values[gap(candidate, n)]
            };
            (term(0) + term(1)).exp()
        });
        let odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        for (index, candidate) in sample.moves.iter().enumerate() {
            let error = odds[index] / total - f32::from(index == sample.chosen);
            for n in 0..2 {
                self.tables[n].gradients[feature(candidate, n)][situation] += error;
                self.gaps[n].gradients[gap(candidate, n)] += error;
            }
        }
        -(odds[sample.chosen] / total).ln()
    }

    fn step(&mut self, rate: f32) {
        self.tables.iter_mut().for_each(|table| table.step(rate));
        self.gaps.iter_mut().for_each(|gaps| gaps.step(rate));
    }
}
