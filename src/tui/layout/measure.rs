//! The width of a text as ratatui draws it: grapheme by grapheme.
//!
//! `Line::width` and textwrap count otherwise, and are wrong for names such as ｶﾞｸﾄ or علاء.

use ratatui::buffer::CellWidth;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

pub fn columns(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let widths = text.graphemes(true).map(|it| usize::from(it.cell_width()));
    widths.sum()
}

pub fn line_columns(line: &Line) -> usize {
    line.iter().map(|span| columns(&span.content)).sum()
}

/// The width of the widest of `texts`.
pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.into_iter().map(|text| columns(text.as_ref()));
    widths.max().unwrap_or(0)
}
