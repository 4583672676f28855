//! What a move does at once: the lines that it completes, blocks or threatens.
//!
//! Hints, looking back and puzzles all explain a move with this. It needs no search.

use std::collections::BTreeSet;

use crate::game::{Cell, DIRECTIONS, Game, Player, Rules, Status};

/// A line that lacks one mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub owner: Player,
    /// The cells of the line, from one end to the other.
    pub cells: Vec<Cell>,
    /// The cell where it would win.
    pub gap: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impact {
    pub player: Player,
    pub cell: Cell,
    /// The lines that the move completes. For a winning move, no block or threat is listed.
    pub wins: Vec<Threat>,
    pub blocks: Vec<Threat>,
    pub threats: Vec<Threat>,
}

impl Impact {
    /// What playing `cell` does, or `None` if it cannot be played.
    pub fn of(game: &Game, cell: Cell) -> Option<Self> {
        let Status::Turn(player) = game.status() else {
            return None;
        };
        let mut next = game.clone();
        let status = next.play(cell).ok()?;
        // With three marks each, the limit on moves can come before a threat is carried out.
        let (rules, so_far) = (game.rules(), game.moves().len());
        let time_left = |moves| rules != Rules::VANISHING || so_far + moves < rules.move_limit();
        let (mut blocks, mut threats) = (Vec::new(), Vec::new());
        if status != Status::Won(player) && time_left(1) {
            blocks = threats_at(game, player.opponent(), cell);
        }
        if !status.is_over() && time_left(2) {
            threats = threats_from(&next, player, cell);
        }
        Some(Self {
            player,
            cell,
            wins: threats_at(game, player, cell),
            blocks,
            threats,
        })
    }

    /// What the last move of `game` did.
    pub fn of_last_move(game: &Game) -> Option<Self> {
        let mut before = game.clone();
        let cell = before.undo()?;
        Self::of(&before, cell)
    }

    /// The cells where the player threatens to win, in reading order.
    pub fn gaps(&self) -> Vec<Cell> {
        sorted(self.threats.iter().map(|threat| threat.gap))
    }

    pub fn is_fork(&self) -> bool {
        self.gaps().len() > 1
    }

    pub const fn is_quiet(&self) -> bool {
        self.wins.is_empty() && self.blocks.is_empty() && self.threats.is_empty()
    }
}

/// The threats that `owner` would complete at `gap`.
pub(super) fn threats_at(game: &Game, owner: Player, gap: Cell) -> Vec<Threat> {
    let counts = |&cell: &Cell| cell == gap || stays(game, owner, cell);
    let full = lines_through(game.rules(), gap).filter(|cells| cells.iter().all(counts));
    full.map(|cells| Threat { owner, cells, gap }).collect()
}

/// The threats that `owner` has through `from`, counting a mark of theirs there.
pub(super) fn threats_from(game: &Game, owner: Player, from: Cell) -> Vec<Threat> {
    let is_lacking = |&&cell: &&Cell| cell != from && !stays(game, owner, cell);
    let threat = |cells: Vec<Cell>| {
        let mut lacking = cells.iter().filter(is_lacking);
        let (Some(&gap), None) = (lacking.next(), lacking.next()) else {
            return None;
        };
        let is_open = game.at(gap).is_none() || game.next_to_vanish(owner.opponent()) == Some(gap);
        is_open.then_some(Threat { owner, cells, gap })
    };
    lines_through(game.rules(), from)
        .filter_map(threat)
        .collect()
}

/// `cells` in reading order, each once.
pub(super) fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    BTreeSet::from_iter(cells).into_iter().collect()
}

/// Whether `cell` holds a mark of `owner` that will still be there after their next move.
fn stays(game: &Game, owner: Player, cell: Cell) -> bool {
    game.at(cell) == Some(owner) && game.next_to_vanish(owner) != Some(cell)
}

/// Every stretch of cells through `cell` that is as long as a winning line.
fn lines_through(rules: Rules, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
    let length = rules.alignment().cast_signed();
    DIRECTIONS.into_iter().flat_map(move |(down, right)| {
        (1 - length..=0).filter_map(move |first| {
            let steps = first..first + length;
            steps
                .map(|step| rules.step(cell, step * down, step * right))
                .collect()
        })
    })
}
