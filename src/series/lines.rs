//! The lines that won a round, one by one: to name them, and to light them up.

use crate::game::{Cell, Game};

/// Where a line runs. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Row(usize),
    Column(usize),
    Diagonal,
    OtherDiagonal,
}

pub struct WinningLine {
    pub course: Course,
    /// From one end to the other.
    pub cells: Vec<Cell>,
}

/// None unless the round is won. They all cross at the last move.
pub fn winning_lines(game: &Game) -> Vec<WinningLine> {
    let (Some(&last), winning) = (game.moves().last(), game.winning_cells()) else {
        return Vec::new();
    };
    let line = |course| {
        let is_on_it = |cell: &Cell| match course {
            Course::Row(row) => cell.row == row,
            Course::Column(column) => cell.column == column,
            Course::Diagonal => cell.row + last.column == last.row + cell.column,
            Course::OtherDiagonal => cell.row + cell.column == last.row + last.column,
        };
        let cells: Vec<Cell> = winning.iter().copied().filter(is_on_it).collect();
        (cells.len() > 1).then_some(WinningLine { course, cells })
    };
    let courses = [
        Course::Row(last.row),
        Course::Column(last.column),
        Course::Diagonal,
        Course::OtherDiagonal,
    ];
    courses.into_iter().filter_map(line).collect()
}
