//! What each cell of the board shows, decided once and as data.

use crate::engine::Verdict;
use crate::game::{Cell, Player, Rules, Status};
use crate::series::{Review, Series};
use crate::text::{self, Text, printout};
use crate::tui::layout::Grid;

pub struct Looks {
    pub cells: Vec<(Cell, Look)>,
    /// The cell that the keys act on, unless the round is over.
    pub cursor: Option<Cell>,
}

pub struct Look {
    pub content: Content,
    pub is_pointed_out: bool,
    /// Whose cursor is on the cell.
    pub cursor: Option<Player>,
}

pub enum Content {
    Mark(Player, Tone),
    /// Where playing there leads, in as many words as fit.
    Verdict(Verdict, String),
    /// The digit that plays the cell, a dot in place of grid lines, or nothing.
    Vacant(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// In the winning line.
    Lit,
    /// Outside it.
    Faded,
}

impl Looks {
    pub fn new(series: &Series, cursor: Cell, grid: Grid, text: &dyn Text) -> Self {
        let game = series.game();
        let (winning, pointed_out, owner) = (
            game.winning_cells(),
            pointed_out(series),
            cursor_owner(series),
        );
        let look = |cell| Look {
            content: match game.at(cell) {
                Some(player) if winning.is_empty() => Content::Mark(player, Tone::Plain),
                Some(player) if winning.contains(&cell) => Content::Mark(player, Tone::Lit),
                Some(player) => Content::Mark(player, Tone::Faded),
                None => free_cell(series, cell, grid, text),
            },
            is_pointed_out: pointed_out == Some(cell),
            cursor: owner.filter(|_| cell == cursor),
        };
        Self {
            cells: game
                .rules()
                .cells()
                .map(|cell| (cell, look(cell)))
                .collect(),
            cursor: owner.and(Some(cursor)),
        }
    }
}

/// While the computer thinks, the cursor is still the person's.
fn cursor_owner(series: &Series) -> Option<Player> {
    match series.game().status() {
        Status::Turn(player) if series.is_computers_turn() => Some(player.opponent()),
        Status::Turn(player) => Some(player),
        Status::Won(_) | Status::Draw => None,
    }
}

/// The move that lost the round, or the last move where the eye could have missed it.
fn pointed_out(series: &Series) -> Option<Cell> {
    if let Some(Review::Blunder(blunder)) = series.coach().review() {
        return Some(blunder.played);
    }
    let game = series.game();
    let last = *game.moves().last()?;
    (game.rules() != Rules::CLASSIC || series.settings().is_computer(game.at(last)?))
        .then_some(last)
}

fn free_cell(series: &Series, cell: Cell, grid: Grid, text: &dyn Text) -> Content {
    let game = series.game();
    match series.analysis().and_then(|analysis| analysis.get(&cell)) {
        Some(&verdict) if grid.has_room_for_words() => {
            Content::Verdict(verdict, text.verdict(verdict))
        }
        Some(&verdict) => Content::Verdict(verdict, text::verdict_sign(verdict)),
        None if !grid.has_lines => Content::Vacant("·".into()),
        None if game.rules() == Rules::CLASSIC && !game.status().is_over() => {
            Content::Vacant(printout::number(game.rules(), cell))
        }
        None => Content::Vacant(String::new()),
    }
}
