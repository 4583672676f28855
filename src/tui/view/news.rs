//! What the status line says: what just happened, or what the coach has found.

use crate::series::{Refusal, Series, Task};
use crate::text::{self, Phrase, Text};
use crate::tui::layout::Grid;

pub struct News {
    /// The most important first.
    pub sentences: Vec<String>,
    pub is_urgent: bool,
}

pub fn of(series: &Series, refusal: Option<Refusal>, grid: Grid, text: &dyn Text) -> News {
    let result = text::match_result(text, series);
    let waiting = series
        .ticket()
        .is_some_and(|ticket| matches!(ticket.task, Task::Hint | Task::Review));
    let sentences = if let Some(review) = series.coach().review() {
        [text.review(review)].into_iter().chain(result).collect()
    } else if waiting {
        vec![text.phrase(Phrase::Thinking).into()]
    } else if let Some(news) = result.or(refusal.map(|refusal| text.refusal(refusal))) {
        return News {
            sentences: vec![news],
            is_urgent: true,
        };
    } else if let Some(hint) = series.coach().hint() {
        vec![text.hint(hint), text.outlook(hint.verdict)]
    } else {
        let needs_legend = series.analysis().is_some() && !grid.has_room_for_words();
        let legend = needs_legend.then(|| text.phrase(Phrase::Legend).into());
        [text.notice(series.settings(), series.notice())]
            .into_iter()
            .chain(legend)
            .collect()
    };
    News {
        sentences,
        is_urgent: false,
    }
}
