//! Rows of cells in plain order: column x is bit x % 64 of word x / 64.

use std::iter;

/// The positions of the set bits, from the lowest.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The 64 cells from column `start`; those past the end of `row` are dead.
pub(crate) fn word_at(row: &[u64], start: usize) -> u64 {
    let word = |index: usize| u128::from(row.get(index).copied().unwrap_or(0));
    ((word(start / 64) | word(start / 64 + 1) << 64) >> (start % 64)) as u64
}

/// Brings the cells of `bits` to life from column `start`; those past the end of `row` are lost.
pub(crate) fn add_word(row: &mut [u64], start: usize, bits: u64) {
    let wide = u128::from(bits) << (start % 64);
    let words = row.iter_mut().skip(start / 64);
    for (word, part) in words.zip([wide as u64, (wide >> 64) as u64]) {
        *word |= part;
    }
}
