//! What a sentence calls a cell.

use super::{Phrase, Text, enumerate};
use crate::game::{Cell, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    RowAndColumn,
    /// By its number on this board.
    Number(Rules),
    /// By the digit that the full screen shows in it, on 3x3.
    Digit,
}

impl Naming {
    /// The full screen numbers the cells where there is a digit key for each.
    pub const fn on_screen(rules: Rules) -> Self {
        match rules.cell_count() {
            9 => Self::Digit,
            _ => Self::RowAndColumn,
        }
    }

    /// "cell 5", or "row 2, column 2".
    pub fn cell(self, text: &dyn Text, cell: Cell) -> String {
        self.any_of(text, &[cell])
    }

    /// "cell 2, 4 or 6".
    pub fn any_of(self, text: &dyn Text, cells: &[Cell]) -> String {
        let names = self.briefly(text, cells, Phrase::Or);
        match self {
            Self::RowAndColumn => names,
            Self::Number(_) | Self::Digit => format!("{} {names}", text.phrase(Phrase::Cell)),
        }
    }

    /// Several cells joined by "and". In English, `Number` gives "cells 4 and 8", and `Digit` just
    /// "4 and 8", since those digits are on the screen. French says "cases 4 et 8" for both.
    pub fn all_of(self, text: &dyn Text, cells: &[Cell]) -> String {
        let names = self.briefly(text, cells, Phrase::And);
        match self {
            Self::RowAndColumn => names,
            Self::Number(_) | Self::Digit => text.cell_numbers(&names, cells.len(), self),
        }
    }

    /// Where a cell is, without the word "cell": its number, "5", or else "row 2, column 2".
    pub fn place(self, text: &dyn Text, cell: Cell) -> String {
        match self {
            Self::RowAndColumn => text.row_and_column(cell),
            Self::Number(rules) => number(rules, cell),
            Self::Digit => number(Rules::CLASSIC, cell),
        }
    }

    fn briefly(self, text: &dyn Text, cells: &[Cell], conjunction: Phrase) -> String {
        let places = cells.iter().map(|&cell| self.place(text, cell));
        enumerate(places, text.phrase(conjunction))
    }
}

/// A cell's number, from 1 in reading order.
pub fn number(rules: Rules, cell: Cell) -> String {
    (cell.row * rules.columns() + cell.column + 1).to_string()
}
