//! How far the player is with one puzzle.

use std::borrow::Cow;

use super::notice::{Notice, Refusal};
use super::trial::Trial;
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
    Trying(Trial),
    /// The trial ends with a wrong move. What follows from that move is shown, and not played.
    Refuted(Trial, Refutation),
    Solved(Trial),
    /// The player has gone on from the last lesson, to the card that it earns.
    Card(Trial),
}

impl Stage {
    /// The first stage of `puzzle`, which is `None` while the engine has yet to make it.
    pub(super) fn opening(puzzle: Option<Puzzle>) -> Self {
        puzzle.map_or(Self::Composing, |puzzle| Self::Trying(Trial::new(puzzle)))
    }
}

impl Attempt {
    pub const fn trial(&self) -> Option<&Trial> {
        match &self.stage {
            Stage::Composing => None,
            Stage::Trying(trial)
            | Stage::Refuted(trial, _)
            | Stage::Solved(trial)
            | Stage::Card(trial) => Some(trial),
        }
    }

    /// Whether going on from here opens the card, and not the next puzzle.
    pub fn has_earned_the_card(&self) -> bool {
        matches!(self.stage, Stage::Solved(_)) && puzzle::ends_the_lessons(self.number)
    }

    /// The puzzle to come back to: this one, or the next once this one is solved.
    pub(super) const fn place_on_the_ladder(&self) -> u32 {
        match self.stage {
            Stage::Solved(_) | Stage::Card(_) => puzzle::after(self.number),
            _ => self.number,
        }
    }

    pub(super) fn shown(&self) -> Cow<'_, Game> {
        match &self.stage {
            Stage::Composing => Cow::Owned(Game::new(Lesson::of(self.number).rules(), Player::X)),
            Stage::Trying(trial) | Stage::Solved(trial) | Stage::Card(trial) => {
                Cow::Borrowed(trial.game())
            }
            Stage::Refuted(trial, refutation) => {
                let mut game = trial.game().clone();
                for supposed in &refutation.moves {
                    game.play(supposed.cell).expect("a refutation is legal");
                }
                Cow::Owned(game)
            }
        }
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.trial().map(Trial::notice)
    }

    /// Plays, undoes or redoes. A command that is refused changes nothing.
    pub(super) fn command(
        &mut self,
        command: impl FnOnce(&mut Trial) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut trial = self.trial().ok_or(Refusal::ComputersTurn)?.clone();
        command(&mut trial)?;
        self.is_touched = true;
        self.stage = if trial.goal().is_reached(trial.game()) {
            Stage::Solved(trial)
        } else {
            Stage::Trying(trial)
        };
        Ok(())
    }

    /// Takes in the computer's `judgement` of the last move, and plays its reply if one is needed.
    pub(super) fn accept(&mut self, judgement: Judgement) {
        let Stage::Trying(trial) = &mut self.stage else {
            return;
        };
        match judgement {
            Judgement::Sound(reply) => trial.reply(reply, true),
            Judgement::Unproved(reply) => trial.reply(reply, false),
            Judgement::Refuted(refutation) => {
                self.stage = Stage::Refuted(trial.clone(), refutation);
            }
        }
    }

    pub(super) fn open_the_card(&mut self) {
        if let Stage::Solved(trial) = &self.stage {
            self.stage = Stage::Card(trial.clone());
        }
    }

    pub(super) fn retry(&mut self) {
        if let Stage::Refuted(trial, _) = &mut self.stage {
            trial.retry();
            self.stage = Stage::Trying(trial.clone());
        }
    }
}
