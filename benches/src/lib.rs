//! Inputs and baselines for the benchmarks.

pub mod naive_life;
pub mod renju_table;
