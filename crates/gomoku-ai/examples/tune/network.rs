//! The engine's network in floating point, with its gradients.

use fastrand::Rng;

use crate::adam::Adam;
use crate::engine::cell::INPUTS;
use crate::engine::head::{HIDDEN, Head, add, dot, rectify, soften};
use crate::engine::weights::{HEAD_SCALE, UNIT_SCALE, UNITS, Weights};
use crate::samples::{Sample, sigmoid};
use crate::table::Table;

/// How much the choice of move counts, beside the chance of winning.
const MOVE_WEIGHT: f32 = 0.3;

type Units = [f32; UNITS];

/// The cross-entropies of the chance of winning and of the choice of move.
pub(crate) type Losses = [f32; 2];

pub(crate) struct Network {
    table: Table,
    head: Head,
    gradients: Head,
    adam: Adam,
    /// Of each point of the present sample.
    units: Vec<Units>,
    /// How much each move's log-odds are too high.
    errors: Vec<f32>,
}

impl Network {
    /// A network that knows nothing.
    pub(crate) fn random(rng: &mut Rng) -> Self {
        let mut noise = |width: f32| width * (rng.f32() - 0.5);
        let mut head = Head::ZERO;
        head.totals.as_flattened_mut().fill_with(|| noise(0.4));
        head.value.fill_with(|| noise(0.4));
        head.taste.as_flattened_mut().fill_with(|| noise(0.4));
        Self::new(Table::new(vec![[0.0; _]; INPUTS], || noise(0.05)), head)
    }

    /// A network that goes on from `weights`.
    pub(crate) fn resume(weights: &Weights) -> Self {
        let view = |row: &[i16]| std::array::from_fn(|unit| f32::from(row[unit]) / UNIT_SCALE);
        let starts = weights.rows.iter().map(|row| view(&row.0)).collect();
        Self::new(Table::new(starts, || 0.0), weights.head.clone())
    }

    fn new(table: Table, mut head: Head) -> Self {
        Self {
            table,
            adam: Adam::new(head.numbers().count()),
            head,
            gradients: Head::ZERO,
            units: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// The file that `Weights::from_bytes` reads.
    pub(crate) fn into_bytes(mut self) -> Vec<u8> {
        let views = self.table.rows.iter_mut().flat_map(|row| *row.view(0));
        let views = views.map(|weight| weight * UNIT_SCALE);
        let numbers = views.chain(self.head.numbers().map(|weight| *weight * HEAD_SCALE));
        let bytes = numbers.flat_map(|number| (number.round() as i16).to_le_bytes());
        bytes.collect()
    }

    /// Takes a step of `rate` and clears the gradients.
    pub(crate) fn step(&mut self, rate: f32) {
        self.table.step(rate);
        let mut values: Vec<f32> = self.head.numbers().map(|value| *value).collect();
        let gradients: Vec<f32> = self.gradients.numbers().map(std::mem::take).collect();
        self.adam.step(&mut values, &gradients, rate);
        self.head
            .numbers()
            .zip(values)
            .for_each(|(old, new)| *old = new);
    }

    /// Adds the sample's gradient, and gives its losses.
    pub(crate) fn learn(&mut self, sample: &Sample) -> Losses {
        let totals = self.work_out_units(sample).map(soften);
        let hidden = self.head.hidden(&totals, sample.role, sample.situation);
        let worths = self.head.worths(&hidden, sample.situation);

        let chance = sigmoid(self.head.log_odds(&hidden)).clamp(1e-6, 1.0 - 1e-6);
        let value_loss = -sample.target * chance.ln() - (1.0 - sample.target) * (1.0 - chance).ln();
        let mut by_hidden = [0.0; HIDDEN];
        add(&mut by_hidden, &self.head.value, chance - sample.target);
        add(&mut self.gradients.value, &hidden, chance - sample.target);

        let (move_loss, by_worths) = self.judge_moves(sample, &worths);
        add(&mut self.gradients.taste[sample.situation], &by_worths, 1.0);
        for (part, by_part) in by_hidden.iter_mut().enumerate() {
            add(&mut self.gradients.moods[part], &by_worths, hidden[part]);
            *by_part += dot(&self.head.moods[part], &by_worths);
            *by_part *= f32::from(hidden[part] > 0.0);
        }

        add(&mut self.gradients.roles[sample.role], &by_hidden, 1.0);
        add(
            &mut self.gradients.situations[sample.situation],
            &by_hidden,
            1.0,
        );
        let by_totals = std::array::from_fn(|unit| {
            add(&mut self.gradients.totals[unit], &by_hidden, totals[unit]);
            dot(&self.head.totals[unit], &by_hidden) / (2.0 * (totals[unit] + 1.0))
        });
        self.blame_inputs(sample, &by_totals, &worths);
        [value_loss, move_loss]
    }

    /// Fills in the points' units, and gives their totals.
    fn work_out_units(&mut self, sample: &Sample) -> Units {
        let rows = &self.table.rows[..];
        let mut totals = [0.0; UNITS];
        self.units.clear();
        for inputs in &sample.points {
            let mut units = [0.0; UNITS];
            for &input in inputs {
                add(&mut units, &rows[usize::from(input)].0, 1.0);
            }
            rectify(&mut units);
            add(&mut totals, &units, 1.0);
            self.units.push(units);
        }
        totals
    }

    /// Fills in the moves' errors, and gives the loss with its gradient by the `worths`.
    fn judge_moves(&mut self, sample: &Sample, worths: &Units) -> (f32, Units) {
        let mut by_worths = [0.0; UNITS];
        self.errors.clear();
        let Some(chosen) = sample.chosen else {
            return (0.0, by_worths);
        };
        let gaps = &self.head.gaps[sample.situation];
        let moves = || {
            sample
                .gaps
                .iter()
                .map(|gap| gap.map(usize::from))
                .zip(&self.units)
        };
        self.errors.extend(moves().map(|([last, earlier], units)| {
            let log_odds = dot(units, worths) + gaps[0][last] + gaps[1][earlier];
            log_odds.clamp(-40.0, 40.0).exp()
        }));
        let total: f32 = self.errors.iter().sum();
        let loss = -(self.errors[chosen] / total).ln();
        self.errors[chosen] -= total;
        let by_gaps = &mut self.gradients.gaps[sample.situation];
        for (error, ([last, earlier], units)) in self.errors.iter_mut().zip(moves()) {
            *error *= MOVE_WEIGHT / total;
            add(&mut by_worths, units, *error);
            by_gaps[0][last] += *error;
            by_gaps[1][earlier] += *error;
        }
        (loss, by_worths)
    }

    fn blame_inputs(&mut self, sample: &Sample, by_totals: &Units, worths: &Units) {
        let gradients = &mut self.table.gradients[..];
        for (index, (inputs, units)) in sample.points.iter().zip(&self.units).enumerate() {
            let mut by_units = *by_totals;
            add(
                &mut by_units,
                worths,
                self.errors.get(index).copied().unwrap_or(0.0),
            );
            for (by_unit, &unit) in by_units.iter_mut().zip(units) {
                *by_unit = if unit > 0.0 { *by_unit } else { 0.0 };
            }
            for &input in inputs {
                add(&mut gradients[usize::from(input)].0, &by_units, 1.0);
            }
        }
    }
}
