//! The top of the screen in a puzzle: its lesson, and a dot for each of the lesson's puzzles.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG, Theme};
use crate::engine::puzzle::{PER_LESSON, place_in_lesson};
use crate::game::Player;
use crate::text::{Text, puzzles};

/// The dots are filled up to the puzzle with this `number`, which is a ring until it is solved.
pub fn ladder(number: u32, is_solved: bool, text: &dyn Text, theme: Theme) -> Line<'static> {
    let (place, reached) = (place_in_lesson(number), theme.player(Player::X));
    let dot = |step| match step {
        _ if step < place + u32::from(is_solved) => Span::styled(" ●", reached),
        _ if step == place => Span::styled(" ○", reached.patch(STRONG)),
        _ => Span::styled(" ·", FAINT),
    };
    let title = Span::raw(format!("{}  ", puzzles::title(text, number)));
    let spans = [title].into_iter().chain((0..PER_LESSON).map(dot));
    spans.collect::<Line>().centered()
}
