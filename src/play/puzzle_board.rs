//! The board of a puzzle: the given position, and the moves that have been tried from it.

use super::notice::{Notice, Refusal};
use super::round::mark;
use crate::engine::puzzle::{Goal, Puzzle};
use crate::game::{Cell, Game, Player, Status};

#[derive(Clone, Debug)]
pub struct PuzzleBoard {
    game: Game,
    goal: Goal,
    notice: Notice,
    /// How many moves the puzzle came with. They cannot be taken back.
    given: usize,
    /// The length of the game, given moves included, when the goal was last proved within reach.
    sound_moves: usize,
    /// The move that `redo` would play. O's reply is not kept, as the move must be judged again.
    undone: Option<Cell>,
}

impl PuzzleBoard {
    pub(super) fn new(Puzzle { game, goal }: Puzzle) -> Self {
        Self {
            given: game.moves().len(),
            sound_moves: game.moves().len(),
            game,
            goal,
            notice: Notice::Starts(Player::X),
            undone: None,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn notice(&self) -> Notice {
        self.notice
    }

    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// What is left of the goal, after the moves that X has played.
    pub fn goal_left(&self) -> Goal {
        self.goal.after(self.tried().len().div_ceil(2))
    }

    /// The goal as it stood at X's last turn. It counts down once O has replied.
    pub fn goal_on_show(&self) -> Goal {
        self.goal.after(self.tried().len() / 2)
    }

    /// The moves of both sides since the given position.
    pub fn tried(&self) -> &[Cell] {
        &self.game.moves()[self.given..]
    }

    /// How many moves stay on the board when a wrong try is taken back.
    pub const fn sound_moves(&self) -> usize {
        self.sound_moves
    }

    pub(super) fn awaits_reply(&self) -> bool {
        self.game.status() == Status::Turn(Player::O)
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.awaits_reply() {
            return Err(Refusal::ComputersTurn);
        }
        self.notice = mark(&mut self.game, cell)?;
        self.undone = None;
        Ok(())
    }

    /// Plays O's reply. `is_sound` tells that the goal is proved to be within reach all the same.
    pub(super) fn reply(&mut self, cell: Cell, is_sound: bool) {
        self.notice = mark(&mut self.game, cell).unwrap_or(self.notice);
        if is_sound {
            self.sound_moves = self.game.moves().len();
        }
    }

    /// Takes back X's last move, and O's reply to it.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let last_turn = self.tried().len().div_ceil(2).checked_sub(1);
        let kept = self.given + 2 * last_turn.ok_or(Refusal::NothingToUndo)?;
        self.undone = self.rewind_to(kept);
        self.sound_moves = self.sound_moves.min(kept);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.play(self.undone.ok_or(Refusal::NothingToRedo)?)
    }

    /// Brings back the last position from which the goal can be reached.
    pub(super) fn retry(&mut self) {
        self.rewind_to(self.sound_moves);
    }

    /// Takes back all but the first `moves` moves, and returns the earliest cell that it freed.
    fn rewind_to(&mut self, moves: usize) -> Option<Cell> {
        let earliest = *self.game.moves().get(moves)?;
        while self.game.moves().len() > moves {
            self.game.undo();
        }
        self.notice = Notice::Undone(earliest);
        Some(earliest)
    }
}
