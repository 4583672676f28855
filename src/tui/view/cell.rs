//! One cell of the board: what it holds, and the sign that points at it.

use ratatui::prelude::*;

use super::looks::{Content, FreeCell, Look, Sign, Tone};
use super::marks::LargeMark;
use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use crate::game::Player;
use crate::tui::layout::{Grid, length};

pub struct BoardCell<'a> {
    pub look: &'a Look,
    pub grid: Grid,
    pub theme: Theme,
}

/// Writes on the rows of one cell, which it counts from the top.
struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Widget for BoardCell<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let pen = &mut Pen { area, buffer };
        match &self.look.content {
            &Content::Mark(player, tone) => self.mark(player, tone, pen),
            Content::Free(free) if area.height > 2 => self.tall_free_cell(free, pen),
            Content::Free(free) => self.low_free_cell(free, pen),
        }
        match self.look.sign {
            Some(Sign::Cursor(owner)) if area.height > 1 => self.corners(self.strong(owner), pen),
            Some(Sign::Cursor(owner)) => self.brackets(self.strong(owner), pen),
            Some(Sign::LastMove) => pen.both_ends(pen.middle(), ["»", "«"], STRONG),
            None => {}
        }
    }
}

impl BoardCell<'_> {
    fn mark(&self, player: Player, tone: Tone, pen: &mut Pen) {
        let colour = self.theme.player(player);
        let style = match tone {
            Tone::Plain | Tone::Leaving => colour,
            Tone::Lit => colour.patch(HIGHLIGHT),
            Tone::Faded => colour.patch(FAINT),
        };
        if tone == Tone::Lit {
            pen.buffer.set_style(pen.area, style);
        }
        let letter = player.to_string();
        match (pen.area.height, tone) {
            (3.., _) => {
                LargeMark::new(player, style, tone == Tone::Leaving).render(pen.area, pen.buffer);
            }
            (2, _) => {
                let [top, bottom] = self.theme.small_mark(player);
                pen.centre(0, top, style);
                pen.centre(1, bottom, style);
            }
            // A bare letter is lost on a crowded board, so it is set on a stone.
            (_, Tone::Plain) if self.grid.is_dense() && self.theme.has_stones(player) => {
                pen.centre(0, &letter, colour.patch(HIGHLIGHT));
                // A stroke through the cell takes the place of the stone's edges.
                if pen.buffer[pen.area.as_position()].symbol() == " " {
                    pen.both_ends(0, ["▐", "▌"], colour);
                }
            }
            (_, Tone::Plain) => pen.centre(0, &letter, style.patch(STRONG)),
            (_, Tone::Leaving) => pen.centre(0, &letter.to_lowercase(), style.patch(FAINT)),
            (_, _) => pen.centre(0, &letter, style),
        }
    }

    /// Draws a free cell of three rows or more: its tag, number and verdict, a row each.
    fn tall_free_cell(&self, free: &FreeCell, pen: &mut Pen) {
        let (mut row, number) = (pen.middle(), free.number.as_deref());
        if let Some(tag) = free.tag {
            pen.centre(row - 1, &format!(" {tag} "), HIGHLIGHT);
        }
        if let Some(owner) = free.gap_of {
            let ringed = format!("( {} )", number.unwrap_or("·"));
            pen.centre(row, &ringed, self.strong(owner));
            row += 1;
        } else if let Some(number) = number {
            pen.centre(row, &format!(" {number} "), FAINT);
            row += 1;
        }
        if let Some((words, winner)) = &free.verdict {
            pen.centre(row, words, self.verdict_style(*winner));
        }
    }

    /// Draws a free cell in one row: its number, then the first it has of tag, gap and verdict.
    fn low_free_cell(&self, free: &FreeCell, pen: &mut Pen) {
        let number = free.number.as_deref();
        let after_number = |joint, sign: &str| {
            number.map_or(sign.into(), |number| format!("{number}{joint}{sign}"))
        };
        let (words, style) = match (free.tag, free.gap_of, &free.verdict) {
            (Some(tag), ..) => (format!("{:^3}", after_number(' ', tag)), HIGHLIGHT),
            (_, Some(owner), _) => (format!("({})", number.unwrap_or("·")), self.strong(owner)),
            (.., Some((sign, winner))) => (after_number(':', sign), self.verdict_style(*winner)),
            _ if self.grid.has_lines => (number.unwrap_or_default().into(), FAINT),
            _ => ("·".into(), FAINT),
        };
        pen.centre(0, &words, style);
    }

    /// The cursor in a cell of a single row.
    fn brackets(&self, style: Style, pen: &mut Pen) {
        // Among stones the cursor is filled to be seen, and colourless so as not to pass for one.
        let filled = HIGHLIGHT.not_dim().fg(Color::Reset);
        let style = if self.grid.is_dense() { filled } else { style };
        match &self.look.content {
            // A long verdict leaves no room for brackets, so the cell is filled instead.
            Content::Free(free) if free.verdict.as_ref().is_some_and(|it| it.0.len() > 1) => {
                pen.buffer.set_style(pen.area, filled);
            }
            Content::Free(_) if self.grid.is_dense() => {
                pen.both_ends(0, ["[", "]"], style);
                pen.buffer.set_style(pen.area, filled);
            }
            _ => pen.both_ends(0, ["[", "]"], style),
        }
    }

    /// The cursor in a taller cell. Its corners grow with the cell, but stop short of an X's tips.
    fn corners(&self, style: Style, pen: &mut Pen) {
        let size = pen.area.as_size();
        let (bottom, reach) = (size.height - 1, size.height / 4);
        let is_in_the_way = |player| LargeMark::touches(player, size, Position::new(reach + 1, 0));
        let arm = match self.look.content {
            Content::Mark(player, _) if is_in_the_way(player) => String::new(),
            _ => "━".repeat(reach.into()),
        };
        pen.both_ends(0, [&format!("┏{arm}"), &format!("{arm}┓")], style);
        pen.both_ends(bottom, [&format!("┗{arm}"), &format!("{arm}┛")], style);
        for row in (1..=size.height / 8).flat_map(|step| [step, bottom - step]) {
            pen.both_ends(row, ["┃", "┃"], style);
        }
    }

    fn strong(&self, player: Player) -> Style {
        self.theme.player(player).patch(STRONG)
    }

    fn verdict_style(&self, winner: Option<Player>) -> Style {
        winner.map_or(Style::new(), |winner| self.theme.player(winner))
    }
}

impl Pen<'_> {
    const fn middle(&self) -> u16 {
        Grid::centre(self.area).y - self.area.y
    }

    fn centre(&mut self, row: u16, text: &str, style: Style) {
        self.write(self.room_beside(text).div_ceil(2), row, text, style);
    }

    fn both_ends(&mut self, row: u16, [left, right]: [&str; 2], style: Style) {
        self.write(0, row, left, style);
        self.write(self.room_beside(right), row, right, style);
    }

    fn room_beside(&self, text: &str) -> u16 {
        self.area.width - length(text.chars().count())
    }

    fn write(&mut self, column: u16, row: u16, text: &str, style: Style) {
        let (x, y) = (self.area.x + column, self.area.y + row);
        // The reset drops the style of a stroke underneath.
        let style = Style::reset().patch(style);
        self.buffer.set_string(x, y, text, style);
    }
}
