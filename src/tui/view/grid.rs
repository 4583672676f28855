//! The board: its lines, its marks, the cursor and the winning cells.

use morpion::game::{Cell, Player, Status};
use ratatui::prelude::*;

use super::marks;
use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use crate::engine::Verdict;
use crate::series::{Review, Series};
use crate::text;
use crate::tui::app::App;
use crate::tui::layout::{Grid, narrow};

pub fn draw(app: &App, theme: Theme, grid: Grid, buffer: &mut Buffer) {
    let game = app.series.game();
    let (status, winning) = (game.status(), game.winning_cells());
    for cell in game.rules().cells() {
        let area = grid.area_of(cell);
        lines_before(cell, area, buffer);
        match game.at(cell) {
            Some(player) if winning.contains(&cell) => {
                buffer.set_style(area, theme.player(player).patch(HIGHLIGHT));
                mark(player, Style::new(), area, buffer);
            }
            Some(player) if winning.is_empty() => mark(player, theme.player(player), area, buffer),
            Some(player) => mark(player, theme.player(player).patch(FAINT), area, buffer),
            None if status.is_over() => {}
            None => free_cell(app, cell, grid, buffer),
        }
    }
    if let Some(cell) = pointed_out(&app.series) {
        pointers(grid.area_of(cell), buffer);
    }
    if let Status::Turn(player) = status {
        // While the computer thinks, the cursor is still the person's.
        let owner = if app.series.is_computers_turn() {
            player.opponent()
        } else {
            player
        };
        cursor(
            theme.player(owner).patch(STRONG),
            grid.area_of(app.cursor),
            buffer,
        );
    }
}

/// The move that lost the round, or the last move where the eye could have missed it.
fn pointed_out(series: &Series) -> Option<Cell> {
    if let Some(Review::Blunder(blunder)) = series.review() {
        return Some(blunder.played);
    }
    let game = series.game();
    let last = *game.moves().last()?;
    series
        .settings()
        .is_computer(game.at(last)?)
        .then_some(last)
}

/// Where playing there leads, or else its number.
fn free_cell(app: &App, cell: Cell, grid: Grid, buffer: &mut Buffer) {
    let verdict = app
        .series
        .analysis()
        .and_then(|analysis| analysis.get(&cell).copied());
    let (content, style) = match verdict {
        Some(verdict) => {
            let words = grid
                .has_room_for_words()
                .then(|| app.text().verdict(verdict));
            let style = match verdict {
                Verdict::Win(_) => STRONG,
                Verdict::Draw => Style::new(),
                Verdict::Loss(_) => FAINT,
            };
            (words.unwrap_or_else(|| text::verdict_sign(verdict)), style)
        }
        None => (
            (cell.row * app.rules().columns() + cell.column + 1).to_string(),
            FAINT,
        ),
    };
    label(&content, style, grid.area_of(cell), buffer);
}

/// One on each side of the mark.
fn pointers(area: Rect, buffer: &mut Buffer) {
    let (y, inset) = (area.y + area.height / 2, u16::from(area.height == 1));
    buffer.set_string(area.x + inset, y, "»", STRONG);
    buffer.set_string(area.right() - 1 - inset, y, "«", STRONG);
}

/// The lines above `cell` and to its left. The board has no outer frame.
fn lines_before(cell: Cell, area: Rect, buffer: &mut Buffer) {
    let mut put = |x, y, symbol| {
        buffer[(x, y)].set_char(symbol).set_style(FAINT);
    };
    if cell.row > 0 {
        (area.left()..area.right()).for_each(|x| put(x, area.y - 1, '─'));
    }
    if cell.column > 0 {
        (area.top()..area.bottom()).for_each(|y| put(area.x - 1, y, '│'));
    }
    if cell.row > 0 && cell.column > 0 {
        put(area.x - 1, area.y - 1, '┼');
    }
}

fn mark(player: Player, style: Style, area: Rect, buffer: &mut Buffer) {
    if area.height > 1 {
        marks::draw(player, style, area, buffer);
    } else if style.add_modifier.contains(Modifier::DIM) {
        label(&player.to_string(), style, area, buffer);
    } else {
        label(&player.to_string(), style.patch(STRONG), area, buffer);
    }
}

/// Writes `text` in the middle of a cell.
fn label(text: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    let x = area.x + (area.width - narrow(text.chars().count())).div_ceil(2);
    buffer.set_string(x, area.y + area.height / 2, text, style);
}

/// Corners inside the cell, or brackets where it has a single row.
fn cursor(style: Style, area: Rect, buffer: &mut Buffer) {
    let (top, bottom) = (area.y, area.bottom() - 1);
    let mut ends = |y, left: &str, right: &str| {
        buffer.set_string(area.x, y, left, style);
        buffer.set_string(
            area.right() - narrow(right.chars().count()),
            y,
            right,
            style,
        );
    };
    if area.height == 1 {
        return ends(top, "[", "]");
    }
    // The corners grow with the cell, inside the margin that marks leave free.
    let arm = "━".repeat((area.height / 4).into());
    ends(top, &format!("┏{arm}"), &format!("{arm}┓"));
    ends(bottom, &format!("┗{arm}"), &format!("{arm}┛"));
    for step in 1..=area.height / 8 {
        ends(top + step, "┃", "┃");
        ends(bottom - step, "┃", "┃");
    }
}
