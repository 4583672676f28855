//! Work for the engine. Line mode runs a job in place, and the full screen on another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::coach::{Analysis, Hint, Review};
use crate::engine::{Engine, Level};
use crate::game::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    Hint,
    /// Of the position after so many moves.
    Analysis(usize),
    Review,
}

/// A task, and which state of the series it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub task: Task,
    pub(super) revision: u64,
}

pub struct Job {
    pub(super) ticket: Ticket,
    pub(super) game: Game,
    pub(super) seed: u64,
}

/// For [`Series::accept`](super::Series::accept), which drops it if the game has moved on.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) ticket: Ticket,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug)]
pub(super) enum Finding {
    Move(Cell),
    Hint(Hint),
    Analysis(Advice<Analysis>),
    Review(Advice<Review>),
}

/// How far the coach is with a question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Advice<T> {
    #[default]
    Unasked,
    Awaited,
    /// More is to come.
    Partial(T),
    Complete(T),
}

impl<T> Advice<T> {
    pub const fn so_far(&self) -> Option<&T> {
        match self {
            Self::Partial(advice) | Self::Complete(advice) => Some(advice),
            Self::Unasked | Self::Awaited => None,
        }
    }

    pub const fn is_pending(&self) -> bool {
        matches!(self, Self::Awaited | Self::Partial(_))
    }

    pub fn ask(&mut self) {
        if matches!(self, Self::Unasked) {
            *self = Self::Awaited;
        }
    }
}

impl Job {
    /// Hands over each answer as it is found, and none once `cancelled` is set.
    pub fn run(&self, cancelled: &AtomicBool, mut deliver: impl FnMut(Answer)) {
        let (ticket, game) = (self.ticket, &self.game);
        let mut engine = Engine::new(self.seed, cancelled);
        let mut report = |finding| {
            if !cancelled.load(Ordering::Relaxed) {
                deliver(Answer { ticket, finding });
            }
        };
        let last = match ticket.task {
            Task::Reply(level) => Finding::Move(engine.choose(game, level)),
            Task::Hint => Finding::Hint(engine.hint(game)),
            Task::Analysis(_) => {
                Finding::Analysis(Advice::Complete(engine.analyse(game, |so_far| {
                    report(Finding::Analysis(Advice::Partial(so_far.clone())));
                })))
            }
            Task::Review => Finding::Review(Advice::Complete(engine.review(game, |so_far| {
                report(Finding::Review(Advice::Partial(so_far.clone())));
            }))),
        };
        report(last);
    }
}
