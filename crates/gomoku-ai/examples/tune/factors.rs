//! Numbers that learn by gradient descent.

use std::collections::HashMap;

use crate::engine::kind::{FEATURES, feature, unpack};
use crate::engine::shape::Shape;

/// How hard each step pulls a number towards 0, for a learning rate of 1.
const DECAY: f32 = 0.05;

/// Numbers with their gradients, stepped by Adam with weight decay.
pub(crate) struct Numbers {
    pub(crate) values: Vec<f32>,
    pub(crate) gradients: Vec<f32>,
    /// The running mean of each gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl Numbers {
    pub(crate) fn new(count: usize, start: impl FnMut() -> f32) -> Self {
        Self {
            values: std::iter::repeat_with(start).take(count).collect(),
            gradients: vec![0.0; count],
            moments: vec![(0.0, 0.0); count],
        }
    }

    /// Takes a step of `rate` and clears the gradients, which are sums over a batch.
    pub(crate) fn step(&mut self, rate: f32) {
        let numbers = self.values.iter_mut().zip(&mut self.gradients);
        for ((value, gradient), (mean, square)) in numbers.zip(&mut self.moments) {
            // The offset keeps idle moments out of the subnormal range, where arithmetic is slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.01 * (gradient * gradient - *square);
            // The large epsilon slows the weights of features that few samples have.
            *value -= rate * (*mean / (square.sqrt() + 0.5) + DECAY * *value);
        }
    }
}

/// A row of `WIDTH` weights for each feature. Most features are rare, so each row is the sum of a
/// part for each of its shapes, for each pair of them, and for itself.
pub(crate) struct Table<const WIDTH: usize> {
    pub(crate) rows: Vec<[f32; WIDTH]>,
    pub(crate) gradients: Vec<[f32; WIDTH]>,
    parts: Numbers,
    parts_of: Vec<Vec<usize>>,
}

impl<const WIDTH: usize> Table<WIDTH> {
    pub(crate) fn new(start: impl FnMut() -> f32) -> Self {
        let mut numbering: HashMap<Vec<Shape>, usize> = HashMap::new();
        let mut parts_of = vec![Vec::new(); FEATURES];
        for shapes in (0..1 << 16).map(unpack) {
            if !shapes.is_sorted() || shapes[3] > Shape::OpenFour || feature(shapes) == 0 {
                continue;
            }
            let singles = shapes.map(|shape| vec![shape]);
            let pairs = (0..4).flat_map(|b| (0..b).map(move |a| vec![shapes[a], shapes[b]]));
            // Nearly every point has a shape below a two, which would make its part a noisy bias.
            let parts = singles.into_iter().chain(pairs).chain([shapes.to_vec()]);
            for part in parts.filter(|part| part.last() >= Some(&Shape::Two)) {
                let next = numbering.len();
                parts_of[feature(shapes)].push(*numbering.entry(part).or_insert(next));
            }
        }
        let mut table = Self {
            rows: vec![[0.0; WIDTH]; FEATURES],
            gradients: vec![[0.0; WIDTH]; FEATURES],
            parts: Numbers::new(numbering.len() * WIDTH, start),
            parts_of,
        };
        table.step(0.0);
        table
    }

    pub(crate) fn step(&mut self, rate: f32) {
        let part_gradients = self.parts.gradients.as_chunks_mut().0;
        for (gradient, parts) in self.gradients.iter_mut().zip(&self.parts_of) {
            parts
                .iter()
                .for_each(|&part| add(&mut part_gradients[part], gradient, 1.0));
            *gradient = [0.0; WIDTH];
        }
        self.parts.step(rate);
        let part_values = self.parts.values.as_chunks().0;
        for (row, parts) in self.rows.iter_mut().zip(&self.parts_of) {
            *row = [0.0; WIDTH];
            parts
                .iter()
                .for_each(|&part| add(row, &part_values[part], 1.0));
        }
    }
}

/// Adds `times` times `more` to `sum`.
pub(crate) fn add<const WIDTH: usize>(sum: &mut [f32; WIDTH], more: &[f32; WIDTH], times: f32) {
    sum.iter_mut()
        .zip(more)
        .for_each(|(sum, more)| *sum += times * more);
}
