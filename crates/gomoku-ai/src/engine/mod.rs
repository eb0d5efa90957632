//! The board, the evaluation, the search and the prover.
//!
//! The tuning tool compiles this folder as a module of its own, so that none of it need be public.
//! Nothing in it may use the rest of the crate.

pub(crate) mod board;
pub(crate) mod budget;
pub(crate) mod cell;
pub(crate) mod eval;
mod fours;
pub(crate) mod head;
pub(crate) mod kind;
pub(crate) mod knobs;
mod lines;
mod moves;
mod node;
pub(crate) mod pattern;
pub(crate) mod point;
pub(crate) mod proof;
mod queue;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod shape;
mod table;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod weights;
mod zone;
