//! The moves of a finished round, beside the board while it is looked back over.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::looks::MISTAKE;
use super::theme::{FAINT, STRONG, Theme};
use crate::game::Cell;
use crate::play::{self, Phase};
use crate::text;
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::layout::MoveRows;

/// The list of moves. The one on show has a pointer, and those after it are faint.
pub struct MoveList {
    lines: Vec<Line<'static>>,
    rows: MoveRows,
}

impl MoveList {
    /// The list, if the round is looked back over and there is room `beside` the board.
    pub fn new(app: &App, beside: Rect, theme: Theme) -> Option<Self> {
        let session = app.session();
        let (Phase::LookingBack(shown), game) = (app.phase(), session.series().round.game()) else {
            return None;
        };
        let name = |cell: Cell| {
            if keys::has_digits(game.rules()) {
                format!(" {}", text::number(game.rules(), cell))
            } else {
                format!("{:>2},{:<2}", cell.row + 1, cell.column + 1)
            }
        };
        let rows @ MoveRows { digits, .. } = MoveRows::fit(beside, game, shown)?;
        let review = session.coach().review();
        let line = |(index, &cell)| {
            let (number, player) = (index + 1, play::mover(game, index));
            let style = if number > shown { FAINT } else { Style::new() };
            let mistake = review.and_then(|review| review.mistake_after(index));
            let mark_and_cell = format!("{player} {} ", name(cell));
            Line::from(vec![
                Span::styled(if number == shown { "▸" } else { " " }, STRONG),
                Span::styled(format!("{number:>digits$}. "), FAINT),
                Span::styled(mark_and_cell, theme.player(player).patch(style)),
                Span::styled(mistake.map_or("  ", |_| MISTAKE), STRONG),
            ])
        };
        Some(Self {
            lines: game.moves().iter().enumerate().map(line).collect(),
            rows,
        })
    }
}

impl Widget for MoveList {
    fn render(self, _beside: Rect, buffer: &mut Buffer) {
        let MoveRows { area, scroll, .. } = self.rows;
        let list = Paragraph::new(self.lines).scroll((scroll, 0));
        list.render(area, buffer);
    }
}
