//! The marks on the grid, and the lines that they form.

use alloc::{vec, vec::Vec};

use super::{Cell, DIRECTIONS, Player, Rules};

/// A grid that knows nothing of turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    rules: Rules,
    marks: Vec<Option<Player>>,
}

impl Board {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            marks: vec![None; rules.cell_count()],
        }
    }

    pub(super) const fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn at(&self, cell: Cell) -> Option<Player> {
        self.marks[self.rules.index_of(cell)?]
    }

    /// A cell off the board is left alone.
    pub(super) fn set(&mut self, cell: Cell, mark: Option<Player>) {
        if let Some(index) = self.rules.index_of(cell) {
            self.marks[index] = mark;
        }
    }

    /// Each run of equal marks through `cell` that is long enough to win.
    pub(super) fn winning_runs(
        &self,
        cell: Cell,
    ) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        DIRECTIONS
            .into_iter()
            .map(move |(down, right)| {
                self.ray(cell, down, right)
                    .chain(self.ray(cell, -down, -right).skip(1))
            })
            .filter(|run| run.clone().count() >= self.rules.alignment())
    }

    /// `start` and the cells after it in one direction, for as long as they hold its mark.
    fn ray(&self, start: Cell, down: isize, right: isize) -> impl Iterator<Item = Cell> + Clone {
        core::iter::successors(Some(start), move |&cell| self.rules.step(cell, down, right))
            .take_while(move |&cell| self.at(cell) == self.at(start))
    }
}
