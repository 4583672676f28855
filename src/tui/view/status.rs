//! The status line, under the board.

use std::collections::BTreeMap;

use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::centred::Centred;
use super::news::News;
use super::theme::STRONG;
use crate::tui::layout::{balance, columns, length};

pub struct StatusLine {
    lines: Vec<String>,
    style: Style,
}

impl StatusLine {
    /// Takes each sentence that still fits whole, by priority, and says them in reading order.
    pub fn new(news: &News, area: Rect) -> Self {
        // Only a narrow window gets three lines. Three wide ones would go unread.
        let rows = usize::from(area.height).min(if area.width < 44 { 3 } else { 2 });
        let mut offered: Vec<_> = news.sentences.iter().enumerate().collect();
        offered.sort_by_key(|(_, (priority, _))| priority);
        let (mut said, mut lines) = (BTreeMap::new(), Vec::new());
        for (place, (_, sentence)) in offered {
            said.insert(place, sentence.as_str());
            let in_order: Vec<&str> = said.values().copied().collect();
            let longer = arrange(&in_order, area.width, rows);
            if longer.len() <= rows {
                lines = longer;
            } else {
                said.remove(&place);
            }
        }
        let style = if news.is_urgent { STRONG } else { Style::new() };
        Self { lines, style }
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let height = length(self.lines.len());
        let y = area.y + u16::from(height < area.height);
        let area = Rect { y, height, ..area };
        Clear.render(area, buffer);
        for (line, row) in self.lines.into_iter().zip(area.rows()) {
            Centred(Span::styled(line, self.style).into()).render(row, buffer);
        }
    }
}

/// Lays `sentences` out with line breaks only between them or, if that takes too many `rows`, as
/// one wrapped paragraph.
fn arrange(sentences: &[&str], width: u16, rows: usize) -> Vec<String> {
    let mut packed: Vec<String> = Vec::new();
    for &sentence in sentences {
        match packed.last_mut() {
            Some(line) if columns(line) + columns(sentence) < width.into() => {
                *line = format!("{line} {sentence}");
            }
            _ => packed.push(sentence.into()),
        }
    }
    let wrapped = packed.iter().flat_map(|line| balance(line, width));
    let apart: Vec<String> = wrapped.collect();
    if apart.len() <= rows {
        return apart;
    }
    std::cmp::min_by_key(apart, balance(&sentences.join(" "), width), Vec::len)
}
