//! After a round: stepping through its moves, going to the mistake to retry, and practising from
//! a position. None of this changes the round or the score.

use super::coach::Analysing;
use super::notice::Refusal;
use super::phase::Phase;
use super::session::{Mode, Session};
use crate::engine::coach::Mistake;

impl Session {
    /// The mistake that was played from the position on show, while the analysis is on.
    pub fn coming_mistake(&self) -> Option<&Mistake> {
        match self.phase() {
            Phase::LookingBack(moves) if self.coach.is_analysing() => {
                self.coach.review()?.mistake_after(moves)
            }
            _ => None,
        }
    }

    /// Whether the mistake to retry is asked for, and the review has not found it yet.
    pub fn awaits_mistake(&self) -> bool {
        matches!(self.mode, Mode::BeforeMistake) && self.moves_before_mistake().is_none()
    }

    /// Shows the finished round after its first `moves` moves, or after its last.
    pub(super) fn look_at(&mut self, moves: usize) {
        self.look(Mode::AfterMove(moves.min(self.length())));
    }

    /// Shows the mistake to retry with the analysis or, if that is on show, the result without.
    pub(super) fn toggle_review(&mut self) {
        if self.is_at_mistake() {
            self.coach.toggle_analysis();
            self.show_result();
        } else {
            self.show_mistake(Analysing::ThisRound);
        }
    }

    /// Starts a practice from the position on show. The final position has no move left, so from
    /// there this shows the mistake to retry, and a second call starts the practice.
    pub(super) fn practise(&mut self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::LookingBack(moves) if moves < self.length() => {
                self.mode = Mode::Practice(self.series.round.branch_after(moves));
                self.coach.end_analysis(Analysing::UntilPractice);
                self.position_changed();
            }
            Phase::LookingBack(_) if self.is_at_mistake() => return Err(Refusal::NothingToRetry),
            Phase::Result | Phase::Finale | Phase::LookingBack(_) | Phase::PracticeOver => {
                self.show_mistake(Analysing::UntilPractice);
            }
            Phase::Practice => return Err(Refusal::AlreadyPractising),
            _ => return Err(Refusal::NoFinishedRound),
        }
        Ok(())
    }

    /// Leaves a practice, a puzzle or a look back, for the real round.
    pub(super) fn show_result(&mut self) {
        self.turn_to(Mode::RealRound);
    }

    fn is_at_mistake(&self) -> bool {
        let at_mistake = self.moves_before_mistake().map(Phase::LookingBack);
        self.coach.is_analysing() && at_mistake == Some(self.phase())
    }

    fn show_mistake(&mut self, span: Analysing) {
        self.coach.analyse_for(span);
        self.look(Mode::BeforeMistake);
    }

    /// Looks back over the finished round, and asks for the review that marks its mistakes.
    fn look(&mut self, mode: Mode) {
        if self.series.round.is_over() {
            self.turn_to(mode);
            self.coach.ask_for_review();
        }
    }

    fn turn_to(&mut self, mode: Mode) {
        let phase = self.phase();
        if matches!(
            std::mem::replace(&mut self.mode, mode),
            Mode::Practice(_) | Mode::Puzzle(_)
        ) {
            self.position_changed();
        } else if self.phase() != phase {
            self.coach.forget_position();
        }
    }
}
