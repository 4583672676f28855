//! Where the cells are on the screen.

use ratatui::layout::{Position, Rect, Size};

use super::length;
use crate::game::{Cell, Rules};

/// The limit on a cell's height. It is beyond any real screen, and keeps sizes within `u16`.
const TALLEST_CELL: u16 = 255;
/// The longest side that needs no row and column numbers, as it can be counted at a glance.
const COUNTABLE_SIDE: usize = 5;
/// The width of the longest verdict in words, "X gagne en 10".
const VERDICT_WIDTH: u16 = 13;
/// The room that row and column numbers take.
const HEADINGS: Size = Size::new(3, 1);

#[derive(Clone, Copy)]
pub struct Grid {
    rules: Rules,
    /// The top left corner, headings included.
    corner: Position,
    pub cell: Size,
    pub has_lines: bool,
}

impl Grid {
    /// Every way to draw the board in up to `height` rows, from the largest.
    pub fn largest_first(rules: Rules, height: u16) -> impl Iterator<Item = Self> {
        let dense = Self::dense(rules);
        // An odd height gives a cell a middle row, and this width makes it look square.
        let lined = move |height| Self {
            cell: Size::new(2 * height + 3, height),
            has_lines: true,
            ..dense
        };
        let tallest = (height / 3).min(TALLEST_CELL);
        let heights = (3..=tallest).rev().filter(|height| height % 2 == 1);
        // Where room is short, a board beyond 3x3 drops its grid lines to keep its marks large.
        let small = if rules.rows().max(rules.columns()) == Rules::MIN_SIDE {
            lined(1)
        } else {
            Self {
                cell: Size::new(5, 2),
                ..dense
            }
        };
        heights.map(lined).chain([small, dense])
    }

    /// The smallest grid: each cell is a mark, with room for the cursor on each side.
    pub const fn dense(rules: Rules) -> Self {
        Self {
            rules,
            corner: Position::ORIGIN,
            cell: Size::new(3, 1),
            has_lines: false,
        }
    }

    pub const fn moved_to(self, corner: Position) -> Self {
        Self { corner, ..self }
    }

    pub fn area(self) -> Rect {
        let last = self.area_of(Cell::new(self.rules.rows() - 1, self.rules.columns() - 1));
        let Position { x, y } = self.corner;
        Rect::new(x, y, last.right() - x, last.bottom() - y)
    }

    /// The inside of `cell`, without the lines around it.
    pub fn area_of(self, cell: Cell) -> Rect {
        let headings = if self.has_headings() {
            HEADINGS
        } else {
            Size::ZERO
        };
        let (Size { width, height }, line) = (self.cell, u16::from(self.has_lines));
        let x = self.corner.x + headings.width + length(cell.column) * (width + line);
        let y = self.corner.y + headings.height + length(cell.row) * (height + line);
        Rect::new(x, y, width, height)
    }

    pub fn cell_at(self, position: Position) -> Option<Cell> {
        self.rules
            .cells()
            .find(|&cell| self.area_of(cell).contains(position))
    }

    /// Where a cell's label goes.
    pub const fn centre(cell: Rect) -> Position {
        Position::new(cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
    }

    pub const fn is_dense(self) -> bool {
        !self.has_lines && self.cell.height == 1
    }

    /// Whether rows and columns are numbered.
    pub fn has_headings(self) -> bool {
        !self.has_lines || self.rules.rows().max(self.rules.columns()) > COUNTABLE_SIDE
    }

    /// Whether a cell holds a verdict in words.
    pub const fn has_room_for_words(self) -> bool {
        self.cell.width >= VERDICT_WIDTH
    }
}
