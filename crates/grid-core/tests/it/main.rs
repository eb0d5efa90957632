//! Tests of `grid-core` through its public API.

mod lines;
mod location;
mod numbers;
