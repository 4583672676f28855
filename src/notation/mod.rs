//! Moves as text, however people type or paste them.

pub mod moves;
pub mod typed;
