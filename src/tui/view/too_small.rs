//! The notice that replaces the game in a window too small for it.

use ratatui::prelude::*;

use super::key_bar::KeyBar;
use super::theme::STRONG;
use crate::text::{Phrase, Text};
use crate::tui::app::App;
use crate::tui::layout::{Screen, length, widest};

/// The notice, in the longest wording that fits. The shortest is the needed size alone.
pub struct TooSmall {
    needed: Size,
    ways_out: KeyBar,
    text: &'static dyn Text,
}

impl TooSmall {
    pub fn new(app: &App) -> Self {
        Self {
            needed: Screen::size_needed(app.rules()),
            ways_out: KeyBar::without_a_board(app),
            text: app.text(),
        }
    }
}

impl Widget for TooSmall {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let Size { width, height } = self.needed;
        let cause = self.text.phrase(Phrase::WindowTooSmall);
        let bare = format!("{width}x{height}");
        let needed = self.text.size_needed(width, height);
        let wordings: [&[&str]; 4] = [&[cause, &needed], &[&needed], &[&bare], &["!"]];
        let fits = |lines: &&[&str]| {
            lines.len() <= window.height.into() && widest(*lines) <= window.width.into()
        };
        let lines = wordings.into_iter().find(fits).unwrap_or_default();
        let area = window.centered_vertically(Constraint::Length(length(lines.len())));
        for (&line, row) in lines.iter().zip(area.rows()) {
            Span::styled(line, STRONG)
                .into_centered_line()
                .render(row, buffer);
        }
        if Screen::holds_dialogs(window) {
            let y = area.bottom() + 1;
            self.ways_out.render(Rect { y, ..area }, buffer);
        }
    }
}
