//! The top of the screen in a puzzle: its lesson, and a dot for each puzzle of its set.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG, Theme};
use crate::engine::puzzle::{Lesson, set_of};
use crate::game::Player;
use crate::play::Progress;
use crate::text::{Text, puzzles};

/// Only solved puzzles have a filled dot. The one with this `number` is a ring until it is solved,
/// and underlined from then on.
pub fn ladder(number: u32, progress: &Progress, text: &dyn Text, theme: Theme) -> Line<'static> {
    let colour = theme.player(Player::X);
    let dot = |step| match (progress.contains(step), step == number) {
        (true, true) => Span::styled("●", colour.underlined()),
        (true, false) => Span::styled("●", colour),
        (false, true) => Span::styled("○", colour.patch(STRONG)),
        (false, false) => Span::styled("·", FAINT),
    };
    let title = Span::raw(format!("{}  ", puzzles::title(text, Lesson::of(number))));
    let dots = set_of(number).flat_map(|step| [Span::raw(" "), dot(step)]);
    [title].into_iter().chain(dots).collect::<Line>().centered()
}
