//! The round on the board, with the moves that were taken back and the last thing that happened.

use super::notice::{Notice, Refusal};
use super::seed::Seed;
use crate::game::{Cell, Game, PlayError, Player, Rules, Status};

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub game: Game,
    pub notice: Notice,
    /// The moves that `redo` would play, the next one last.
    undone: Vec<Cell>,
}

impl Round {
    /// Started by `starter`, or else by the winner of a toss.
    pub fn new(rules: Rules, starter: Option<Player>, seed: Seed) -> Self {
        let first = starter.unwrap_or_else(|| seed.toss());
        Self {
            game: Game::new(rules, first),
            notice: starter.map_or(Notice::WonToss(first), Notice::Starts),
            undone: Vec::new(),
        }
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.mark(cell)?;
        self.undone.clear();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let cell = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.mark(cell)
    }

    /// Takes moves back until only `kept` are left.
    pub fn rewind_to(&mut self, kept: usize) {
        while self.game.moves().len() > kept
            && let Some(cell) = self.game.undo()
        {
            self.undone.push(cell);
            self.notice = Notice::Undone(cell);
        }
    }

    fn mark(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Status::Turn(player) = self.game.status() else {
            return Err(Refusal::RoundOver);
        };
        self.game.play(cell).map_err(|error| match error {
            PlayError::Taken => Refusal::Taken(cell),
            PlayError::OffBoard => Refusal::OffBoard,
            PlayError::Over => Refusal::RoundOver,
        })?;
        self.notice = Notice::Played(player, cell);
        Ok(())
    }
}

/// Who plays the move at `index`. Its cell may not tell, since marks can vanish.
pub fn mover(game: &Game, index: usize) -> Player {
    if index.is_multiple_of(2) {
        game.first()
    } else {
        game.first().opponent()
    }
}
