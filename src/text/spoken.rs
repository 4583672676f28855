//! Cells and whole boards in words, with no grid to look at.

use super::{Phrase, Text, printout};
use crate::game::{Cell, Game, Player, Rules};
use crate::series::Settings;

/// What a sentence calls a cell.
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
            Self::Number(rules) => text.numbered_cell(&printout::number(rules, cell)),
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
        text.list(heading, &names)
    }
}

/// A line for each player who has a mark.
pub fn marks(text: &dyn Text, naming: Naming, settings: &Settings, game: &Game) -> String {
    let line = |player: Player| {
        let cells: Vec<Cell> = game
            .rules()
            .cells()
            .filter(|&cell| game.at(cell) == Some(player))
            .collect();
        let heading = format!("{player}, {}", text.label(settings.who(player)));
        (!cells.is_empty()).then(|| naming.list(text, &heading, cells))
    };
    let lines: Vec<String> = [Player::X, Player::O]
        .into_iter()
        .filter_map(line)
        .collect();
    if lines.is_empty() {
        text.phrase(Phrase::GridIsEmpty).into()
    } else {
        lines.join("\n")
    }
}
