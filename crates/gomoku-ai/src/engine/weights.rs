//! The numbers that were fitted to the engine's own games.

use std::sync::OnceLock;

use super::kind::{FEATURES, Kind};

/// Hidden units of the evaluation.
pub(crate) const UNITS: usize = 16;
/// What 1.0 is in a hidden unit's input.
pub(crate) const UNIT_SCALE: i32 = 256;
/// What 1.0 is in an output weight.
pub(crate) const OUTPUT_SCALE: i32 = 800;
/// What 1.0 is in a move's log-odds.
pub(crate) const POLICY_SCALE: i32 = 64;
/// How many kinds of position the move weights tell apart.
pub(crate) const SITUATIONS: usize = 3;
/// Rows or columns between two points, from none to "too many to matter".
pub(crate) const GAPS: usize = 6;

/// What a point adds to the hidden units: when its side is to move, and when it is waiting.
pub(crate) type Row = [[i16; UNITS]; 2];

/// The weights that rank moves in one situation.
#[derive(Clone, Debug)]
pub(crate) struct Policy {
    /// By what the mover would make on the point, and by what the other side would.
    pub(crate) features: [[i16; Kind::FEATURE_SPACE]; 2],
    /// By the rows and columns to the last move, and to the one before.
    pub(crate) gaps: [[[i16; GAPS]; GAPS]; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub(crate) rows: Box<[Row; Kind::FEATURE_SPACE]>,
    pub(crate) biases: [i16; UNITS],
    pub(crate) outputs: [i16; UNITS],
    pub(crate) policies: Vec<Policy>,
}

impl Weights {
    pub(crate) fn built_in() -> &'static Self {
        static WEIGHTS: OnceLock<Weights> = OnceLock::new();
        WEIGHTS.get_or_init(|| Self::from_bytes(include_bytes!("weights.bin")))
    }

    /// Reads little-endian numbers in the order of [`numbers`](Self::numbers). Missing ones are 0.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let policy = Policy {
            features: [[0; _]; _],
            gaps: Default::default(),
        };
        let rows = vec![Row::default(); Kind::FEATURE_SPACE].try_into();
        let mut weights = Self {
            rows: rows.expect("there is a row for each feature"),
            biases: [0; _],
            outputs: [0; _],
            policies: vec![policy; SITUATIONS],
        };
        for (number, &pair) in weights.numbers().zip(bytes.as_chunks().0) {
            *number = i16::from_le_bytes(pair);
        }
        weights
    }

    /// Every weight, in the file's order.
    pub(crate) fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let policies = self.policies.iter_mut().flat_map(|policy| {
            let features = policy.features.iter_mut();
            let features = features.flat_map(|weights| &mut weights[..FEATURES]);
            features.chain(policy.gaps.as_flattened_mut().as_flattened_mut())
        });
        let rows = self.rows[..FEATURES].as_flattened_mut().as_flattened_mut();
        policies
            .chain(&mut self.biases)
            .chain(&mut self.outputs)
            .chain(rows)
    }
}
