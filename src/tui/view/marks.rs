//! Large X and O, drawn from geometry so that they stay round and symmetric at any size.

use ratatui::prelude::*;

use super::pixels::paint;
use crate::game::Player;

/// A mark in the middle of a cell of three rows or more.
pub struct LargeMark {
    player: Player,
    style: Style,
    fill: Option<char>,
}

impl LargeMark {
    /// `player`'s mark. It is drawn dotted when it is about to vanish.
    pub fn new(player: Player, style: Style, is_dotted: bool) -> Self {
        let fill = is_dotted.then_some('▒');
        Self {
            player,
            style,
            fill,
        }
    }

    /// The smallest rectangle around the mark of a `cell`.
    pub fn bounds(cell: Rect) -> Rect {
        let radius = radius(cell.height);
        let margin = Margin::new(cell.width / 2 - radius, (cell.height - radius) / 2);
        cell.inner(margin)
    }

    /// Whether `player`'s mark has ink in the character at `offset` from the top left of a `cell`.
    pub fn touches(player: Player, cell: Size, offset: Position) -> bool {
        let covers = pixels_of(player, cell);
        covers(offset.x, 2 * offset.y) || covers(offset.x, 2 * offset.y + 1)
    }
}

impl Widget for LargeMark {
    fn render(self, cell: Rect, buffer: &mut Buffer) {
        let covers = pixels_of(self.player, cell.as_size());
        paint(covers, self.style, self.fill, cell, buffer);
    }
}

/// The radius of a mark, in pixels, in a cell that is `rows` high.
const fn radius(rows: u16) -> u16 {
    rows - rows / 4
}

fn pixels_of(player: Player, cell: Size) -> impl Fn(u16, u16) -> bool {
    let radius = f32::from(radius(cell.height));
    let centre = (f32::from(cell.width) / 2.0, f32::from(cell.height));
    move |x, y| {
        let (x, y) = (f32::from(x) + 0.5 - centre.0, f32::from(y) + 0.5 - centre.1);
        match player {
            Player::X => is_on_the_cross(x.abs(), y.abs(), radius),
            Player::O => is_on_the_ring(x, y, radius),
        }
    }
}

/// Whether an X covers the pixel at distances `x` and `y` from its centre.
fn is_on_the_cross(x: f32, y: f32, radius: f32) -> bool {
    let half_stroke = 0.22 * radius;
    let on_a_diagonal = (x - y).abs() <= half_stroke;
    let short_of_the_tip = x + y <= 2.0 * radius + 0.5 - half_stroke;
    on_a_diagonal && short_of_the_tip && x.max(y) <= radius
}

fn is_on_the_ring(x: f32, y: f32, radius: f32) -> bool {
    let stroke = (0.33 * radius).max(1.2);
    // The ring is half a pixel wider on each side, as pixels are a little taller than wide.
    let distance = ((x * radius / (radius + 0.5)).powi(2) + y * y).sqrt();
    (radius - stroke..=radius + 0.1).contains(&distance)
}
