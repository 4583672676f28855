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
    pub fn new(news: &News, area: Rect) -> Self {
        Self {
            lines: arrange(&news.sentences, area),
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

/// Each sentence on its own lines if there is room, or else run together. Failing that they take
/// one more row, and then the last are dropped whole.
fn arrange(sentences: &[String], area: Rect) -> Vec<String> {
    let apart: Vec<String> = sentences
        .iter()
        .flat_map(|sentence| balance(sentence, area.width))
        .collect();
    if apart.len() <= area.height.into() {
        return apart;
    }
    let together = balance(&sentences.join(" "), area.width);
    let shorter = if together.len() < apart.len() {
        together
    } else {
        apart
    };
    match sentences {
        [kept @ .., _] if shorter.len() > usize::from(area.height) + 1 => arrange(kept, area),
        _ => shorter,
    }
}
