//! Which puzzles are solved.

use std::collections::BTreeSet;

use super::puzzles::after;
use crate::engine::puzzle::NUMBERS;

/// A set of puzzle numbers that can only grow, so that two of them merge with no loss.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved(BTreeSet<u32>);

impl Solved {
    pub fn contains(&self, number: u32) -> bool {
        self.0.contains(&number)
    }

    pub fn numbers(&self) -> impl ExactSizeIterator<Item = u32> {
        self.0.iter().copied()
    }

    /// The puzzle after the highest that is solved.
    pub fn next(&self) -> u32 {
        self.0
            .last()
            .map_or(*NUMBERS.start(), |&highest| after(highest))
    }
}

impl Extend<u32> for Solved {
    /// Adds those of the `numbers` that a puzzle has.
    fn extend<I: IntoIterator<Item = u32>>(&mut self, numbers: I) {
        self.0.extend(
            numbers
                .into_iter()
                .filter(|number| NUMBERS.contains(number)),
        );
    }
}
