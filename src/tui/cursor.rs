//! The cell that the keys act on.

use super::binding::Direction;
use crate::game::{Cell, Game, Rules};

pub struct Cursor {
    pub cell: Cell,
    /// Whether the cursor has stayed put since a hint was asked for.
    awaits_hint: bool,
}

impl Cursor {
    /// A cursor on the last move, or on the centre of an empty board.
    pub fn new(game: &Game) -> Self {
        let centre = Cell::new(game.rules().rows() / 2, game.rules().columns() / 2);
        Self::on(game.moves().last().copied().unwrap_or(centre))
    }

    pub const fn on(cell: Cell) -> Self {
        Self {
            cell,
            awaits_hint: false,
        }
    }

    /// Goes up to so many `cells`, and stops at the edge. Tells whether the cursor moved.
    pub fn go(&mut self, direction: Direction, cells: isize, rules: Rules) -> bool {
        let (down, right) = direction.offset();
        let step = |cells| rules.step(self.cell, cells * down, cells * right);
        let reached = (1..=cells).rev().find_map(step);
        *self = Self::on(reached.unwrap_or(self.cell));
        reached.is_some()
    }

    pub const fn await_hint(&mut self) {
        self.awaits_hint = true;
    }

    /// A late hint must not pull the cursor from a cell that the player has chosen since.
    pub const fn follow_hint(&mut self, cell: Cell) {
        if self.awaits_hint {
            *self = Self::on(cell);
        }
    }
}
