//! The bottom line: the keys that are most useful just now.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG};
use crate::series::{Review, Series};
use crate::text::Control;
use crate::tui::app::App;
use crate::tui::keys;

/// Each control has a rank: a narrow window keeps the lowest.
fn offered(series: &Series) -> Vec<(Control, u8)> {
    let mut controls = if !series.game().status().is_over() {
        vec![(Control::Move, 2), (Control::Play, 2), (Control::Undo, 3)]
    } else if let Some(Review::Blunder(_)) = series.review() {
        vec![(Control::TryAgain, 0), (Control::NextRound, 2)]
    } else {
        vec![(Control::NextRound, 0), (Control::Undo, 3)]
    };
    if series.is_lost_by_a_human() {
        controls.push((Control::Analyse, 3));
    } else if series.settings().opponent.is_some() && !series.game().status().is_over() {
        controls.push((Control::Hint, 3));
    }
    controls.extend([
        (
            Control::Help,
            2 * u8::from(series.game().status().is_over()),
        ),
        (Control::Quit, 1),
    ]);
    controls
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (text, offered) = (app.text(), offered(&app.series));
    let up_to = |last_rank| {
        let kept = offered.iter().filter(move |&&(_, rank)| rank <= last_rank);
        hints(kept.filter_map(|&(control, _)| {
            Some((
                keys::names(control, text).next()?,
                text.control(control).short,
            ))
        }))
    };
    let last_rank = offered.iter().map(|&(_, rank)| rank).max().unwrap_or(0);
    if let Some(line) = (0..=last_rank)
        .rev()
        .map(up_to)
        .find(|line| line.width() <= area.width.into())
    {
        line.render(area, buffer);
    }
}

/// A centred line of keys, each with what it does.
pub fn hints(pairs: impl IntoIterator<Item = (impl Into<String>, &'static str)>) -> Line<'static> {
    let spans = pairs.into_iter().flat_map(|(key, purpose)| {
        [
            Span::raw("   "),
            Span::styled(key.into(), STRONG),
            Span::raw(" "),
            Span::styled(purpose, FAINT),
        ]
    });
    spans.skip(1).collect::<Line>().centered()
}
