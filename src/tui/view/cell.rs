//! One cell of the board: what it holds, and the signs that point at it.

use ratatui::prelude::*;

use super::looks::{Content, Look, Tone};
use super::marks::LargeMark;
use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use crate::engine::Verdict;
use crate::game::Player;
use crate::tui::layout::{Grid, length};

pub struct BoardCell<'a> {
    pub look: &'a Look,
    pub grid: Grid,
    pub theme: Theme,
}

impl Widget for BoardCell<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match &self.look.content {
            &Content::Mark(player, tone) => self.mark(player, tone, area, buffer),
            Content::Verdict(Verdict::Win(_), words) => label(words, STRONG, area, buffer),
            Content::Verdict(Verdict::Draw, words) => label(words, Style::new(), area, buffer),
            Content::Verdict(Verdict::Loss(_), words) | Content::Vacant(words) => {
                label(words, FAINT, area, buffer);
            }
        }
        if self.look.is_pointed_out {
            let inset = u16::from(self.grid.has_lines && area.height == 1);
            let inside = area.inner(Margin::new(inset, 0));
            both_ends(["»", "«"], STRONG, inside, area.y + area.height / 2, buffer);
        }
        if let Some(owner) = self.look.cursor {
            self.cursor(self.theme.player(owner), area, buffer);
        }
    }
}

impl BoardCell<'_> {
    fn mark(&self, player: Player, tone: Tone, area: Rect, buffer: &mut Buffer) {
        let colour = self.theme.player(player);
        if tone == Tone::Lit {
            buffer.set_style(area, colour.patch(HIGHLIGHT));
        }
        let (large, letter) = match tone {
            Tone::Plain | Tone::Lit => (colour, colour.patch(STRONG)),
            Tone::Faded => (colour.patch(FAINT), colour.patch(FAINT)),
        };
        if area.height > 1 {
            LargeMark {
                player,
                style: large,
            }
            .render(area, buffer);
        } else {
            label(&player.to_string(), letter, area, buffer);
        }
    }

    /// Corners inside the cell, or brackets where it has a single row.
    fn cursor(&self, colour: Style, area: Rect, buffer: &mut Buffer) {
        let style = colour.patch(STRONG);
        if !self.grid.has_lines {
            // On a crowded board brackets alone are easy to miss, and a verdict leaves them no room.
            if !matches!(&self.look.content, Content::Verdict(_, sign) if sign.len() > 1) {
                both_ends(["[", "]"], style, area, area.y, buffer);
            }
            buffer.set_style(area, colour.patch(HIGHLIGHT).not_dim());
        } else if area.height == 1 {
            both_ends(["[", "]"], style, area, area.y, buffer);
        } else {
            self.corners(style, area, buffer);
        }
    }

    /// They grow with the cell, but never run into the tips of an X.
    fn corners(&self, style: Style, area: Rect, buffer: &mut Buffer) {
        let (top, bottom, reach) = (area.y, area.bottom() - 1, area.height / 4);
        let is_in_the_way =
            |player| LargeMark::touches(player, area.as_size(), Position::new(reach + 1, 0));
        let arm = match self.look.content {
            Content::Mark(player, _) if is_in_the_way(player) => String::new(),
            _ => "━".repeat(reach.into()),
        };
        both_ends(
            [&format!("┏{arm}"), &format!("{arm}┓")],
            style,
            area,
            top,
            buffer,
        );
        both_ends(
            [&format!("┗{arm}"), &format!("{arm}┛")],
            style,
            area,
            bottom,
            buffer,
        );
        for y in (1..=area.height / 8).flat_map(|step| [top + step, bottom - step]) {
            both_ends(["┃", "┃"], style, area, y, buffer);
        }
    }
}

/// Writes `text` in the middle of a cell.
fn label(text: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    let x = area.x + (area.width - length(text.chars().count())).div_ceil(2);
    buffer.set_string(x, area.y + area.height / 2, text, style);
}

fn both_ends([left, right]: [&str; 2], style: Style, area: Rect, y: u16, buffer: &mut Buffer) {
    buffer.set_string(area.x, y, left, style);
    buffer.set_string(
        area.right() - length(right.chars().count()),
        y,
        right,
        style,
    );
}
