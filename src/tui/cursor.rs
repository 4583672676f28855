//! The cell that the keys act on.

use super::binding::Direction;
use crate::game::{Cell, Rules};
use crate::play::{Notice, Session};

pub struct Cursor {
    pub cell: Cell,
    /// Whether the cursor has stayed put since a hint was asked for.
    awaits_hint: bool,
}

impl Cursor {
    /// A cursor on the cell that was last played or taken back. Before any move, it is on the free
    /// cell nearest the centre, whether or not that solves a puzzle.
    pub fn new(session: &Session) -> Self {
        let (game, rules) = (session.shown(), session.rules());
        let centre = Cell::new(rules.rows() / 2, rules.columns() / 2);
        let distance =
            |cell: &Cell| cell.row.abs_diff(centre.row) + cell.column.abs_diff(centre.column);
        let cell = match session.notice() {
            Some(Notice::Played(_, cell) | Notice::Undone(cell) | Notice::Practice(cell)) => cell,
            _ => game.legal_moves().min_by_key(distance).unwrap_or(centre),
        };
        Self::on(cell)
    }

    const fn on(cell: Cell) -> Self {
        Self {
            cell,
            awaits_hint: false,
        }
    }

    /// Moves the cursor by `cells`, or as far as the edge. Tells whether it moved.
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

    /// Moves to the hint's `cell`, unless the player has moved the cursor since asking for it.
    pub const fn follow_hint(&mut self, cell: Cell) {
        if self.awaits_hint {
            *self = Self::on(cell);
        }
    }
}
