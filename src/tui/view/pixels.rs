//! Pictures in half blocks, which give two pixels a character, one above the other.

use ratatui::prelude::*;

/// Draws the pixels that `covers` accepts, as a column and a row from the top left of `area`.
/// A `fill` is a character to draw with in place of the blocks.
pub fn paint(
    covers: impl Fn(u16, u16) -> bool,
    style: Style,
    fill: Option<char>,
    area: Rect,
    buffer: &mut Buffer,
) {
    for at in area.positions() {
        let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
        let block = match (covers(x, y), covers(x, y + 1)) {
            (false, false) => continue,
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
        };
        buffer[at].reset();
        buffer[at].set_char(fill.unwrap_or(block)).set_style(style);
    }
}
