//! Large X and O, drawn from geometry so that they stay round and symmetric at any size.

use crate::game::Player;
use ratatui::prelude::*;

/// A mark in the middle of a cell of three rows or more.
pub struct LargeMark {
    pub player: Player,
    pub style: Style,
}

impl LargeMark {
    /// Whether `player`'s mark has ink `offset` from the top left of a `cell`.
    pub fn touches(player: Player, cell: Size, offset: Position) -> bool {
        block(player, cell, offset).is_some()
    }
}

impl Widget for LargeMark {
    fn render(self, cell: Rect, buffer: &mut Buffer) {
        for offset in Rect::from(cell.as_size()).positions() {
            if let Some(block) = block(self.player, cell.as_size(), offset) {
                buffer[(cell.x + offset.x, cell.y + offset.y)]
                    .set_char(block)
                    .set_style(self.style);
            }
        }
    }
}

/// Half blocks give two pixels a character, one above the other.
fn block(player: Player, cell: Size, offset: Position) -> Option<char> {
    let shape = Shape {
        player,
        radius: f32::from(cell.height - cell.height / 4),
    };
    let x = f32::from(offset.x) + 0.5 - f32::from(cell.width) / 2.0;
    let y = 2.0 * f32::from(offset.y) + 0.5 - f32::from(cell.height);
    match (shape.covers(x, y), shape.covers(x, y + 1.0)) {
        (true, true) => Some('█'),
        (true, false) => Some('▀'),
        (false, true) => Some('▄'),
        (false, false) => None,
    }
}

/// A mark, measured in pixels from its centre.
struct Shape {
    player: Player,
    radius: f32,
}

impl Shape {
    fn covers(&self, x: f32, y: f32) -> bool {
        let (x, y, radius) = (x.abs(), y.abs(), self.radius);
        match self.player {
            Player::X => {
                let half_stroke = 0.22 * radius;
                let on_a_diagonal = (x - y).abs() <= half_stroke;
                let short_of_the_tip = x + y <= 2.0 * radius + 0.5 - half_stroke;
                on_a_diagonal && short_of_the_tip && x.max(y) <= radius
            }
            Player::O => {
                let stroke = (0.33 * radius).max(1.2);
                // Half a pixel wider on each side, as pixels are a little taller than wide.
                let distance = (x * radius / (radius + 0.5)).hypot(y);
                (radius - stroke..=radius + 0.1).contains(&distance)
            }
        }
    }
}
