//! The banner above the board: whose turn it is, or who has won.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::theme::{HIGHLIGHT, Theme};
use crate::game::Status;
use crate::series::Series;
use crate::text::Text;
use crate::tui::layout::{balance, length};

/// A pill in the colour of the player to move, or of the winner.
pub struct Banner {
    sentence: String,
    style: Style,
}

impl Banner {
    pub fn new(series: &Series, text: &dyn Text, theme: Theme) -> Self {
        let status = series.game().status();
        let sentence = text.banner(series.settings(), status);
        match status {
            Status::Turn(player) | Status::Won(player) => Self {
                sentence: format!("{player}  {sentence}"),
                style: theme.player(player).patch(HIGHLIGHT),
            },
            Status::Draw => Self {
                sentence,
                style: HIGHLIGHT,
            },
        }
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = balance(&self.sentence, area.width - 2);
        let width = length(lines.iter().map(|line| line.width()).max().unwrap_or(0)) + 2;
        let pill = Rect::new((area.width - width) / 2, area.y, width, length(lines.len()));
        let paragraph = Paragraph::new(lines.join("\n")).centered();
        paragraph.style(self.style).render(pill, buffer);
    }
}
