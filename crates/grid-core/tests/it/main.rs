//! Tests of `grid-core` through its public API.

mod api;
mod lines;
mod location;
mod numbers;
