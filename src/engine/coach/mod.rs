//! The coach: a move with its reason, where each move leads, and the mistakes of a round.

mod analysis;
mod hint;
mod review;

pub use analysis::{Analysis, Summary};
pub use hint::{Hint, Reason};
pub use review::{Fault, Mistake, Review};
