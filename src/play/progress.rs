//! Which puzzles are solved.

use std::collections::BTreeSet;

use crate::engine::puzzle::{Lesson, NUMBERS, after};

/// The numbers of the solved puzzles. The set can only grow, so that two merge with no loss.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeSet<u32>);

impl Progress {
    pub fn contains(&self, number: u32) -> bool {
        self.0.contains(&number)
    }

    pub fn numbers(&self) -> impl ExactSizeIterator<Item = u32> {
        self.0.iter().copied()
    }

    pub fn count_in(&self, lesson: &Lesson) -> usize {
        self.0.range(lesson.numbers.clone()).count()
    }

    /// Where to take up a `lesson`: at the next puzzle if it has that one, or else at its first
    /// that is unsolved, if any.
    pub fn next_in(&self, lesson: &Lesson) -> u32 {
        let unsolved = lesson
            .numbers
            .clone()
            .filter(|&number| !self.contains(number));
        let next = Some(self.next()).filter(|next| lesson.numbers.contains(next));
        next.into_iter()
            .chain(unsolved)
            .next()
            .unwrap_or(*lesson.numbers.start())
    }

    /// The puzzle after the highest that is solved.
    pub fn next(&self) -> u32 {
        self.0
            .last()
            .map_or(*NUMBERS.start(), |&highest| after(highest))
    }
}

impl Extend<u32> for Progress {
    /// Adds those of the `numbers` that a puzzle has.
    fn extend<I: IntoIterator<Item = u32>>(&mut self, numbers: I) {
        self.0.extend(
            numbers
                .into_iter()
                .filter(|number| NUMBERS.contains(number)),
        );
    }
}
