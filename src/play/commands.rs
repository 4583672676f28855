//! What a player can ask for within one game, on whichever board they have turned to.

use super::attempt::Stage;
use super::notice::Refusal;
use super::puzzle_board::PuzzleBoard;
use super::round::Round;
use super::session::{Mode, Session};
use crate::game::Cell;

/// What a player can ask of a session. None of these puts another game in the place of the series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    ToggleAnalysis,
    ToggleReview,
    /// Show the finished round after this number of moves.
    LookAt(usize),
    Practise,
    ShowResult,
    TryAgain,
    NextPuzzle,
    GoToPuzzle(u32),
}

impl Session {
    /// Carries out a `command`. One that is refused changes nothing.
    pub fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Play(cell) => self.play(cell)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => self.ask_for_hint()?,
            Command::ToggleAnalysis => self.coach.toggle_analysis(),
            Command::ToggleReview => self.toggle_review(),
            Command::LookAt(moves) => self.look_at(moves),
            Command::Practise => self.practise()?,
            Command::ShowResult => self.show_result(),
            Command::TryAgain => self.try_again(),
            Command::NextPuzzle => self.next_puzzle(),
            Command::GoToPuzzle(number) => self.go_to_puzzle(number),
        }
        Ok(())
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.on_the_board(|round| round.play(cell), |board| board.play(cell))
    }

    /// Takes back a move or, before any move in a puzzle, goes down the ladder.
    fn undo(&mut self) -> Result<(), Refusal> {
        match (
            self.on_the_board(Round::undo, PuzzleBoard::undo),
            self.puzzle_number(),
        ) {
            (Err(_), Some(number @ 2..)) => self.go_to_puzzle(number - 1),
            (outcome, _) => outcome?,
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        self.on_the_board(Round::redo, PuzzleBoard::redo)
    }

    fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        if self.computers_task().is_some() {
            return Err(Refusal::ComputersTurn);
        }
        if !self.phase().takes_moves() {
            return Err(Refusal::RoundOver);
        }
        self.coach.ask_for_hint();
        Ok(())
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

    fn on_the_board(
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
