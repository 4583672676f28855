//! One round on the board: its moves, those that were taken back, and whose turn it is.

use std::mem;

use super::notice::{Notice, Refusal};
use super::seed::Seed;
use super::settings::Settings;
use crate::engine::Level;
use crate::game::{Cell, Game, PlayError, Player, Status};

#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    notice: Notice,
    /// The moves that `redo` would play, the next one last.
    undone: Vec<Cell>,
    /// The level of the computer, if it plays O.
    opponent: Option<Level>,
    seed: Seed,
}

impl Round {
    /// An empty board, with `starter` to move or else the winner of a toss.
    pub(super) fn new(settings: &Settings, starter: Option<Player>, seed: Seed) -> Self {
        let first = starter.unwrap_or_else(|| seed.toss());
        Self {
            game: Game::new(settings.rules, first),
            notice: starter.map_or(Notice::WonToss(first), Notice::Starts),
            undone: Vec::new(),
            opponent: settings.opponent,
            seed,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn into_game(self) -> Game {
        self.game
    }

    pub const fn notice(&self) -> Notice {
        self.notice
    }

    pub const fn seed(&self) -> Seed {
        self.seed
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    pub(super) const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The computer's level, while it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.opponent
            .filter(|_| self.game.status() == Status::Turn(Player::O))
    }

    pub fn check_persons_turn(&self) -> Result<(), Refusal> {
        match self.computer_to_move() {
            Some(_) => Err(Refusal::ComputersTurn),
            None if self.is_over() => Err(Refusal::RoundOver),
            None => Ok(()),
        }
    }

    /// Plays a person's move.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_persons_turn()?;
        self.play_for_either(cell)
    }

    /// Plays for whoever has the turn, even the computer.
    pub fn play_for_either(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.notice = mark(&mut self.game, cell)?;
        self.undone.clear();
        Ok(())
    }

    /// Goes back to the last turn that a person had.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.rewind_to(self.last_persons_move().ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// Plays an undone move again, with the computer's reply if it had made one.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let cell = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.notice = mark(&mut self.game, cell)?;
        if self.computer_to_move().is_some() {
            self.redo().ok();
        }
        Ok(())
    }

    /// A copy of the round as it stood after its first `moves` moves, to play on in another way.
    pub fn branch_after(&self, moves: usize) -> Self {
        let mut branch = self.clone();
        branch.rewind_to(moves);
        if let Notice::Undone(cell) = branch.notice {
            branch.notice = Notice::Practice(cell);
        }
        branch
    }

    /// Gives each side the other's marks and turn: the same moves, with the other starter.
    pub(super) fn swap_sides(&mut self) {
        let swapped = Game::new(self.game.rules(), self.game.first().opponent());
        for &cell in mem::replace(&mut self.game, swapped).moves() {
            // The rules are the same for both marks, so a move that was legal still is.
            let _ = self.game.play(cell);
        }
        if let Notice::WonToss(player) | Notice::Starts(player) | Notice::Played(player, _) =
            &mut self.notice
        {
            *player = player.opponent();
        }
    }

    /// The index of the last move that was not the computer's.
    pub fn last_persons_move(&self) -> Option<usize> {
        let is_a_persons =
            |&index: &usize| self.opponent.is_none() || mover(&self.game, index) == Player::X;
        (0..self.game.moves().len()).rfind(is_a_persons)
    }

    /// Takes back all but the first `moves` moves.
    fn rewind_to(&mut self, moves: usize) {
        while self.game.moves().len() > moves
            && let Some(cell) = self.game.undo()
        {
            self.undone.push(cell);
            self.notice = Notice::Undone(cell);
        }
    }
}

/// Plays `cell` for whoever has the turn, and tells what happened.
pub(super) fn mark(game: &mut Game, cell: Cell) -> Result<Notice, Refusal> {
    let player = mover(game, game.moves().len());
    match game.play(cell) {
        Ok(_) => Ok(Notice::Played(player, cell)),
        Err(PlayError::Taken) => Err(Refusal::Taken(cell)),
        Err(PlayError::OffBoard) => Err(Refusal::OffBoard),
        Err(PlayError::Over) => Err(Refusal::RoundOver),
    }
}

/// Who plays the move at `index`. The board may not tell, since marks can vanish.
pub fn mover(game: &Game, index: usize) -> Player {
    if index.is_multiple_of(2) {
        game.first()
    } else {
        game.first().opponent()
    }
}
