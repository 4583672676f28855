//! The status line, under the board.

use ratatui::prelude::*;

use super::news::News;
use super::theme::STRONG;
use crate::tui::layout::{balance, length};

pub struct StatusLine {
    lines: Vec<String>,
    style: Style,
}

impl StatusLine {
    /// Where room is short, the recap goes first. Then the lines take one more row, and then the last
    /// sentences are dropped whole.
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
        let lines = self
            .lines
            .into_iter()
            .map(|line| Span::styled(line, self.style));
        lines
            .collect::<ratatui::text::Text>()
            .centered()
            .render(Rect { y, height, ..area }, buffer);
    }
}

/// Each sentence on its own lines if that leaves a blank row, or else run together if that is shorter.
fn arrange(sentences: &[String], area: Rect) -> Vec<String> {
    let apart: Vec<String> = sentences
        .iter()
        .flat_map(|sentence| balance(sentence, area.width))
        .collect();
    if apart.len() < area.height.into() {
        return apart;
    }
    std::cmp::min_by_key(apart, balance(&sentences.join(" "), area.width), Vec::len)
}
