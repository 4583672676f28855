//! What points at a cell: the cursor, and the signs around a notable move.

use ratatui::prelude::*;

use super::theme::{HIGHLIGHT, STRONG};
use crate::tui::geometry::{Grid, narrow};

/// Corners inside the cell, or brackets where it has a single row.
pub fn draw(colour: Style, grid: Grid, area: Rect, buffer: &mut Buffer) {
    let (style, top, bottom) = (colour.patch(STRONG), area.y, area.bottom() - 1);
    if !grid.has_lines {
        // On a crowded board brackets alone are easy to miss, and a verdict leaves them no room.
        if [" ", "«"].contains(&buffer[(area.right() - 1, top)].symbol()) {
            both_ends(["[", "]"], style, area, top, buffer);
        }
        buffer.set_style(area, colour.patch(HIGHLIGHT).not_dim());
    } else if area.height == 1 {
        both_ends(["[", "]"], style, area, top, buffer);
    } else {
        // The corners grow with the cell, but never run into the tips of an X.
        let length = area.height / 4;
        let is_clear = buffer[(area.x + length + 1, top)].symbol() == " ";
        let arm = "━".repeat(if is_clear { length.into() } else { 0 });
        both_ends(
            [&format!("┏{arm}"), &format!("{arm}┓")],
            style,
            area,
            top,
            buffer,
        );
        both_ends(
            [&format!("┗{arm}"), &format!("{arm}┛")],
            style,
            area,
            bottom,
            buffer,
        );
        for y in (1..=area.height / 8).flat_map(|step| [top + step, bottom - step]) {
            both_ends(["┃", "┃"], style, area, y, buffer);
        }
    }
}

/// A sign on each side of a mark, inside the cursor's brackets where there is room for both.
pub fn point_out(grid: Grid, area: Rect, buffer: &mut Buffer) {
    let inset = u16::from(grid.has_lines && area.height == 1);
    let inside = area.inner(Margin::new(inset, 0));
    both_ends(["»", "«"], STRONG, inside, area.y + area.height / 2, buffer);
}

fn both_ends([left, right]: [&str; 2], style: Style, area: Rect, y: u16, buffer: &mut Buffer) {
    buffer.set_string(area.x, y, left, style);
    buffer.set_string(
        area.right() - narrow(right.chars().count()),
        y,
        right,
        style,
    );
}
