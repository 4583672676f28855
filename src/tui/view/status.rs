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
    /// Takes each sentence that still fits whole, and then the recap if that does too.
    pub fn new(news: &News, area: Rect) -> Self {
        // A wide window has room for a third line, which nobody would read.
        let rows = usize::from(area.height).min(if area.width < 44 { 3 } else { 2 });
        let (mut said, mut lines) = (Vec::new(), Vec::new());
        let at_the_end = news.sentences.iter().map(|sentence| (sentence, false));
        for (sentence, comes_first) in
            at_the_end.chain(news.recap.iter().map(|recap| (recap, true)))
        {
            let mut longer = said.clone();
            longer.insert(if comes_first { 0 } else { said.len() }, sentence.as_str());
            let arranged = arrange(&longer, area.width, rows);
            if arranged.len() <= rows {
                (said, lines) = (longer, arranged);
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
fn arrange(sentences: &[&str], width: u16, rows: usize) -> Vec<String> {
    let mut packed: Vec<String> = Vec::new();
    for &sentence in sentences {
        match packed.last_mut() {
            Some(line) if line.width() + sentence.width() < width.into() => {
                *line = format!("{line} {sentence}");
            }
            _ => packed.push(sentence.into()),
        }
    }
    let apart: Vec<String> = packed
        .iter()
        .flat_map(|line| balance(line, width))
        .collect();
    if apart.len() <= rows {
        return apart;
    }
    std::cmp::min_by_key(apart, balance(&sentences.join(" "), width), Vec::len)
}
