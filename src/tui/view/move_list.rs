//! The moves of a finished round, beside the board while it is looked back over.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::looks::MISTAKE;
use super::theme::{FAINT, STRONG, Theme};
use crate::game::Cell;
use crate::series::{self, Phase, Session};
use crate::text;
use crate::tui::keys;
use crate::tui::layout::length;

/// The move on show has a pointer, and those still to come are faint.
pub struct MoveList {
    lines: Vec<Line<'static>>,
    shown: usize,
}

impl MoveList {
    /// `None` unless the round is looked back over.
    pub fn new(session: &Session, theme: Theme) -> Option<Self> {
        let (Phase::LookingBack(shown), game) = (session.phase(), session.round().game()) else {
            return None;
        };
        let name = |cell: Cell| {
            if keys::has_digits(game.rules()) {
                text::number(game.rules(), cell)
            } else {
                format!("{:>2},{:<2}", cell.row + 1, cell.column + 1)
            }
        };
        let digits = game.moves().len().to_string().len();
        let line = |(index, &cell)| {
            let (number, player) = (index + 1, series::mover(game, index));
            let style = if number > shown { FAINT } else { Style::new() };
            let mistake = session
                .coach()
                .review()
                .and_then(|review| review.mistake_after(index));
            Line::from(vec![
                Span::styled(if number == shown { "▸" } else { " " }, STRONG),
                Span::styled(format!("{number:>digits$} "), FAINT),
                Span::styled(
                    format!("{player} {} ", name(cell)),
                    theme.player(player).patch(style),
                ),
                Span::styled(mistake.map_or("  ", |_| MISTAKE), STRONG),
            ])
        };
        Some(Self {
            lines: game.moves().iter().enumerate().map(line).collect(),
            shown,
        })
    }
}

impl Widget for MoveList {
    /// Only where there is room.
    fn render(self, beside: Rect, buffer: &mut Buffer) {
        let width = length(self.lines.first().map_or(0, Line::width));
        let Some(spare) = beside.width.checked_sub(width + 1) else {
            return;
        };
        let height = length(self.lines.len());
        let area = Rect {
            x: beside.x + 1 + spare.min(3),
            width,
            ..beside
        }
        .centered_vertically(Constraint::Length(height));
        let scroll = length(self.shown)
            .saturating_sub(area.height.div_ceil(2))
            .min(height - area.height);
        Paragraph::new(self.lines)
            .scroll((scroll, 0))
            .render(area, buffer);
    }
}
