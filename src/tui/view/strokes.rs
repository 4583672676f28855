//! The threats that the coach draws. A stroke is thinner than a mark, and stops at the marks.

use ratatui::prelude::*;

use super::pixels::paint;
use super::theme::{FAINT, STRONG, Theme};
use crate::engine::coach::{Impact, Threat};
use crate::engine::puzzle::{Flaw, Lack, Refutation};
use crate::game::{Cell, Game};
use crate::play::Phase;
use crate::tui::app::App;
use crate::tui::layout::Grid;

/// The character of a stroke in ASCII, where dashes and bars would pass for the grid's own lines.
const ASCII_INK: char = '*';

pub struct Stroke {
    pub threat: Threat,
    /// Whether the move in question blocks or prevents the threat.
    pub is_stopped: bool,
}

impl Stroke {
    /// The lines of a hint, of the punishment of a mistake, or of a refutation. In looking back
    /// and in a solved puzzle, those of the last move, and in a puzzle those of the player's fork,
    /// unless the verdicts were asked for.
    pub fn all(app: &App, game: &Game) -> Vec<Self> {
        let mut strokes = Vec::new();
        let mut add = |threats: &[Threat], is_stopped| {
            let threats = threats.iter().cloned();
            strokes.extend(threats.map(|threat| Self { threat, is_stopped }));
        };
        let session = app.session();
        let punishment = session
            .coming_mistake()
            .and_then(|it| it.punishment.as_ref());
        let is_about_os_threats =
            |it: &Refutation| it.flaw == Flaw::Loses || it.lack == Some(Lack::Time);
        match (session.hint(), punishment, app.phase()) {
            (Some(hint), ..) => {
                // The threats that a hint stops are faint if it also makes threats of its own.
                let is_aside = !hint.impact.threats.is_empty();
                add(&hint.foreseen, is_aside);
                add(&hint.impact.blocks, is_aside);
                add(&hint.impact.threats, false);
                add(&hint.impact.wins, false);
            }
            (_, Some(reply), _) => {
                add(&reply.threats, false);
                add(&reply.wins, false);
            }
            (.., Phase::Refuted) if session.refutation().is_some_and(is_about_os_threats) => {
                if let Some(last) = Impact::of_last_move(game) {
                    add(&last.threats, false);
                }
            }
            (.., Phase::LookingBack(_) | Phase::Solved) if !session.coach().is_analysing() => {
                if let Some(last) = Impact::of_last_move(game) {
                    add(&last.blocks, true);
                    add(&last.threats, false);
                }
            }
            (.., Phase::Puzzle) if !session.coach().is_analysing() => {
                let threats = session
                    .answered_fork()
                    .into_iter()
                    .flat_map(|it| it.threats);
                let (blocked, open): (Vec<_>, Vec<_>) =
                    threats.partition(|it| game.at(it.gap).is_some());
                add(&blocked, true);
                add(&open, false);
            }
            _ => {}
        }
        strokes
    }

    pub fn draw(&self, grid: Grid, theme: Theme, buffer: &mut Buffer) {
        let [first, .., last] = self.threat.cells[..] else {
            return;
        };
        let style = theme.player(self.threat.owner).patch(if self.is_stopped {
            FAINT.not_bold()
        } else {
            STRONG.not_dim()
        });
        let ink = self.ink(first, last, theme);
        let mut put = |x, y| _ = buffer[(x, y)].set_char(ink).set_style(style);
        let [start, end] = [first, last].map(|cell| Grid::centre(grid.area_of(cell)));
        let (across, down) = (start.x.abs_diff(end.x), end.y - start.y);
        let bounds = Rect::new(start.x.min(end.x), start.y, across + 1, down + 1);

        if !grid.has_lines {
            // With no grid lines there is no room between cells, so the stroke flanks each mark.
            for area in self.threat.cells.iter().map(|&cell| grid.area_of(cell)) {
                put(area.left(), Grid::centre(area).y);
                put(area.right() - 1, Grid::centre(area).y);
            }
        } else if across == 0 || down == 0 {
            bounds.positions().for_each(|Position { x, y }| put(x, y));
        } else if self.is_stopped || grid.cell.height == 1 {
            // One character a row is lighter than blocks, and leaves small marks readable.
            for row in 0..=down {
                let along = row * across / down;
                let x = if start.x < end.x {
                    start.x + along
                } else {
                    start.x - along
                };
                put(x, start.y + row);
            }
        } else {
            let slope = 2.0 * f32::from(down) / f32::from(across);
            let covers = |x: u16, y: u16| {
                let along = f32::from((bounds.x + x).abs_diff(start.x));
                (f32::from(y) - 0.5 - slope * along).abs() <= 0.5
            };
            let fill = theme.is_ascii.then_some(ASCII_INK);
            paint(covers, style, fill, bounds, buffer);
        }
    }

    /// The character for a stroke from `first` to `last`, which come in reading order.
    const fn ink(&self, first: Cell, last: Cell, theme: Theme) -> char {
        match (first.row == last.row, first.column == last.column) {
            _ if theme.is_ascii && self.is_stopped => '.',
            _ if theme.is_ascii => ASCII_INK,
            (true, _) => '━',
            (_, true) => '┃',
            _ if first.column < last.column => '╲',
            _ => '╱',
        }
    }
}
