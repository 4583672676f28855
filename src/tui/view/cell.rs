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

impl Widget for BoardCell<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match &self.look.content {
            &Content::Mark(player, tone) => self.mark(player, tone, area, buffer),
            Content::Free(free) if area.height > 2 => self.tall_free_cell(free, area, buffer),
            Content::Free(free) => self.low_free_cell(free, area, buffer),
        }
        match self.look.sign {
            Some(Sign::Cursor(owner)) => {
                self.cursor(self.theme.player(owner).patch(STRONG), area, buffer);
            }
            Some(Sign::LastMove) => both_ends(["»", "«"], STRONG, area, middle(area), buffer),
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
            // A bare letter is lost on a crowded board. A stroke or a sign takes the edges of
            // the stone.
            (_, Tone::Plain) if self.grid.is_dense() && self.theme.has_stones(player) => {
                label(&player.to_string(), colour.patch(HIGHLIGHT), area, buffer);
                if buffer[area.as_position()].symbol() == " " {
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

    /// The tag, the number and the verdict, a row each.
    fn tall_free_cell(&self, free: &FreeCell, area: Rect, buffer: &mut Buffer) {
        let row = |y| Rect {
            y,
            height: 1,
            ..area
        };
        if let Some(tag) = free.tag {
            label(
                &format!(" {tag} "),
                HIGHLIGHT,
                row(middle(area) - 1),
                buffer,
            );
        }
        let number = match (&free.number, free.gap_of) {
            (number, Some(owner)) => Some((
                format!("( {} )", number.as_deref().unwrap_or("·")),
                self.gap_style(owner),
            )),
            (number, None) => number.as_ref().map(|number| (format!(" {number} "), FAINT)),
        };
        if let Some((words, winner)) = &free.verdict {
            let y = middle(area) + u16::from(number.is_some());
            label(words, self.verdict_style(*winner), row(y), buffer);
        }
        if let Some((number, style)) = number {
            label(&number, style, area, buffer);
        }
    }

    /// One row holds the number, then the most telling of the tag, the gap and the verdict.
    fn low_free_cell(&self, free: &FreeCell, area: Rect, buffer: &mut Buffer) {
        let number = free.number.as_deref();
        let after_number = |joint, sign: &str| {
            number.map_or(sign.into(), |number| format!("{number}{joint}{sign}"))
        };
        let (words, style) = match (free.tag, free.gap_of, &free.verdict) {
            (Some(tag), ..) => (format!("{:^3}", after_number(' ', tag)), HIGHLIGHT),
            (_, Some(owner), _) => (
                format!("({})", number.unwrap_or("·")),
                self.gap_style(owner),
            ),
            (.., Some((sign, winner))) => (after_number(':', sign), self.verdict_style(*winner)),
            _ if self.grid.has_lines => (number.unwrap_or_default().into(), FAINT),
            _ => ("·".into(), FAINT),
        };
        label(&words, style, area, buffer);
    }

    fn gap_style(&self, owner: Player) -> Style {
        self.theme.player(owner).patch(STRONG)
    }

    fn verdict_style(&self, winner: Option<Player>) -> Style {
        winner.map_or(Style::new(), |winner| self.theme.player(winner))
    }

    /// Corners inside the cell, or brackets where it has a single row.
    fn cursor(&self, style: Style, area: Rect, buffer: &mut Buffer) {
        if area.height > 1 {
            return self.corners(style, area, buffer);
        }
        // Among stones it is filled to be seen, and has no colour so as not to pass for one.
        let filled = HIGHLIGHT.not_dim().fg(Color::Reset);
        let style = if self.grid.is_dense() { filled } else { style };
        let is_free = matches!(self.look.content, Content::Free(_));
        // A number with its verdict leaves no room for brackets, so the cell is filled instead.
        let has_room = !matches!(&self.look.content, Content::Free(FreeCell { verdict: Some((sign, _)), .. }) if sign.len() > 1);
        if has_room {
            both_ends(["[", "]"], style, area, area.y, buffer);
        }
        if is_free && (self.grid.is_dense() || !has_room) {
            buffer.set_style(area, filled);
        }
    }

    /// The corners of the cursor grow with the cell, but never run into the tips of an X.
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
    // The reset drops the style of a stroke underneath.
    buffer.set_string(x, middle(area), text, Style::reset().patch(style));
}

fn both_ends([left, right]: [&str; 2], style: Style, area: Rect, y: u16, buffer: &mut Buffer) {
    let style = Style::reset().patch(style);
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
