//! Work for the engine. Line mode runs a job in place, and the full screen on another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::coach::{Blunder, Hint};
use crate::engine::{Engine, Level, Verdict};
use crate::game::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    Hint,
    Analysis,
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
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub(super) ticket: Ticket,
    pub(super) finding: Finding,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Finding {
    Move(Cell),
    Hint(Hint),
    Verdict(Cell, Verdict),
    AnalysisDone,
    Blunder(Option<Blunder>),
}

impl Job {
    /// Hands over each answer as it is found, and none once `cancelled` is set.
    pub fn run(&self, cancelled: &AtomicBool, mut deliver: impl FnMut(Answer)) {
        let mut engine = Engine::new(self.seed, cancelled);
        let mut report = |finding| {
            if !cancelled.load(Ordering::Relaxed) {
                deliver(Answer {
                    ticket: self.ticket,
                    finding,
                });
            }
        };
        let last = match self.ticket.task {
            Task::Reply(level) => Finding::Move(engine.choose(&self.game, level)),
            Task::Hint => Finding::Hint(engine.hint(&self.game)),
            Task::Review => Finding::Blunder(engine.review(&self.game)),
            Task::Analysis => {
                engine.analyse(&self.game, |cell, verdict| {
                    report(Finding::Verdict(cell, verdict));
                });
                Finding::AnalysisDone
            }
        };
        report(last);
    }
}
