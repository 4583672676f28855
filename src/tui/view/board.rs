//! The board: its lines, its row and column numbers, the coach's strokes, and its cells.

use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::cell::BoardCell;
use super::looks::{Content, Looks};
use super::marks::LargeMark;
use super::theme::{FAINT, STRONG, Theme};
use crate::game::Cell;
use crate::tui::layout::Grid;

pub struct BoardView<'a> {
    looks: &'a Looks,
    grid: Grid,
    theme: Theme,
}

impl<'a> BoardView<'a> {
    pub const fn new(looks: &'a Looks, grid: Grid, theme: Theme) -> Self {
        Self { looks, grid, theme }
    }

    /// The numbers above the first row and beside the first column. The cursor's stand out.
    fn headings(&self, cell: Cell, area: Rect, left: u16, buffer: &mut Buffer) {
        let (centre, cursor) = (Grid::centre(area), self.looks.cursor);
        let mut write = |x, y, index_of: fn(Cell) -> usize| {
            let is_cursors = cursor.map(index_of) == Some(index_of(cell));
            let style = if is_cursors { STRONG } else { FAINT };
            buffer.set_string(x, y, format!("{:>2}", index_of(cell) + 1), style);
        };
        if cell.row == 0 {
            write(centre.x - 1, area.y - 1, |cell| cell.column);
        }
        if cell.column == 0 {
            write(left, centre.y, |cell| cell.row);
        }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, board: Rect, buffer: &mut Buffer) {
        let Self { grid, theme, .. } = self;
        for (cell, _) in &self.looks.cells {
            let area = grid.area_of(*cell);
            if grid.has_lines {
                lines_before(*cell, area, buffer);
            }
            if grid.has_headings() {
                self.headings(*cell, area, board.x, buffer);
            }
        }
        for stroke in &self.looks.strokes {
            stroke.draw(grid, theme, buffer);
        }
        for (cell, look) in &self.looks.cells {
            let area = grid.area_of(*cell);
            // A stroke stops short of a large mark, or it would leave crumbs in the mark's hollows.
            if matches!(look.content, Content::Mark(..))
                && area.height > 2
                && !self.looks.strokes.is_empty()
            {
                Clear.render(LargeMark::bounds(area), buffer);
            }
            BoardCell { look, grid, theme }.render(area, buffer);
        }
    }
}

/// The lines above `cell` and to its left. The board has no outer frame.
fn lines_before(cell: Cell, area: Rect, buffer: &mut Buffer) {
    let mut put = |x, y, symbol| {
        buffer[(x, y)].set_char(symbol).set_style(FAINT);
    };
    if cell.row > 0 {
        (area.left()..area.right()).for_each(|x| put(x, area.y - 1, '─'));
    }
    if cell.column > 0 {
        (area.top()..area.bottom()).for_each(|y| put(area.x - 1, y, '│'));
    }
    if cell.row > 0 && cell.column > 0 {
        put(area.x - 1, area.y - 1, '┼');
    }
}
