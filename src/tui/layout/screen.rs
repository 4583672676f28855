//! Where everything goes in a window. That depends on the board alone, so nothing jumps in play.

use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use super::grid::Grid;
use crate::game::Rules;

const SMALLEST_WINDOW: Size = Size::new(30, 12);
/// The usual size of a terminal, which holds every board.
const STANDARD_WINDOW: Size = Size::new(80, 24);

/// The parts of the screen, from the top.
pub struct Screen {
    pub score: Rect,
    pub banner: Rect,
    pub grid: Grid,
    /// The space to the right of the grid.
    pub beside: Rect,
    pub status: Rect,
    pub key_bar: Rect,
}

impl Screen {
    /// The layout with the largest grid that `window` holds, if it holds one.
    pub fn fit(window: Rect, rules: Rules) -> Option<Self> {
        if !Self::holds_dialogs(window) {
            return None;
        }
        let mut text = TextRows::needed_at(window.width);
        let grid = Grid::largest_first(rules, window.height).find(|grid| {
            // A grid with large marks must leave blank rows around it. A small one may take them.
            let around = if grid.cell.height > 3 {
                TextRows::AIRY
            } else {
                text
            };
            grid.area().width <= window.width
                && grid.area().height + around.total() <= window.height
        })?;
        let size = grid.area().as_size();
        text.spread(window.height - size.height);

        let above = (window.height - size.height - text.total()) / 2;
        let rows = [above, text.score, text.banner, size.height, text.status, 1];
        let [_, score, banner, board, status, key_bar] = window.layout(&Layout::vertical(rows));
        let grid = grid.moved_to(Position::new((window.width - size.width) / 2, board.y));
        let edge = grid.area().right();
        Some(Self {
            score,
            banner,
            grid,
            beside: Rect::new(edge, board.y, window.width - edge, board.height),
            status,
            key_bar,
        })
    }

    pub const fn holds_dialogs(window: Rect) -> bool {
        window.width >= SMALLEST_WINDOW.width && window.height >= SMALLEST_WINDOW.height
    }

    /// The end of a match has the whole window: the score, the finale, the status line and the
    /// key bar. The status line is rarely needed there, so it lies over the finale's last rows.
    pub fn finale(window: Rect) -> [Rect; 4] {
        let margin = u16::from(window.height >= STANDARD_WINDOW.height);
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [score, finale, key_bar] =
            window.layout(&Layout::vertical(rows).vertical_margin(margin));
        let status = Rect::new(key_bar.x, key_bar.y - 2, key_bar.width, 2);
        [score, finale, status, key_bar]
    }

    /// The narrowest window that holds the board, or the standard one if that would be taller.
    pub fn size_needed(rules: Rules) -> Size {
        let grid = Grid::dense(rules).area();
        let width = grid.width.max(SMALLEST_WINDOW.width);
        let height = (grid.height + TextRows::needed_at(width).total()).max(SMALLEST_WINDOW.height);
        if height <= STANDARD_WINDOW.height {
            Size::new(width, height)
        } else {
            STANDARD_WINDOW
        }
    }
}

/// The rows given to the texts around the grid, blank ones included.
#[derive(Clone, Copy)]
struct TextRows {
    score: u16,
    banner: u16,
    status: u16,
}

impl TextRows {
    const AIRY: Self = Self {
        score: 2,
        banner: 2,
        status: 2,
    };

    /// The rows needed at this `width` by the longest French sentence with the longest name.
    const fn needed_at(width: u16) -> Self {
        let (banner, status) = match width {
            ..44 => (2, 3),
            44..80 => (1, 2),
            _ => (1, 1),
        };
        Self {
            score: 1,
            banner,
            status,
        }
    }

    /// All the rows of text, with the one of the key bar.
    const fn total(self) -> u16 {
        self.score + self.banner + self.status + 1
    }

    /// Adds blank rows, the most useful first, while the total stays within `room`.
    fn spread(&mut self, room: u16) {
        let mut spare = room - self.total();
        let mut grow = |rows: &mut u16, wanted: u16| {
            let added = wanted.saturating_sub(*rows).min(spare);
            *rows += added;
            spare -= added;
        };
        grow(&mut self.status, Self::AIRY.status);
        grow(&mut self.banner, Self::AIRY.banner);
        grow(&mut self.score, Self::AIRY.score);
        grow(&mut self.status, Self::AIRY.status + 1);
    }
}
