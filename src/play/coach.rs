//! What the coach has been asked, and what it has answered so far. Advice changes no game.

use crate::engine::coach::{Analysis, Hint, Mistake, Proofs, Review};

#[derive(Clone, Debug, Default)]
pub struct Coach {
    analysing: Analysing,
    pub(super) hint: Advice<Hint>,
    /// Whether the hint was asked for more than once in this position.
    pub(super) is_hint_repeated: bool,
    /// The analysis of the position on show. It is remembered while the analysis is off.
    pub(super) analysis: Advice<Analysis>,
    /// The review of the real round. It is remembered during a practice.
    pub(super) review: Advice<Review>,
    /// What the round's reviews have proved. An undo drops the review, but these stay true.
    pub(super) proofs: Proofs,
}

/// For how long the analysis is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Analysing {
    #[default]
    Off,
    /// The analysis came on only to show the mistake to practise from.
    UntilPractice,
    ThisRound,
    EveryRound,
}

/// How far the coach is with a question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Advice<T> {
    #[default]
    Unasked,
    Awaited,
    /// The answer so far, while the engine works on the rest.
    Partial(T),
    Complete(T),
}

impl Coach {
    pub const fn hint(&self) -> Option<&Hint> {
        self.hint.so_far()
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing != Analysing::Off
    }

    /// What is known so far of the position on show, while the analysis is on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.so_far().filter(|_| self.is_analysing())
    }

    /// What is known so far of the finished round.
    pub const fn review(&self) -> Option<&Review> {
        self.review.so_far()
    }

    /// The deciding mistake or, once the review has ended without one, the last of the others.
    pub fn mistake_to_retry(&self) -> Option<&Mistake> {
        let review = self.review()?;
        let last = review.mistakes.last().filter(|_| !self.is_reviewing());
        review.deciding().or(last)
    }

    pub const fn is_reviewing(&self) -> bool {
        self.review.is_pending()
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.is_hint_repeated = self.hint != Advice::Unasked;
        self.hint.ask();
    }

    pub(super) fn ask_for_review(&mut self) {
        self.review.ask();
    }

    pub(super) fn accept_review(&mut self, review: Advice<Review>) {
        if let Some(so_far) = review.so_far() {
            self.proofs = so_far.proofs.clone();
        }
        self.review = review;
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.analysing = match self.analysing {
            Analysing::Off => Analysing::EveryRound,
            _ => Analysing::Off,
        };
        self.hint = Advice::Unasked;
    }

    /// Switches the analysis on for this `span`, unless it is on for longer.
    pub(super) fn analyse_for(&mut self, span: Analysing) {
        self.analysing = self.analysing.max(span);
    }

    /// Switches the analysis off, unless it is on for longer than the `span` that ends. Left on, it
    /// would give away what comes next.
    pub(super) fn end_analysis(&mut self, span: Analysing) {
        if self.analysing <= span {
            self.analysing = Analysing::Off;
        }
    }

    pub(super) fn forget_position(&mut self) {
        (self.hint, self.analysis) = Default::default();
    }

    pub(super) fn forget_review(&mut self) {
        self.review = Advice::Unasked;
    }
}

impl<T> Advice<T> {
    pub const fn is_pending(&self) -> bool {
        matches!(self, Self::Awaited | Self::Partial(_))
    }

    pub const fn is_complete(&self) -> bool {
        matches!(self, Self::Complete(_))
    }

    const fn so_far(&self) -> Option<&T> {
        match self {
            Self::Partial(advice) | Self::Complete(advice) => Some(advice),
            Self::Unasked | Self::Awaited => None,
        }
    }

    fn ask(&mut self) {
        if matches!(self, Self::Unasked) {
            *self = Self::Awaited;
        }
    }
}
