//! The status line, under the board.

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
    /// Takes each sentence that still fits whole, then the recap and each footnote that does too.
    pub fn new(news: &News, area: Rect) -> Self {
        // Only a narrow window gets three lines. Three wide ones would go unread.
        let rows = usize::from(area.height).min(if area.width < 44 { 3 } else { 2 });
        let fits = |sentences: &[&str]| arrange(sentences, area.width, rows).len() <= rows;
        let mut said: Vec<&str> = Vec::new();
        let at_the_end = |sentence| (usize::MAX, sentence);
        let offered = (news.sentences.iter().map(at_the_end))
            .chain(news.recap.iter().map(|recap| (news.before_recap, recap)))
            .chain(news.footnotes.iter().map(at_the_end));
        for (place, sentence) in offered {
            let place = place.min(said.len());
            said.insert(place, sentence);
            if !fits(&said) {
                said.remove(place);
            }
        }
        let lines = arrange(&said, area.width, rows);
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
