//! What the series wants from the engine, and what it has been told about the current position.

use std::sync::atomic::AtomicBool;

use super::job::{Answer, Finding, Job, Task, Ticket};
use super::{Refusal, Series};
use crate::engine::coach::{Analysis, Blunder, Hint};
use crate::game::Status;

/// Forgotten whenever the position changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Advice {
    hint_wanted: bool,
    hint: Option<Hint>,
    analysis: Analysis,
    analysis_done: bool,
    review: Option<Review>,
}

/// Why a round was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Blunder(Blunder),
    LostFromTheStart,
}

impl Series {
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_human_turn()?;
        self.advice.hint_wanted = true;
        Ok(())
    }

    pub const fn toggle_analysis(&mut self) {
        self.analysing = !self.analysing;
        self.advice.hint_wanted = false;
    }

    /// Goes back to before the move that lost the round. If the analysis has not named that move
    /// yet, asks it to.
    pub fn try_again(&mut self) -> Result<(), Refusal> {
        match self.review() {
            Some(Review::Blunder(blunder)) => self.rewind_to(blunder.moves_before),
            None if self.is_lost_by_a_human() => self.analysing = true,
            _ => return Err(Refusal::NothingToRetry),
        }
        Ok(())
    }

    pub fn hint(&self) -> Option<Hint> {
        self.advice.hint.filter(|_| self.advice.hint_wanted)
    }

    /// What is proved so far, while the analysis is on and a person is to move.
    pub fn analysis(&self) -> Option<&Analysis> {
        (self.analysing && self.check_human_turn().is_ok()).then_some(&self.advice.analysis)
    }

    pub fn review(&self) -> Option<Review> {
        self.advice.review.filter(|_| self.analysing)
    }

    pub fn is_lost_by_a_human(&self) -> bool {
        let is_human = |player| !self.settings.is_computer(player);
        matches!(self.game.status(), Status::Won(winner) if is_human(winner.opponent()))
    }

    /// The most pressing thing that the engine has not answered.
    pub fn ticket(&self) -> Option<Ticket> {
        let advice = &self.advice;
        let task = match self.settings.opponent {
            Some(level) if self.is_computers_turn() => Task::Reply(level),
            _ if advice.hint_wanted && advice.hint.is_none() => Task::Hint,
            _ if self.analysis().is_some() && !advice.analysis_done => Task::Analysis,
            _ if self.analysing && self.is_lost_by_a_human() && advice.review.is_none() => {
                Task::Review
            }
            _ => return None,
        };
        Some(Ticket {
            task,
            revision: self.revision,
        })
    }

    pub fn job(&self) -> Option<Job> {
        let ticket = self.ticket()?;
        let seed = self.seed.for_position(&self.game);
        Some(Job {
            ticket,
            game: self.game.clone(),
            seed,
        })
    }

    /// Takes in an answer, unless the position has changed, and tells which task it was for.
    pub fn accept(&mut self, answer: Answer) -> Option<Task> {
        if answer.ticket.revision != self.revision {
            return None;
        }
        match answer.finding {
            Finding::Move(cell) => self.play_for_either(cell).ok()?,
            Finding::Hint(hint) => self.advice.hint = Some(hint),
            Finding::Verdict(cell, verdict) => {
                self.advice.analysis.insert(cell, verdict);
            }
            Finding::AnalysisDone => self.advice.analysis_done = true,
            Finding::Blunder(blunder) => {
                self.advice.review =
                    Some(blunder.map_or(Review::LostFromTheStart, Review::Blunder));
            }
        }
        Some(answer.ticket.task)
    }

    /// Runs the next job, if there is one, on this thread.
    pub fn think(&mut self) {
        if let Some(job) = self.job() {
            job.run(&AtomicBool::new(false), |answer| {
                self.accept(answer);
            });
        }
    }
}
