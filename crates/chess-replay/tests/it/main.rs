//! Tests of `chess-replay` through its public API.

mod numbers;
