//! Tests of `life-engine` through its public API.

mod assignment;
mod board;
