//! The lines that won a round, one by one: to name them, and to light them up.

use crate::game::{Cell, Game};

/// Which row, column or diagonal a line is on. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineName {
    Row(usize),
    Column(usize),
    Diagonal,
    OtherDiagonal,
}

pub struct WinningLine {
    pub name: LineName,
    /// In order, from one end of the line to the other.
    pub cells: Vec<Cell>,
}

/// The lines that the last move completed, if it won.
pub fn winning_lines(game: &Game) -> Vec<WinningLine> {
    let (Some(&last), winning) = (game.moves().last(), game.winning_cells()) else {
        return Vec::new();
    };
    let line = |name| {
        let is_on_it = |cell: &Cell| match name {
            LineName::Row(row) => cell.row == row,
            LineName::Column(column) => cell.column == column,
            LineName::Diagonal => cell.row + last.column == last.row + cell.column,
            LineName::OtherDiagonal => cell.row + cell.column == last.row + last.column,
        };
        let cells: Vec<Cell> = winning.iter().copied().filter(is_on_it).collect();
        (cells.len() > 1).then_some(WinningLine { name, cells })
    };
    let names = [
        LineName::Row(last.row),
        LineName::Column(last.column),
        LineName::Diagonal,
        LineName::OtherDiagonal,
    ];
    names.into_iter().filter_map(line).collect()
}
