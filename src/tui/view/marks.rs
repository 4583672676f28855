//! Large X and O, drawn from geometry so that they stay round and symmetric at any size.

use ratatui::prelude::*;

use super::pixels::Pixels;
use crate::game::Player;

/// A mark in the middle of a cell of three rows or more.
pub struct LargeMark {
    pub player: Player,
    pub style: Style,
    /// In dots, for a mark that is about to vanish.
    pub is_dotted: bool,
}

impl LargeMark {
    /// Whether `player`'s mark has ink in the character at `offset` from the top left of a `cell`.
    pub fn touches(player: Player, cell: Size, offset: Position) -> bool {
        let covers = pixels_of(player, cell);
        covers(offset.x, 2 * offset.y) || covers(offset.x, 2 * offset.y + 1)
    }
}

impl Widget for LargeMark {
    fn render(self, cell: Rect, buffer: &mut Buffer) {
        let covers = pixels_of(self.player, cell.as_size());
        Pixels {
            covers,
            style: self.style,
            fill: self.is_dotted.then_some('▒'),
        }
        .render(cell, buffer);
    }
}

fn pixels_of(player: Player, cell: Size) -> impl Fn(u16, u16) -> bool {
    let shape = Shape {
        player,
        radius: f32::from(cell.height - cell.height / 4),
    };
    let centre = (f32::from(cell.width) / 2.0, f32::from(cell.height));
    move |x, y| shape.covers(f32::from(x) + 0.5 - centre.0, f32::from(y) + 0.5 - centre.1)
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
                let distance = ((x * radius / (radius + 0.5)).powi(2) + y * y).sqrt();
                (radius - stroke..=radius + 0.1).contains(&distance)
            }
        }
    }
}
