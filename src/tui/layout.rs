//! Where everything goes in a window. It depends on the board alone, so nothing jumps in play.

use morpion::game::{Cell, Rules};
use ratatui::layout::{Rect, Size};

use crate::text::VERDICT_WIDTH;

const SMALLEST_WINDOW: Size = Size::new(30, 12);

/// The parts of the screen, from the top.
pub struct Screen {
    pub score: Rect,
    pub banner: Rect,
    pub grid: Grid,
    pub status: Rect,
    pub key_bar: Rect,
}

impl Screen {
    /// The layout with the largest grid that `window` holds, if it holds one.
    pub fn fit(window: Rect, rules: Rules) -> Option<Self> {
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            return None;
        }
        let mut text = TextRows::needed_at(window.width);
        let scale = Scale::largest_first(window.height).find(|scale| {
            let grid = scale.grid_size(rules);
            // Marks that are already large do not grow at the cost of the blank rows.
            let around = if scale.cell.height > 3 {
                TextRows::AIRY.total()
            } else {
                text.total()
            };
            grid.width <= window.width && grid.height + around <= window.height
        })?;
        let size = scale.grid_size(rules);
        text.spread(window.height - size.height);

        let mut y = (window.height - size.height - text.total()) / 2;
        let [score, banner, grid, status, key_bar] =
            [text.score, text.banner, size.height, text.status, 1].map(|height| {
                y += height;
                Rect::new(0, y - height, window.width, height)
            });
        let area = Rect {
            x: (window.width - size.width) / 2,
            width: size.width,
            ..grid
        };
        Some(Self {
            score,
            banner,
            grid: Grid { area, scale },
            status,
            key_bar,
        })
    }

    /// A window that is large enough.
    pub const fn size_needed() -> Size {
        SMALLEST_WINDOW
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

    /// Enough for the longest French sentence with the longest name, once wrapped.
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

    /// With the key bar.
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

/// How large the cells are.
#[derive(Clone, Copy)]
struct Scale {
    cell: Size,
}

impl Scale {
    /// Heights are odd, so that a cell has a middle row, and widths make it look square.
    fn largest_first(window_height: u16) -> impl Iterator<Item = Self> {
        let heights = (1..=(window_height / 3).min(Self::TALLEST_CELL)).rev();
        heights.filter(|height| height % 2 == 1).map(|height| Self {
            cell: Size::new(2 * height + 3, height),
        })
    }

    /// Past any real screen; it keeps sizes within `u16`.
    const TALLEST_CELL: u16 = 255;

    fn grid_size(self, rules: Rules) -> Size {
        Size::new(
            narrow(rules.columns()) * (self.cell.width + 1) - 1,
            narrow(rules.rows()) * (self.cell.height + 1) - 1,
        )
    }
}

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    scale: Scale,
}

impl Grid {
    /// Whether a cell holds a verdict in words.
    pub const fn has_room_for_words(self) -> bool {
        self.scale.cell.width >= VERDICT_WIDTH
    }

    /// The inside of `cell`, without the lines around it.
    pub fn area_of(self, cell: Cell) -> Rect {
        let Size { width, height } = self.scale.cell;
        let x = self.area.x + narrow(cell.column) * (width + 1);
        let y = self.area.y + narrow(cell.row) * (height + 1);
        Rect::new(x, y, width, height)
    }
}

/// A count of cells or characters, as ratatui measures them.
pub fn narrow(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
