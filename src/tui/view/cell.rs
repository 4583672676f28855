//! One cell of the board: what it holds, and the sign that points at it.

use ratatui::prelude::*;

use super::looks::{BETTER_MOVE, Content, Look, MISTAKE, Sign, Tone};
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
            Content::Verdict(verdict, words) => {
                label(words, self.theme.verdict(*verdict), area, buffer);
            }
            Content::Vacant(words) => label(words, FAINT, area, buffer),
        }
        let sides = |signs, buffer| both_ends(signs, STRONG, area, middle(area), buffer);
        match self.look.sign {
            Some(Sign::Cursor(owner)) => {
                self.cursor(self.theme.player(owner).patch(STRONG), area, buffer);
            }
            Some(Sign::Mistake) => self.tag(MISTAKE, Verdict::Loss(None), area, buffer),
            Some(Sign::BetterMove) => self.tag(BETTER_MOVE, Verdict::Win(None), area, buffer),
            Some(Sign::Involved) if area.height > 2 => sides(["◆", "◆"], buffer),
            Some(Sign::Involved) => sides(["(", ")"], buffer),
            Some(Sign::LastMove) => sides(["»", "«"], buffer),
            None => {}
        }
    }
}

impl BoardCell<'_> {
    fn mark(&self, player: Player, tone: Tone, area: Rect, buffer: &mut Buffer) {
        let colour = self.theme.player(player);
        let style = match tone {
            Tone::Plain | Tone::Leaving => colour,
            Tone::Lit => colour.patch(HIGHLIGHT),
            Tone::Faded => colour.patch(FAINT),
        };
        if tone == Tone::Lit {
            buffer.set_style(area, style);
        }
        match (area.height, tone) {
            (3.., _) => LargeMark {
                player,
                style,
                is_dotted: tone == Tone::Leaving,
            }
            .render(area, buffer),
            (2, _) => {
                for (row, area) in self.theme.small_mark(player).into_iter().zip(area.rows()) {
                    label(row, style, area, buffer);
                }
            }
            // A bare letter is lost on a crowded board. A sign takes the edges of the stone.
            (_, Tone::Plain) if self.grid.is_dense() && self.theme.has_stones(player) => {
                label(&player.to_string(), colour.patch(HIGHLIGHT), area, buffer);
                if self.look.sign.is_none() {
                    both_ends(["▐", "▌"], colour, area, area.y, buffer);
                }
            }
            (_, Tone::Plain) => label(&player.to_string(), style.patch(STRONG), area, buffer),
            (_, Tone::Leaving) => label(
                &player.to_string().to_lowercase(),
                style.patch(FAINT),
                area,
                buffer,
            ),
            (_, _) => label(&player.to_string(), style, area, buffer),
        }
    }

    /// A sign on a filled ground, above the verdict or, in a low cell, over it.
    fn tag(&self, sign: &str, coloured_as: Verdict, area: Rect, buffer: &mut Buffer) {
        let y = middle(area).saturating_sub(1).max(area.y);
        let width = (sign.len() + 2).min(area.width.into());
        let style = self
            .theme
            .verdict(Some(coloured_as))
            .patch(HIGHLIGHT)
            .not_dim();
        label(
            &format!("{sign:^width$}"),
            style,
            Rect {
                y,
                height: 1,
                ..area
            },
            buffer,
        );
    }

    /// Corners inside the cell, or brackets where it has a single row.
    fn cursor(&self, style: Style, area: Rect, buffer: &mut Buffer) {
        if area.height > 1 {
            return self.corners(style, area, buffer);
        }
        // Among stones it is filled to be seen, and has no colour so as not to pass for one.
        let filled = HIGHLIGHT.not_dim();
        let style = if self.grid.is_dense() { filled } else { style };
        match &self.look.content {
            Content::Verdict(_, words) if length(words.len()) + 2 > area.width => {}
            _ => both_ends(["[", "]"], style, area, area.y, buffer),
        }
        if self.grid.is_dense() && !matches!(self.look.content, Content::Mark(..)) {
            buffer.set_style(area, filled);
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
    buffer.set_string(x, middle(area), text, style);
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

const fn middle(area: Rect) -> u16 {
    Grid::centre(area).y
}
