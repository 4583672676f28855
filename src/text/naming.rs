//! What a sentence calls a cell.

use super::Text;
use crate::game::{Cell, Rules};

#[derive(Clone, Copy)]
pub enum Naming {
    RowAndColumn,
    /// By its number on this board.
    Number(Rules),
}

impl Naming {
    pub fn cell(self, text: &dyn Text, cell: Cell) -> String {
        match self {
            Self::RowAndColumn => text.cell(cell),
            Self::Number(rules) => text.numbered_cell(&number(rules, cell)),
        }
    }

    /// A sentence that lists `cells` after `heading`.
    pub fn list(
        self,
        text: &dyn Text,
        heading: &str,
        cells: impl IntoIterator<Item = Cell>,
    ) -> String {
        let names: Vec<String> = cells
            .into_iter()
            .map(|cell| self.cell(text, cell))
            .collect();
        text.labelled(heading, &names) + "."
    }
}

/// A cell's number, from 1 in reading order.
pub fn number(rules: Rules, cell: Cell) -> String {
    rules
        .index_of(cell)
        .map(|index| (index + 1).to_string())
        .unwrap_or_default()
}
