//! What the coach has been asked about the position, and what it has answered.

use super::job::{Finding, Task};
use crate::engine::coach::{Analysis, Blunder, Hint};

#[derive(Clone, Debug, Default)]
pub struct Coach {
    is_analysing: bool,
    pub(super) looking_at: Option<usize>,
    hint: Advice<Hint>,
    analysis: Advice<Analysis>,
    review: Advice<Review>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Advice<T> {
    #[default]
    Unasked,
    Awaited,
    /// More is to come.
    Partial(T),
    Complete(T),
}

/// Why a round was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Blunder(Blunder),
    LostFromTheStart,
}

impl<T> Advice<T> {
    const fn so_far(&self) -> Option<&T> {
        match self {
            Self::Partial(advice) | Self::Complete(advice) => Some(advice),
            Self::Unasked | Self::Awaited => None,
        }
    }

    const fn is_complete(&self) -> bool {
        matches!(self, Self::Complete(_))
    }
}

impl Coach {
    pub fn hint(&self) -> Option<Hint> {
        self.hint.so_far().copied()
    }

    pub fn review(&self) -> Option<Review> {
        self.review.so_far().copied().filter(|_| self.is_analysing)
    }

    /// What is proved so far, while the analysis is on.
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        static NOTHING: Analysis = Analysis::new();
        self.is_analysing
            .then(|| self.analysis.so_far().unwrap_or(&NOTHING))
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.hint == Advice::Unasked {
            self.hint = Advice::Awaited;
        }
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.is_analysing = !self.is_analysing;
        self.hint = Advice::Unasked;
    }

    pub(super) const fn start_analysis(&mut self) {
        self.is_analysing = true;
    }

    /// What a person who is to move still waits for.
    pub(super) fn task_in_play(&self) -> Option<Task> {
        if self.hint == Advice::Awaited {
            return Some(Task::Hint);
        }
        (self.is_analysing && !self.analysis.is_complete()).then_some(Task::Analysis)
    }

    /// What a person who has lost still waits for.
    pub(super) fn task_after_a_loss(&self) -> Option<Task> {
        (self.is_analysing && !self.review.is_complete()).then_some(Task::Review)
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        let mut analysis = self.analysis.so_far().cloned().unwrap_or_default();
        match finding {
            Finding::Hint(hint) if self.hint == Advice::Awaited => {
                self.hint = Advice::Complete(hint);
            }
            Finding::Hint(_) | Finding::Move(_) => {}
            Finding::Verdict(cell, verdict) => {
                analysis.insert(cell, verdict);
                self.analysis = Advice::Partial(analysis);
            }
            Finding::AnalysisDone => self.analysis = Advice::Complete(analysis),
            Finding::Blunder(blunder) => {
                self.review =
                    Advice::Complete(blunder.map_or(Review::LostFromTheStart, Review::Blunder));
            }
        }
    }

    /// Advice holds for one position. The wish for an analysis stays.
    pub(super) fn forget_position(&mut self) {
        *self = Self {
            is_analysing: self.is_analysing,
            ..Self::default()
        };
    }
}
