//! The top of the screen in a puzzle: its lesson, and a dot for each of the lesson's puzzles.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG, Theme};
use crate::engine::puzzle::{Lesson, set_of};
use crate::game::Player;
use crate::text::{Text, puzzles};

/// The dots are filled up to the puzzle with this `number`, which is a ring until it is solved.
pub fn ladder(number: u32, is_solved: bool, text: &dyn Text, theme: Theme) -> Line<'static> {
    let reached = theme.player(Player::X);
    let dot = |step| match step {
        _ if step < number + u32::from(is_solved) => Span::styled(" ●", reached),
        _ if step == number => Span::styled(" ○", reached.patch(STRONG)),
        _ => Span::styled(" ·", FAINT),
    };
    let title = Span::raw(format!("{}  ", puzzles::title(text, Lesson::of(number))));
    let spans = [title].into_iter().chain(set_of(number).map(dot));
    spans.collect::<Line>().centered()
}
