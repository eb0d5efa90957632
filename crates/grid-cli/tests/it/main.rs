//! Tests of `grid-cli` through its public API.

mod args;
mod files;
mod screen;
