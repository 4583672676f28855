//! Large X and O, drawn from geometry so that they stay round and symmetric at any size.

use crate::game::Player;
use ratatui::prelude::*;

/// Draws `player`'s mark in the middle of a cell of three rows or more.
/// Half blocks give two pixels a character, one above the other.
pub fn draw(player: Player, style: Style, cell: Rect, buffer: &mut Buffer) {
    let margin = cell.height / 4;
    let shape = Shape {
        player,
        radius: f32::from(cell.height - margin),
    };
    for position in cell.positions() {
        let x = f32::from(position.x - cell.x) + 0.5 - f32::from(cell.width) / 2.0;
        let y = 2.0 * f32::from(position.y - cell.y) + 0.5 - f32::from(cell.height);
        let block = match (shape.covers(x, y), shape.covers(x, y + 1.0)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        buffer[position].set_char(block).set_style(style);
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
