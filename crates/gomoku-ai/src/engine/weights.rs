//! The numbers that were fitted to the engine's own games.

use std::sync::OnceLock;

use super::cell::{INPUTS, opposite};
use super::head::{GAPS, Head, SITUATIONS};

/// How many units describe a point, as one side sees it.
pub(crate) const VIEW: usize = 16;
/// How many describe it in all.
pub(crate) const UNITS: usize = 2 * VIEW;
/// What 1.0 is in a unit.
pub(crate) const UNIT_SCALE: f32 = 256.0;
/// What 1.0 is in a move's log-odds, which is then called its rank.
pub(crate) const RANK_SCALE: i32 = 64;
/// What 1.0 is in the file's numbers for the [`Head`].
pub(crate) const HEAD_SCALE: f32 = 2048.0;

/// A value for each unit: the first player's view, and then the second's. It fills a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Units(pub(crate) [i16; UNITS]);

impl Units {
    pub(super) const ZERO: Self = Self([0; UNITS]);
}

#[derive(Clone, Debug)]
pub(crate) struct Weights {
    /// What each input adds to the units of its point.
    pub(crate) rows: Vec<Units>,
    pub(crate) head: Head,
    /// [`Head::gaps`] as ranks.
    pub(super) gaps: [[[i32; GAPS]; 2]; SITUATIONS],
}

impl Weights {
    pub(crate) fn built_in() -> &'static Self {
        static WEIGHTS: OnceLock<Weights> = OnceLock::new();
        WEIGHTS.get_or_init(|| {
            Self::from_bytes(include_bytes!("weights.bin")).expect("the file fits the network")
        })
    }

    /// Reads little-endian 16-bit numbers: the first player's view of each input, and then the
    /// [head's](Head::numbers). The second player's view is the first's of the opposite input.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pairs = bytes.as_chunks().0.iter();
        let numbers: Vec<i16> = pairs.map(|&pair| i16::from_le_bytes(pair)).collect();
        let mut head = Head::ZERO;
        if numbers.len() != INPUTS * VIEW + head.numbers().count() {
            return None;
        }
        let (views, rest) = numbers.split_at(INPUTS * VIEW);
        let views: &[[i16; VIEW]] = views.as_chunks().0;
        let mut rows = vec![Units::ZERO; INPUTS];
        for (input, row) in rows.iter_mut().enumerate() {
            row.0
                .copy_from_slice([views[input], views[opposite(input)]].as_flattened());
        }
        for (weight, &number) in head.numbers().zip(rest) {
            *weight = f32::from(number) / HEAD_SCALE;
        }
        let as_ranks = |gaps: [f32; GAPS]| gaps.map(|gap| (gap * RANK_SCALE as f32) as i32);
        let gaps = head.gaps.map(|gaps| gaps.map(as_ranks));
        Some(Self { rows, head, gaps })
    }
}
