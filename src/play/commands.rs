//! Playing, undoing and redoing, on whichever board the players have turned to.

use super::attempt::Stage;
use super::notice::Refusal;
use super::puzzle_board::PuzzleBoard;
use super::round::Round;
use super::session::{Mode, Session};
use crate::game::Cell;

impl Session {
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.command(|round| round.play(cell), |board| board.play(cell))
    }

    /// Takes back a move or, before any move in a puzzle, goes down the ladder.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match (
            self.command(Round::undo, PuzzleBoard::undo),
            self.puzzle_number(),
        ) {
            (Err(_), Some(number @ 2..)) => self.go_to_puzzle(number - 1),
            (outcome, _) => outcome?,
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.command(Round::redo, PuzzleBoard::redo)
    }

    /// Applies a person's `command` to the real round. One that fails must leave it as it was.
    pub fn in_real_round<E>(
        &mut self,
        command: impl FnOnce(&mut Round) -> Result<(), E>,
    ) -> Result<(), E> {
        command(&mut self.series.round)?;
        self.series.is_touched = true;
        self.real_round_changed();
        Ok(())
    }

    /// Plays the computer's move. Unlike a person's, it does not make a game worth saving.
    pub(super) fn play_for_computer(&mut self, cell: Cell) -> Result<(), Refusal> {
        if let Mode::Practice(round) = &mut self.mode {
            round.play_for_either(cell)?;
            self.position_changed();
        } else {
            self.series.round.play_for_either(cell)?;
            self.real_round_changed();
        }
        Ok(())
    }

    fn command(
        &mut self,
        in_a_round: impl FnOnce(&mut Round) -> Result<(), Refusal>,
        in_a_puzzle: impl FnOnce(&mut PuzzleBoard) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        match &mut self.mode {
            Mode::Practice(round) => in_a_round(round)?,
            Mode::Puzzle(attempt) => {
                attempt.command(in_a_puzzle)?;
                if let Stage::GoalReached(_) = attempt.stage {
                    self.progress.extend([attempt.number]);
                }
            }
            Mode::RealRound | Mode::AfterMove(_) | Mode::BeforeMistake => {
                return self.in_real_round(in_a_round);
            }
        }
        self.position_changed();
        Ok(())
    }
}
