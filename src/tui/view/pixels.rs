//! Pictures in half blocks, which give two pixels a character, one above the other.

use ratatui::prelude::*;

/// The pixels that `covers` accepts, as a column and a row from the top left of the area.
pub struct Pixels<F> {
    pub covers: F,
    pub style: Style,
    /// A character to draw with in place of the blocks.
    pub fill: Option<char>,
}

impl<F: Fn(u16, u16) -> bool> Widget for Pixels<F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let block = match ((self.covers)(x, y), (self.covers)(x, y + 1)) {
                (false, false) => continue,
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
            };
            buffer[at].reset();
            buffer[at]
                .set_char(self.fill.unwrap_or(block))
                .set_style(self.style);
        }
    }
}
