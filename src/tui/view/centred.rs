//! A line in the middle of a row. ratatui's own centring measures some names wrongly.

use ratatui::prelude::*;

use crate::tui::layout::{length, line_columns};

pub struct Centred<'a>(pub Line<'a>);

impl Widget for Centred<'_> {
    fn render(self, row: Rect, buffer: &mut Buffer) {
        let margin = row.width.saturating_sub(length(line_columns(&self.0))) / 2;
        if !row.is_empty() {
            buffer.set_line(row.x + margin, row.y, &self.0, row.width - margin);
        }
    }
}
