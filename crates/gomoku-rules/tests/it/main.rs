//! Tests of `gomoku-rules` through its public API.

mod game;
