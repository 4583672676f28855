//! Where a dialog's box goes.

use ratatui::layout::{Constraint, Margin, Rect};

use super::length::length;

const BORDERS: u16 = 2;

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

    /// Known before the lines are, so that they can be wrapped to it.
    pub fn text_width(window: Rect, wanted_width: u16) -> u16 {
        wanted_width.min(window.width) - BORDERS - 2 * margin(window, wanted_width)
    }
}

const fn margin(window: Rect, wanted_width: u16) -> u16 {
    if window.width >= wanted_width { 2 } else { 0 }
}
