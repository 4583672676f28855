//! The status line: what just happened, or what the coach has to say.

use ratatui::prelude::*;

use super::theme::STRONG;
use super::wrap::{balance, centred};
use crate::series::Task;
use crate::text::{self, Phrase};
use crate::tui::app::App;
use crate::tui::geometry::narrow;
use crate::tui::layout::Screen;

/// Returns whether the key bar's row is still free: long advice in a small window takes it.
pub fn draw(app: &App, screen: &Screen, buffer: &mut Buffer) -> bool {
    let (sentences, style) = sentences(app, screen);
    let area = screen.status;
    let lines = arrange(&sentences, area);
    let height = narrow(lines.len());
    let gap = u16::from(height < area.height);
    centred(
        lines,
        style,
        Rect {
            y: area.y + gap,
            height,
            ..area
        },
        buffer,
    );
    height <= area.height
}

/// The most important first.
fn sentences(app: &App, screen: &Screen) -> (Vec<String>, Style) {
    let (text, series) = (app.text(), &app.series);
    let result = text::match_result(text, series);
    let waiting = series
        .ticket()
        .is_some_and(|ticket| matches!(ticket.task, Task::Hint | Task::Review));
    let sentences = if let Some(review) = series.review() {
        [text.review(review)].into_iter().chain(result).collect()
    } else if waiting {
        vec![text.phrase(Phrase::Thinking).into()]
    } else if let Some(news) = result.or(app.refusal.map(|refusal| text.refusal(refusal))) {
        return (vec![news], STRONG);
    } else if let Some(hint) = series.hint() {
        vec![text.hint(hint), text.outlook(hint.verdict)]
    } else {
        let needs_legend = series.analysis().is_some() && !screen.grid.has_room_for_words();
        let legend = needs_legend.then(|| text.phrase(Phrase::Legend).into());
        [text.notice(series.settings(), series.notice())]
            .into_iter()
            .chain(legend)
            .collect()
    };
    (sentences, Style::new())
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
