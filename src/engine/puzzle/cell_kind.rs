//! The three kinds of cell on 3x3, which a child can find again in a game on paper.

use crate::game::{Cell, Rules};

/// The kinds, the best first: the centre is in four lines, a corner in three, a side in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellKind {
    Centre,
    Corner,
    Side,
}

impl CellKind {
    /// The kind of `cell`, or `None` on any board but 3x3.
    pub fn of(cell: Cell, rules: Rules) -> Option<Self> {
        (rules == Rules::CLASSIC).then_some(match (cell.row, cell.column) {
            (1, 1) => Self::Centre,
            (1, _) | (_, 1) => Self::Side,
            _ => Self::Corner,
        })
    }
}
