//! Moves and whole games as text.

pub mod resume;
pub mod typed;
