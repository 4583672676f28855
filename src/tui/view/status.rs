//! The status line, under the board.

use ratatui::prelude::*;
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use super::news::News;
use super::theme::STRONG;
use crate::tui::layout::{balance, length};

pub struct StatusLine {
    lines: Vec<String>,
    style: Style,
}

impl StatusLine {
    /// Where room is short, the recap goes first. Then the lines take one more row, and then the
    /// last sentences are dropped whole.
    pub fn new(news: &News, area: Rect) -> Self {
        let all: Vec<String> = news.recap.iter().chain(&news.sentences).cloned().collect();
        let mut lines = arrange(&all, area);
        let mut rows = usize::from(area.height);
        for kept in (1..=news.sentences.len()).rev() {
            if lines.len() > rows {
                lines = arrange(&news.sentences[..kept], area);
                rows = usize::from(area.height) + 1;
            }
        }
        Self {
            lines,
            style: if news.is_urgent { STRONG } else { Style::new() },
        }
    }

    /// Long advice in a small window takes the row below `area` too.
    pub fn overflows(&self, area: Rect) -> bool {
        self.lines.len() > area.height.into()
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let height = length(self.lines.len());
        let y = area.y + u16::from(height < area.height);
        let area = Rect { y, height, ..area };
        Clear.render(area, buffer);
        let lines = self
            .lines
            .into_iter()
            .map(|line| Span::styled(line, self.style));
        lines
            .collect::<ratatui::text::Text>()
            .centered()
            .render(area, buffer);
    }
}

/// As many whole sentences a line as fit. Where that takes too many rows, they run together.
fn arrange(sentences: &[String], area: Rect) -> Vec<String> {
    let mut packed: Vec<String> = Vec::new();
    for sentence in sentences {
        match packed.last_mut() {
            Some(line) if line.width() + sentence.width() < area.width.into() => {
                *line = format!("{line} {sentence}");
            }
            _ => packed.push(sentence.clone()),
        }
    }
    let apart: Vec<String> = packed
        .iter()
        .flat_map(|line| balance(line, area.width))
        .collect();
    if apart.len() <= area.height.into() {
        return apart;
    }
    std::cmp::min_by_key(apart, balance(&sentences.join(" "), area.width), Vec::len)
}
