//! Climbing the ladder. A puzzle is a practice with a goal, beside the real round.

use super::attempt::Attempt;
use super::notice::Refusal;
use super::phase::Phase;
use super::round::Round;
use super::session::{Mode, Session};
use crate::engine::puzzle::{self, Goal, Judgement, NUMBERS, Puzzle};
use crate::game::{Game, Player};

impl Session {
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Practice(_, attempt) => attempt.as_deref(),
            _ => None,
        }
    }

    pub fn puzzle_number(&self) -> Option<u32> {
        Some(self.attempt()?.number)
    }

    /// Whether the engine has yet to make the puzzle.
    pub fn is_composing(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.goal.is_none())
    }

    /// What is left of the goal, after the moves that X has played.
    pub fn goal(&self) -> Option<Goal> {
        let played = u8::try_from(self.round().moves_played().div_ceil(2)).ok()?;
        Some(match self.attempt()?.goal? {
            Goal::WinIn(moves) => Goal::WinIn(moves.saturating_sub(played)),
            Goal::NotLose => Goal::NotLose,
        })
    }

    /// Goes to the puzzle with this `number`, at the player's request.
    pub fn go_to_puzzle(&mut self, number: u32) {
        self.start_puzzle(number, Puzzle::listed(number), true);
    }

    /// Goes up the ladder, and from its top back to the bottom.
    pub fn next_puzzle(&mut self) {
        if let Some(number) = self.puzzle_number() {
            self.go_to_puzzle(after(number));
        }
    }

    /// Takes back a move or, before any move in a puzzle, goes down the ladder.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match (self.command(Round::undo), self.puzzle_number()) {
            (Err(_), Some(number @ 2..)) => self.go_to_puzzle(number - 1),
            (outcome, _) => outcome?,
        }
        Ok(())
    }

    /// Ends a refutation, if one is on show.
    pub fn try_again(&mut self) {
        if let (Phase::Refuted, Mode::Practice(round, Some(attempt))) =
            (self.phase(), &mut self.mode)
        {
            attempt.retry(round);
            self.position_changed();
        }
    }

    /// The puzzle to come back to: this one, or the next once this one is solved.
    pub(super) fn place_on_the_ladder(&self) -> Option<u32> {
        match self.phase() {
            Phase::Solved => self.puzzle_number().map(after),
            _ => self.puzzle_number(),
        }
    }

    /// Without a `puzzle`, an empty board stands in until the engine has composed it.
    pub(super) fn start_puzzle(&mut self, number: u32, puzzle: Option<Puzzle>, is_touched: bool) {
        let (game, goal) = match puzzle {
            Some(Puzzle { game, goal }) => (game, Some(goal)),
            // With O to move on the empty board, the keys cannot play there.
            None => (Game::new(puzzle::large_rules(), Player::O), None),
        };
        let attempt = Box::new(Attempt::new(number, goal, is_touched));
        self.mode = Mode::Practice(Round::from_position(game), Some(attempt));
        self.coach.forget_round();
        self.position_changed();
    }

    pub(super) fn accept_judgement(&mut self, judgement: Judgement) {
        if let Mode::Practice(round, Some(attempt)) = &mut self.mode {
            attempt.accept(judgement, round);
            self.position_changed();
        }
    }
}

const fn after(number: u32) -> u32 {
    number % *NUMBERS.end() + 1
}
