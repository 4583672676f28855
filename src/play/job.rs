//! What a session wants from the engine, and how it takes the answers in. Line mode runs a job in
//! place, and the full screen on another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use super::attempt::Stage;
use super::coach::Advice;
use super::phase::Phase;
use super::session::{Mode, Session};
use crate::engine::coach::{Analysis, Hint, Proofs, Review};
use crate::engine::puzzle::{Goal, Judgement, Puzzle};
use crate::engine::{Engine, Level};
use crate::game::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    /// Make the puzzle with this number.
    Compose(u32),
    /// Reply in a puzzle, where this is left of the goal.
    Judge(Goal),
    /// Suggest a move, which in a puzzle must reach this goal.
    Hint(Option<Goal>),
    /// Analyse the position after this number of moves.
    Analysis(usize),
    Review,
}

/// A task, and which state of the session it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub task: Task,
    revision: u64,
}

pub struct Job {
    ticket: Ticket,
    game: Game,
    seed: u64,
    proofs: Proofs,
}

/// What a job found, for [`Session::accept`].
#[derive(Clone, Debug)]
pub struct Answer {
    ticket: Ticket,
    finding: Finding,
}

#[derive(Clone, Debug)]
enum Finding {
    Move(Cell),
    Puzzle(Option<Puzzle>),
    Judgement(Judgement),
    Hint(Box<Hint>),
    Analysis(Advice<Analysis>),
    Review(Advice<Review>),
}

impl Session {
    /// The most pressing thing that the engine has not answered.
    pub fn ticket(&self) -> Option<Ticket> {
        let coach = &self.coach;
        let wants_review = match self.phase() {
            Phase::Result | Phase::Finale | Phase::LookingBack(_) => {
                coach.is_reviewing() || coach.is_analysing() && !coach.review.is_complete()
            }
            Phase::Refuted | Phase::Solved | Phase::Card => return None,
            _ => false,
        };
        let task = if let Some(task) = self.computers_task() {
            task
        } else if coach.hint.is_pending() {
            Task::Hint(self.goal())
        } else if wants_review {
            Task::Review
        } else if coach.is_analysing() && !coach.analysis.is_complete() {
            self.analysis_task()?
        } else {
            return None;
        };
        let revision = self.revision();
        Some(Ticket { task, revision })
    }

    pub fn job(&self) -> Option<Job> {
        let ticket = self.ticket()?;
        let game = match ticket.task {
            Task::Review => self.series.round.game().clone(),
            _ => self.shown().into_owned(),
        };
        let seed = match ticket.task {
            Task::Reply(_) | Task::Hint(None) => self.series.round.seed().for_position(&game),
            // Reviews and analyses use a fixed seed, so that their advice never varies.
            _ => 0,
        };
        Some(Job {
            ticket,
            game,
            seed,
            proofs: self.coach.proofs.clone(),
        })
    }

    /// Takes in an answer, and tells whether it was still of use.
    pub fn accept(&mut self, Answer { ticket, finding }: Answer) -> bool {
        match finding {
            _ if ticket.revision != self.revision() => return false,
            Finding::Move(cell) => return self.play_for_computer(cell).is_ok(),
            Finding::Puzzle(puzzle) => self.in_puzzle(|it| it.stage = Stage::opening(puzzle)),
            Finding::Judgement(judgement) => self.in_puzzle(|it| it.accept(judgement)),
            Finding::Hint(hint) if self.coach.hint.is_pending() => {
                self.coach.hint = Advice::Complete(*hint);
            }
            Finding::Analysis(analysis) if Some(ticket.task) == self.analysis_task() => {
                self.coach.analysis = analysis;
            }
            Finding::Review(review) => self.coach.accept_review(review),
            Finding::Hint(_) | Finding::Analysis(_) => return false,
        }
        true
    }

    /// Runs the next job, if there is one, on this thread.
    pub fn think(&mut self) {
        if let Some(job) = self.job() {
            job.run(&AtomicBool::new(false), |answer| _ = self.accept(answer));
        }
    }

    /// What the computer must do before a person can play, if anything.
    pub fn computers_task(&self) -> Option<Task> {
        match &self.mode {
            Mode::Puzzle(attempt) => match &attempt.stage {
                Stage::Composing => Some(Task::Compose(attempt.number)),
                Stage::Trying(board) if board.awaits_reply() => {
                    Some(Task::Judge(board.goal_left()))
                }
                Stage::Trying(_) | Stage::Refuted(..) | Stage::GoalReached(_) | Stage::Card(_) => {
                    None
                }
            },
            Mode::Practice(round) => round.computer_to_move().map(Task::Reply),
            _ => self.series.round.computer_to_move().map(Task::Reply),
        }
    }

    /// The task that analyses the position on show, unless no move is left there.
    fn analysis_task(&self) -> Option<Task> {
        let shown = self.shown();
        (!shown.status().is_over()).then(|| Task::Analysis(shown.moves().len()))
    }
}

impl Job {
    /// Hands over each answer as it is found, and none once `cancelled` is set.
    pub fn run(&self, cancelled: &AtomicBool, mut deliver: impl FnMut(Answer)) {
        let (ticket, game, hindsight) = (self.ticket, &self.game, self.proofs.of(&self.game));
        let mut engine = Engine::new(self.seed, cancelled);
        let mut report = |finding| {
            if !cancelled.load(Ordering::Relaxed) {
                deliver(Answer { ticket, finding });
            }
        };
        let last = match ticket.task {
            Task::Reply(level) => Finding::Move(engine.choose(game, level)),
            Task::Compose(number) => Finding::Puzzle(engine.compose(number)),
            Task::Judge(goal) => Finding::Judgement(engine.judge(game, goal)),
            Task::Hint(None) => Finding::Hint(Box::new(engine.hint(game, hindsight))),
            Task::Hint(Some(goal)) => Finding::Hint(Box::new(engine.hint_for(game, goal))),
            Task::Analysis(_) => {
                let analysis = engine.analyse(game, hindsight, |so_far| {
                    report(Finding::Analysis(Advice::Partial(so_far.clone())));
                });
                Finding::Analysis(Advice::Complete(analysis))
            }
            Task::Review => {
                let review = engine.review(game, self.proofs.clone(), |so_far| {
                    report(Finding::Review(Advice::Partial(so_far.clone())));
                });
                Finding::Review(Advice::Complete(review))
            }
        };
        report(last);
    }
}
