//! Moves, values and whole games as text. Each parser stands beside its printer.

mod arguments;
pub mod moves;
pub mod record;
pub mod resume;
pub mod typed;
mod values;

pub use arguments::Arguments;
