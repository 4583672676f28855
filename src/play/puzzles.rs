//! Climbing the ladder of puzzles, while the real round waits.

use super::attempt::{Attempt, Stage};
use super::coach::Analysing;
use super::phase::Phase;
use super::series::Series;
use super::session::{Activity, Mode, Session};
use super::settings::Settings;
use crate::engine::coach::Impact;
use crate::engine::puzzle::{self, Goal, Refutation};
use crate::game::Player;

impl Session {
    /// What is left of the puzzle's goal, after the moves that X has played.
    pub fn goal(&self) -> Option<Goal> {
        Some(self.attempt()?.board()?.goal_left())
    }

    /// Why the last move is wrong, while that is on show.
    pub fn refutation(&self) -> Option<&Refutation> {
        match &self.attempt()?.stage {
            Stage::Refuted(_, refutation) => Some(refutation),
            _ => None,
        }
    }

    /// The moves of the refutation on show, which are supposed and not played.
    pub fn supposed_moves(&self) -> &[Impact] {
        self.refutation()
            .map_or(&[], |refutation| &refutation.moves)
    }

    /// The fork that X has made, once O has replied to it and X is to finish.
    pub fn answered_fork(&self) -> Option<Impact> {
        let Stage::Trying(board) = &self.attempt()?.stage else {
            return None;
        };
        let [.., _fork, _reply] = board.tried() else {
            return None;
        };
        let mut before_reply = board.game().clone();
        before_reply.undo();
        Impact::of_last_move(&before_reply).filter(|it| it.player == Player::X && it.is_fork())
    }

    /// Goes to the puzzle with this `number`, at the player's request.
    pub(super) fn go_to_puzzle(&mut self, number: u32) {
        self.start_puzzle(number, true);
    }

    /// Opens the next puzzle or, just after puzzle 30 is solved, the card "How never to lose".
    pub(super) fn next_puzzle(&mut self) {
        match self.attempt() {
            Some(attempt) if attempt.has_earned_the_card() => {
                self.in_puzzle(Attempt::open_the_card);
            }
            Some(attempt) => self.go_to_puzzle(puzzle::after(attempt.number)),
            None => {}
        }
    }

    /// Starts a new series against hard, in place of the one that waited beside the puzzles.
    pub fn play_hard(&mut self) {
        let seed = self.series.round.seed().next();
        self.coach.end_analysis(Analysing::EveryRound);
        self.open(Activity::Rounds(Series::new(
            Settings::AGAINST_HARD,
            None,
            seed,
        )));
    }

    /// Ends a refutation, if one is on show.
    pub(super) fn try_again(&mut self) {
        if self.phase() == Phase::Refuted {
            self.in_puzzle(Attempt::retry);
        }
    }

    /// Makes a `change` to the puzzle on show.
    pub(super) fn in_puzzle(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Mode::Puzzle(attempt) = &mut self.mode {
            change(attempt);
            self.position_changed();
        }
    }
}
