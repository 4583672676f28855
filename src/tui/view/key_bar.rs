//! The bottom line: the keys that are most useful just now.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG};
use crate::game::Status;
use crate::series::{Review, Series};
use crate::text::Control;
use crate::tui::app::App;
use crate::tui::keys;

/// Each control has a rank: a narrow window keeps the lowest.
fn offered(series: &Series) -> &'static [(Control, u8)] {
    use Control::{Analyse, Help, Hint, Move, NextRound, Play, Quit, Setup, TryAgain, Undo};
    match series.game().status() {
        Status::Turn(_) if series.game().moves().is_empty() => {
            &[(Move, 2), (Play, 2), (Setup, 3), (Help, 0), (Quit, 1)]
        }
        Status::Turn(_) if series.settings().opponent.is_some() => &[
            (Move, 2),
            (Play, 2),
            (Undo, 3),
            (Hint, 3),
            (Help, 0),
            (Quit, 1),
        ],
        Status::Turn(_) => &[(Move, 2), (Play, 2), (Undo, 3), (Help, 0), (Quit, 1)],
        _ if matches!(series.review(), Some(Review::Blunder(_))) => {
            &[(TryAgain, 0), (NextRound, 1), (Help, 3), (Quit, 2)]
        }
        _ if series.is_lost_by_a_human() => &[
            (NextRound, 0),
            (Undo, 3),
            (Analyse, 3),
            (Help, 2),
            (Quit, 1),
        ],
        _ => &[(NextRound, 0), (Undo, 3), (Help, 2), (Quit, 1)],
    }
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
