//! How far the player is with one puzzle.

use std::borrow::Cow;

use super::notice::{Notice, Refusal};
use super::puzzle_board::PuzzleBoard;
use crate::engine::puzzle::{self, Judgement, Lesson, Puzzle, Refutation};
use crate::game::{Game, Player};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub number: u32,
    pub stage: Stage,
    /// Whether the player has done anything, so that the place on the ladder is worth saving.
    pub is_touched: bool,
}

#[derive(Clone, Debug)]
pub enum Stage {
    /// The engine is making the puzzle, so there is no board to play on yet.
    Composing,
    Trying(PuzzleBoard),
    /// The last move on the board is wrong. What follows from that move is shown, and not played.
    Refuted(PuzzleBoard, Refutation),
    GoalReached(PuzzleBoard),
    /// The player has gone on from the last lesson, to the card that it earns.
    Card(PuzzleBoard),
}

impl Stage {
    /// The first stage of `puzzle`, which is `None` while the engine has yet to make it.
    pub(super) fn opening(puzzle: Option<Puzzle>) -> Self {
        puzzle.map_or(Self::Composing, |puzzle| {
            Self::Trying(PuzzleBoard::new(puzzle))
        })
    }
}

impl Attempt {
    pub const fn board(&self) -> Option<&PuzzleBoard> {
        match &self.stage {
            Stage::Composing => None,
            Stage::Trying(board)
            | Stage::Refuted(board, _)
            | Stage::GoalReached(board)
            | Stage::Card(board) => Some(board),
        }
    }

    /// Whether going on from here opens the card, and not the next puzzle.
    pub fn has_earned_the_card(&self) -> bool {
        matches!(self.stage, Stage::GoalReached(_)) && puzzle::ends_the_lessons(self.number)
    }

    /// The puzzle to come back to: this one, or the next once this one is solved.
    pub(super) const fn place_on_the_ladder(&self) -> u32 {
        match self.stage {
            Stage::GoalReached(_) | Stage::Card(_) => puzzle::after(self.number),
            _ => self.number,
        }
    }

    pub(super) fn shown(&self) -> Cow<'_, Game> {
        match &self.stage {
            Stage::Composing => Cow::Owned(Game::new(Lesson::of(self.number).rules(), Player::X)),
            Stage::Trying(board) | Stage::GoalReached(board) | Stage::Card(board) => {
                Cow::Borrowed(board.game())
            }
            Stage::Refuted(board, refutation) => {
                let mut game = board.game().clone();
                for supposed in &refutation.moves {
                    game.play(supposed.cell).expect("a refutation is legal");
                }
                Cow::Owned(game)
            }
        }
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.board().map(PuzzleBoard::notice)
    }

    /// Plays, undoes or redoes. A command that is refused changes nothing.
    pub(super) fn command(
        &mut self,
        command: impl FnOnce(&mut PuzzleBoard) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut board = self.board().ok_or(Refusal::ComputersTurn)?.clone();
        command(&mut board)?;
        self.is_touched = true;
        self.stage = if board.goal().is_reached(board.game()) {
            Stage::GoalReached(board)
        } else {
            Stage::Trying(board)
        };
        Ok(())
    }

    /// Takes in the computer's `judgement` of the last move, and plays its reply if one is needed.
    pub(super) fn accept(&mut self, judgement: Judgement) {
        let Stage::Trying(board) = &mut self.stage else {
            return;
        };
        match judgement {
            Judgement::Sound(reply) => board.reply(reply, true),
            Judgement::Unproved(reply) => board.reply(reply, false),
            Judgement::Refuted(refutation) => {
                self.stage = Stage::Refuted(board.clone(), refutation);
            }
        }
    }

    pub(super) fn open_the_card(&mut self) {
        if let Stage::GoalReached(board) = &self.stage {
            self.stage = Stage::Card(board.clone());
        }
    }

    pub(super) fn retry(&mut self) {
        if let Stage::Refuted(board, _) = &mut self.stage {
            board.retry();
            self.stage = Stage::Trying(board.clone());
        }
    }
}
