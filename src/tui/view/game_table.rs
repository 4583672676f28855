//! The saved games in view, as a table.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use super::theme::STRONG;
use crate::tui::dialog::{Entry, GameList, Page};

pub struct GameTable {
    table: Table<'static>,
    state: TableState,
}

impl GameTable {
    pub fn new(list: &GameList, page: Page) -> Self {
        let [who, _, when] = list.widths().map(Constraint::Length);
        let widths = match page.entries[0] {
            Entry::Columns(_) => vec![who, Constraint::Fill(1), when],
            Entry::Lines(_) => vec![Constraint::Fill(1)],
        };
        let row = |entry: Entry| {
            let height = entry.height();
            Row::new(match entry {
                Entry::Columns([who, details, when]) => {
                    vec![who.into(), details.into(), Text::raw(when).right_aligned()]
                }
                Entry::Lines(lines) => vec![Text::from_iter(lines)],
            })
            .height(height)
        };
        Self {
            table: Table::new(page.entries.into_iter().map(row), widths)
                .column_spacing(GameList::GAP)
                .highlight_symbol(GameList::POINTER)
                .row_highlight_style(STRONG),
            state: TableState::new().with_selected(list.selected - page.first),
        }
    }
}

impl Widget for GameTable {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(self.table, area, buffer, &mut self.state);
    }
}
