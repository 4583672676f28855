//! A threat, drawn as a stroke through its cells. It is thinner than a mark, and lies under them.

use ratatui::prelude::*;

use super::looks::Stroke;
use super::pixels::Pixels;
use super::theme::{FAINT, STRONG, Theme};
use crate::game::Cell;
use crate::tui::layout::Grid;

/// In ASCII, dashes and bars would pass for the grid's own lines.
const ASCII_INK: char = '*';

pub struct StrokeLine<'a> {
    pub stroke: &'a Stroke,
    pub grid: Grid,
    pub theme: Theme,
}

impl Widget for StrokeLine<'_> {
    fn render(self, _board: Rect, buffer: &mut Buffer) {
        let Self {
            stroke,
            grid,
            theme,
        } = self;
        let [first, .., last] = stroke.threat.cells[..] else {
            return;
        };
        let weight = if stroke.is_stopped {
            FAINT.not_bold()
        } else {
            STRONG.not_dim()
        };
        let style = theme.player(stroke.threat.owner).patch(weight);
        let ink = self.ink(first, last);
        let centre = |cell| Grid::centre(grid.area_of(cell));
        let (start, end) = (centre(first), centre(last));
        let bounds = Rect::from((start, Size::new(1, 1))).union((end, Size::new(1, 1)).into());

        if !grid.has_lines {
            // There is no room between the cells, so each shows the direction on its two sides.
            for area in stroke.threat.cells.iter().map(|&cell| grid.area_of(cell)) {
                for x in [area.left(), area.right() - 1] {
                    buffer[(x, Grid::centre(area).y)]
                        .set_char(ink)
                        .set_style(style);
                }
            }
        } else if start.x == end.x || start.y == end.y {
            for position in bounds.positions() {
                buffer[position].set_char(ink).set_style(style);
            }
        } else if stroke.is_stopped || grid.cell.height == 1 {
            // One character a row is lighter than blocks, and leaves small marks readable.
            for (row, y) in (0..).zip(start.y..=end.y) {
                let along = row * (bounds.width - 1) / (bounds.height - 1);
                let x = if start.x < end.x {
                    start.x + along
                } else {
                    start.x - along
                };
                buffer[(x, y)].set_char(ink).set_style(style);
            }
        } else {
            let slope = 2.0 * f32::from(bounds.height - 1) / f32::from(bounds.width - 1);
            let covers = |x: u16, y: u16| {
                let along = f32::from((bounds.x + x).abs_diff(start.x));
                (f32::from(y) - 0.5 - slope * along).abs() <= 0.5
            };
            let fill = theme.is_ascii.then_some(ASCII_INK);
            Pixels {
                covers,
                style,
                fill,
            }
            .render(bounds, buffer);
        }
    }
}

impl StrokeLine<'_> {
    /// The character for a stroke from `first` to `last`, which come in reading order.
    const fn ink(&self, first: Cell, last: Cell) -> char {
        match (first.row == last.row, first.column == last.column) {
            _ if self.theme.is_ascii && self.stroke.is_stopped => '.',
            _ if self.theme.is_ascii => ASCII_INK,
            (true, _) => '━',
            (_, true) => '┃',
            _ if first.column < last.column => '╲',
            _ => '╱',
        }
    }
}
