//! The coach: a move with its reason, where every move leads, and where a round was lost.

use std::collections::BTreeMap;

use super::exact::Solver;
use super::position::{Position, Spot};
use super::search::Search;
use super::{Engine, Verdict};
use crate::game::{Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    BlocksOneOfSeveral,
    MakesFork,
    StopsFork,
    ForcesWin,
    HoldsDraw,
    DelaysLoss,
    LooksBest,
}

/// Where each move leads, as far as that is proved.
pub type Analysis = BTreeMap<Cell, Verdict>;

/// The move that lost a round: after it, the loser had no way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub moves_before: usize,
    pub played: Cell,
    pub better: Cell,
    /// Whether `better` is proved to hold, and not only the best that was found.
    pub proved: bool,
}

impl Engine<'_> {
    pub fn hint(&mut self, game: &Game) -> Hint {
        let position = Position::of(game);
        let (spot, verdict) = self.best(&position, None);
        Hint {
            cell: position.cell(spot),
            reason: reason(&position, spot, verdict),
            verdict,
        }
    }

    /// Reports each verdict as it is proved. A later one for the same cell is more precise.
    pub fn analyse(&mut self, game: &Game, mut report: impl FnMut(Cell, Verdict)) {
        let position = Position::of(game);
        let mut known = vec![false; game.rules().cell_count()];
        if let Some(mut solver) = Solver::new(&position, self.cancelled) {
            let _ = solver.analyse(&mut self.rng, |spot, verdict| {
                known[spot] = true;
                report(position.cell(spot), verdict);
            });
        }
        if position.free_spots().any(|spot| !known[spot]) {
            let _ =
                Search::new(&position, self.cancelled).analyse(&mut self.rng, |spot, verdict| {
                    if !known[spot] {
                        report(position.cell(spot), verdict);
                    }
                });
        }
    }

    /// Goes back through the loser's moves in a round that is won, to the last that had a choice.
    /// `None` means that the round was lost from the start.
    pub fn review(&mut self, game: &Game) -> Option<Blunder> {
        let mut game = game.clone();
        loop {
            game.undo()?;
            let played = game.rules().index_of(game.undo()?)?;
            let position = Position::of(&game);
            let (better, verdict) = self.best(&position, Some(played));
            if !matches!(verdict, Some(Verdict::Loss(_))) {
                return Some(Blunder {
                    moves_before: position.moves().len(),
                    played: position.cell(played),
                    better: position.cell(better),
                    proved: verdict.is_some(),
                });
            }
        }
    }
}

/// The plainest thing that is true of playing `spot`.
fn reason(position: &Position, spot: Spot, verdict: Option<Verdict>) -> Reason {
    let (me, them) = (position.turn(), position.turn().opponent());
    let wins = position.winning_spots(me).contains(&spot);
    let blocks = position.winning_spots(them).contains(&spot);
    let forks = position.fork_spots(me).contains(&spot);
    let stops_fork = position
        .fork_stoppers(them)
        .is_some_and(|stoppers| stoppers.contains(&spot));
    match verdict {
        _ if wins => Reason::Wins,
        Some(Verdict::Loss(Some(1))) => Reason::BlocksOneOfSeveral,
        _ if blocks => Reason::Blocks,
        Some(Verdict::Loss(_)) => Reason::DelaysLoss,
        _ if forks => Reason::MakesFork,
        Some(Verdict::Win(_)) => Reason::ForcesWin,
        _ if stops_fork => Reason::StopsFork,
        Some(Verdict::Draw) => Reason::HoldsDraw,
        None => Reason::LooksBest,
    }
}
