//! The board: its lines and headings, and what each cell holds.

use ratatui::prelude::*;

use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use super::{cursor, marks};
use crate::engine::Verdict;
use crate::game::{Cell, Player, Rules, Status};
use crate::series::{Review, Series};
use crate::text::{self, printout};
use crate::tui::app::App;
use crate::tui::geometry::{Grid, narrow};

pub fn draw(app: &App, theme: Theme, grid: Grid, buffer: &mut Buffer) {
    let game = app.series.game();
    let (status, winning) = (game.status(), game.winning_cells());
    for cell in game.rules().cells() {
        let area = grid.area_of(cell);
        if grid.has_lines {
            lines_before(cell, area, buffer);
        }
        match game.at(cell) {
            Some(player) if winning.contains(&cell) => {
                buffer.set_style(area, theme.player(player).patch(HIGHLIGHT));
                mark(player, Style::new(), area, buffer);
            }
            Some(player) if winning.is_empty() => mark(player, theme.player(player), area, buffer),
            Some(player) => mark(player, theme.player(player).patch(FAINT), area, buffer),
            None => free_cell(app, cell, grid, buffer),
        }
    }
    if grid.has_headings() {
        headings(app, grid, buffer);
    }
    if let Some(cell) = pointed_out(&app.series) {
        cursor::point_out(grid, grid.area_of(cell), buffer);
    }
    if let Status::Turn(player) = status {
        // While the computer thinks, the cursor is still the person's.
        let owner = if app.series.is_computers_turn() {
            player.opponent()
        } else {
            player
        };
        cursor::draw(theme.player(owner), grid, grid.area_of(app.cursor), buffer);
    }
}

/// The move that lost the round, or the last move where the eye could have missed it.
fn pointed_out(series: &Series) -> Option<Cell> {
    if let Some(Review::Blunder(blunder)) = series.review() {
        return Some(blunder.played);
    }
    let game = series.game();
    let last = *game.moves().last()?;
    (game.rules() != Rules::CLASSIC || series.settings().is_computer(game.at(last)?))
        .then_some(last)
}

/// Where playing there leads, or else the digit that plays it, or a dot in place of grid lines.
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
        None if !grid.has_lines => ("·".into(), FAINT),
        None if app.rules() == Rules::CLASSIC && !app.series.game().status().is_over() => {
            (printout::number(app.rules(), cell), FAINT)
        }
        None => return,
    };
    label(&content, style, grid.area_of(cell), buffer);
}

/// Row and column numbers, with the cursor's standing out.
fn headings(app: &App, grid: Grid, buffer: &mut Buffer) {
    let has_cursor = !app.series.game().status().is_over();
    let style = |is_cursors| {
        if is_cursors && has_cursor {
            STRONG
        } else {
            FAINT
        }
    };
    for column in 0..app.rules().columns() {
        let below = grid.area_of(Cell::new(0, column));
        let x = below.x + below.width / 2 - 1;
        buffer.set_string(
            x,
            below.y - 1,
            format!("{:>2}", column + 1),
            style(column == app.cursor.column),
        );
    }
    for row in 0..app.rules().rows() {
        let beside = grid.area_of(Cell::new(row, 0));
        let y = beside.y + beside.height / 2;
        buffer.set_string(
            grid.area().x,
            y,
            format!("{:>2}", row + 1),
            style(row == app.cursor.row),
        );
    }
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
