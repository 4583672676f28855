//! The coach: a move with its reason, where each move leads, and the mistakes of a round.

mod analysis;
mod hindsight;
mod hint;
mod impact;
mod ranking;
mod review;

pub use analysis::{Analysis, Summary};
pub use hindsight::{Hindsight, Proofs};
pub use hint::{Hint, Reason, Trap};
pub use impact::{Impact, Threat};
pub use review::{Fault, Mistake, Review};
