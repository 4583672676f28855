//! How far the player is with one puzzle.

use super::phase::Phase;
use super::round::Round;
use crate::engine::puzzle::{Goal, Judgement};
use crate::game::{Player, Status};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub number: u32,
    /// The goal, or `None` while the engine composes the puzzle.
    pub goal: Option<Goal>,
    /// Why the try on the board failed.
    pub refutation: Option<Judgement>,
    /// Whether the player has done anything, so that the place on the ladder is worth saving.
    pub is_touched: bool,
    /// The phase that the computer's judgement of the last move led to.
    judged: Phase,
    /// After so many moves, the goal was last proved to be within reach.
    sound_moves: usize,
}

impl Attempt {
    pub(super) const fn new(number: u32, goal: Option<Goal>, is_touched: bool) -> Self {
        Self {
            number,
            goal,
            refutation: None,
            is_touched,
            judged: Phase::Puzzle,
            sound_moves: 0,
        }
    }

    pub(super) fn phase(&self, round: &Round) -> Phase {
        match round.game().status() {
            Status::Won(Player::X) => Phase::Solved,
            _ => self.judged,
        }
    }

    /// Starts a new try, after a move, an undo or a redo in `round`.
    pub(super) fn follow(&mut self, round: &Round) {
        (self.judged, self.refutation, self.is_touched) = (Phase::Puzzle, None, true);
        self.sound_moves = self.sound_moves.min(round.moves_played());
    }

    /// Takes in the computer's `judgement` of the last move, and plays its reply if one is needed.
    pub(super) fn accept(&mut self, judgement: Judgement, round: &mut Round) {
        if (self.goal, judgement.reaches_goal) == (Some(Goal::NotLose), Some(true)) {
            self.judged = Phase::Solved;
        } else if round.play_for_either(judgement.reply.cell).is_ok() {
            match judgement.reaches_goal {
                Some(true) => self.sound_moves = round.moves_played(),
                Some(false) => (self.judged, self.refutation) = (Phase::Refuted, Some(judgement)),
                None => {}
            }
        }
    }

    /// Brings back the last position from which the goal can be reached.
    pub(super) fn retry(&mut self, round: &mut Round) {
        round.restart_after(self.sound_moves);
        (self.judged, self.refutation) = (Phase::Puzzle, None);
    }
}
