//! Where a dialog's box goes.

use ratatui::layout::{Constraint, Margin, Position, Rect};

use super::length;

const BORDERS: u16 = 2;
/// The space between two keys in a line of keys.
pub const KEY_GAP: &str = "   ";

/// A centred box, with blank rows and columns inside its border where the window allows.
#[derive(Clone, Copy)]
pub struct Popup {
    pub area: Rect,
    pub text: Rect,
    /// How many lines do not fit.
    pub overflow: u16,
}

impl Popup {
    pub fn new(window: Rect, wanted_width: u16, lines: usize) -> Self {
        let tight_height = length(lines) + BORDERS;
        let blank = u16::from(tight_height + 2 <= window.height);
        let area = window.centered(
            Constraint::Length(wanted_width.min(window.width)),
            Constraint::Length(tight_height + 2 * blank),
        );
        Self {
            area,
            text: area.inner(Margin::new(1 + margin(window, wanted_width), 1 + blank)),
            overflow: tight_height.saturating_sub(window.height),
        }
    }

    /// How many buttons of these `widths` the bottom edge holds, with a space at each end.
    pub fn buttons_that_fit(self, widths: &[u16]) -> usize {
        let fits = |&count: &usize| total_width(&widths[..count]) + 2 + BORDERS <= self.area.width;
        (1..=widths.len()).rfind(fits).unwrap_or(0)
    }

    /// Which of the buttons of these `widths`, centred in the bottom edge, is at `position`.
    pub fn button_at(self, position: Position, widths: &[u16]) -> Option<usize> {
        let start = self.area.x + (self.area.width - total_width(widths)) / 2;
        (0..widths.len()).find(|&index| {
            let x = start + total_width(&widths[..=index]) - widths[index];
            Rect::new(x, self.area.bottom() - 1, widths[index], 1).contains(position)
        })
    }

    /// How many lines the tallest box in `window` holds.
    pub const fn most_lines(window: Rect) -> u16 {
        window.height - BORDERS
    }

    /// The width of the text in a box, which is needed to wrap the lines before the box is made.
    pub fn text_width(window: Rect, wanted_width: u16) -> u16 {
        wanted_width.min(window.width) - BORDERS - 2 * margin(window, wanted_width)
    }
}

const fn margin(window: Rect, wanted_width: u16) -> u16 {
    if window.width >= wanted_width { 2 } else { 0 }
}

fn total_width(widths: &[u16]) -> u16 {
    widths.iter().sum::<u16>() + length(KEY_GAP.len() * widths.len().saturating_sub(1))
}
