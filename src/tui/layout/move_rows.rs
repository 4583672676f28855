//! Where the list of moves goes, beside the board.

use ratatui::layout::{Constraint, Position, Rect};

use super::length;
use crate::game::Game;
use crate::tui::keys;

/// The most blank columns between the board and the list.
const GAP: u16 = 4;

#[derive(Clone, Copy)]
pub struct MoveRows {
    pub area: Rect,
    /// How many moves are scrolled off the top, to keep the one on show in the middle.
    pub scroll: u16,
    /// The width of the highest move number.
    pub digits: usize,
}

impl MoveRows {
    /// The rows for the moves of `game`, if there is room `beside` the board.
    pub fn fit(beside: Rect, game: &Game, shown: usize) -> Option<Self> {
        let widest = if keys::has_digits(game.rules()) {
            ">. X  9 ??"
        } else {
            ">. X 19,19 ??"
        };
        let digits = game.moves().len().to_string().len();
        let (width, height) = (length(digits + widest.len()), length(game.moves().len()));
        let spare = beside.width.checked_sub(width)?;
        let x = beside.x + spare.min(GAP);
        let area = Rect { x, width, ..beside }.centered_vertically(Constraint::Length(height));
        let scroll = length(shown).saturating_sub(area.height.div_ceil(2));
        Some(Self {
            area,
            scroll: scroll.min(height - area.height),
            digits,
        })
    }

    /// The number of the move that is listed at `position`, from 1.
    pub fn move_at(self, position: Position) -> Option<usize> {
        let number = || usize::from(self.scroll + position.y - self.area.y) + 1;
        self.area.contains(position).then(number)
    }
}
