//! The bottom line: the keys that are most useful just now.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG};
use crate::series::Series;
use crate::text::{Control, Text};
use crate::tui::binding::KeyHint;
use crate::tui::keys;
use crate::tui::layout::KEY_GAP;

pub struct KeyBar<'a> {
    /// Each control has a rank: a narrow window keeps the lowest.
    offered: Vec<(Control, u8)>,
    text: &'a dyn Text,
}

impl<'a> KeyBar<'a> {
    #[rustfmt::skip]
    pub fn new(series: &Series, text: &'a dyn Text) -> Self {
        use Control::{
            Analyse, GoOn, Help, Hint, LookBack, Move, NewMatch, Play, Quit, Setup, Step, TryAgain,
            Undo,
        };
        let go_on = if series.champion().is_some() { NewMatch } else { GoOn };
        let offered = if series.game().moves().is_empty() {
            vec![(Move, 2), (Play, 2), (Setup, 3), (Help, 0), (Quit, 1)]
        } else if series.is_round_under_way() {
            vec![(Move, 2), (Play, 2), (Undo, 3), (Hint, 4), (Help, 0), (Quit, 1)]
        } else if series.coach().looking_at().is_some() {
            vec![(Step, 0), (TryAgain, 1), (Analyse, 4), (go_on, 2), (Quit, 3)]
        } else {
            vec![(go_on, 0), (LookBack, 3), (Analyse, 4), (Setup, 2), (Help, 5), (Quit, 1)]
        };
        Self { offered, text }
    }

    fn up_to(&self, last_rank: u8) -> Line<'static> {
        let kept = self.offered.iter().filter(|&&(_, rank)| rank <= last_rank);
        key_line(kept.filter_map(|&(control, _)| keys::hint(control, self.text)))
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

/// A centred line of keys, each with what it does.
pub fn key_line(hints: impl IntoIterator<Item = KeyHint>) -> Line<'static> {
    let spans = hints.into_iter().flat_map(|KeyHint { keys, purpose }| {
        [
            Span::raw(KEY_GAP),
            Span::styled(keys, STRONG),
            Span::raw(" "),
            Span::styled(purpose, FAINT),
        ]
    });
    spans.skip(1).collect::<Line>().centered()
}
