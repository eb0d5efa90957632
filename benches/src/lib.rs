//! Inputs and baselines for the benchmarks.

pub mod chess_games;
pub mod naive_life;
pub mod renju_table;
