//! The bottom line: the keys that are most useful just now.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG};
use crate::game::Status;
use crate::series::{Review, Series};
use crate::text::{Control, Text};
use crate::tui::keys;

pub struct KeyBar<'a> {
    offered: &'static [(Control, u8)],
    text: &'a dyn Text,
}

impl<'a> KeyBar<'a> {
    pub fn new(series: &Series, text: &'a dyn Text) -> Self {
        Self {
            offered: offered(series),
            text,
        }
    }

    fn up_to(&self, last_rank: u8) -> Line<'static> {
        let kept = self.offered.iter().filter(|&&(_, rank)| rank <= last_rank);
        key_line(kept.filter_map(|&(control, _)| {
            let key = keys::names(control, self.text).next()?;
            Some((key, self.text.control(control).short))
        }))
    }
}

impl Widget for KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let last_rank = self.offered.iter().map(|&(_, rank)| rank).max();
        let mut lines = (0..=last_rank.unwrap_or(0))
            .rev()
            .map(|rank| self.up_to(rank));
        let fitting = lines.find(|line| line.width() <= area.width.into());
        fitting.render(area, buffer);
    }
}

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
        _ if matches!(series.coach().review(), Some(Review::Blunder(_))) => {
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

/// A centred line of keys, each with what it does.
pub fn key_line(pairs: impl IntoIterator<Item = (String, &'static str)>) -> Line<'static> {
    let spans = pairs.into_iter().flat_map(|(key, purpose)| {
        [
            Span::raw("   "),
            Span::styled(key, STRONG),
            Span::raw(" "),
            Span::styled(purpose, FAINT),
        ]
    });
    spans.skip(1).collect::<Line>().centered()
}
