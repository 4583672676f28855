//! Strong play on boards that are too large to solve, by iterative deepening: each pass looks
//! further than the last and starts from its best move, until the budget runs out.

mod alpha_beta;
mod candidates;
mod forcing;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::appeal::Appeal;
use super::budget::{Budget, Exhausted};
use super::position::{Position, Spot};
use super::table::Table;
use super::{Best, Verdict};
use alpha_beta::{Entry, PROVED};
use candidates::{Candidates, QUIET_COST};

/// The positions that each of the two searches may look at, for one move.
const SHORT_WIN_NODES: u64 = 250_000;
const NODES: u64 = 600_000;
/// Ends the deepening where so few cells are left that the budget never runs out.
const DEEPEST: i32 = 100;
/// The root looks at more quiet moves than the positions below it.
const ROOT_WIDTH: usize = 24;

/// What a search is for.
#[derive(Clone, Copy)]
enum Aim {
    Advantage,
    /// To prove a win, looking at far more moves but no further than `last_move`.
    ShortWin {
        last_move: usize,
    },
}

pub struct Search<'a> {
    position: Position,
    appeal: Appeal,
    aim: Aim,
    table: Table<Entry>,
    budget: Budget<'a>,
    /// What the budgets are divided by.
    haste: u64,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, cancelled: &'a AtomicBool) -> Self {
        Self {
            position: position.clone(),
            appeal: Appeal::of(position),
            aim: Aim::Advantage,
            table: Table::new(position.free_count()),
            budget: Budget::new(0, cancelled),
            haste: 1,
        }
    }

    /// For a first impression, at a fraction of the cost.
    pub const fn hurry(&mut self) {
        self.haste = 16;
    }

    pub fn best(&mut self, known_to_lose: Option<Spot>, rng: &mut Rng) -> Best {
        if let Some(plain) = self.position.plain_result() {
            return plain;
        }
        let ranked = self.position.ranked_spots(rng);
        let fallback = ranked[0];
        let mut candidates = Candidates::forced(&self.position, DEEPEST)
            .unwrap_or(Candidates::quiet(ranked, ROOT_WIDTH));
        // On an empty board, the centre needs no rival.
        if self.position.moves().is_empty() {
            candidates.width = 1;
        }
        // A move with no alternative is only searched for its verdict.
        if candidates.width == 1 {
            self.hurry();
        }
        candidates.spots.retain(|&spot| Some(spot) != known_to_lose);
        match self.short_win(&candidates.spots) {
            Some(spot) => Best::proved(vec![spot], Verdict::Win(None)),
            None => self.deepen(candidates, fallback),
        }
    }

    /// A win may start with a move that looks poor, so here every move is tried.
    fn short_win(&mut self, spots: &[Spot]) -> Option<Spot> {
        // Of a win in six, the last two moves are a fork and its line, which need no search.
        self.aim = Aim::ShortWin {
            last_move: self.position.moves().len() + 8,
        };
        self.budget.allow(SHORT_WIN_NODES / self.haste);
        let (all, mut best) = (Candidates::quiet(spots.to_vec(), spots.len()), None);
        let is_proved = (QUIET_COST..DEEPEST)
            .step_by(4)
            .map_while(|depth| {
                self.best_of(&all, depth, PROVED - 1, PROVED, &mut best)
                    .ok()
            })
            .any(|score| score >= PROVED);
        // Scores that were cut short at `last_move` would mislead the other search.
        (self.aim, self.table) = (Aim::Advantage, Table::new(self.position.free_count()));
        best.filter(|_| is_proved)
    }

    fn deepen(&mut self, mut candidates: Candidates, fallback: Spot) -> Best {
        self.budget.allow(NODES / self.haste);
        let mut choice = candidates.spots.first().copied().unwrap_or(fallback);
        let mut verdict = None;
        for depth in (QUIET_COST..DEEPEST).step_by(2) {
            let mut best = None;
            let score = self.best_of(&candidates, depth, -PROVED, PROVED, &mut best);
            verdict = score.ok().and_then(|score| self.verdict(score));
            // Once all is lost, the last move that seemed to hold is the hardest one to refute.
            if !matches!(verdict, Some(Verdict::Loss(_))) {
                choice = best.unwrap_or(choice);
            }
            if score.is_err() || verdict.is_some() {
                break;
            }
            candidates.prefer(choice);
        }
        Best {
            spots: vec![choice],
            verdict,
        }
    }

    /// Every move with what is proved of it, the best first. Once a win is found, that is all.
    pub fn analyse(&mut self, rng: &mut Rng) -> Vec<(Spot, Option<Verdict>)> {
        let Best {
            spots: best,
            verdict,
        } = self.best(None, rng);
        let mut ranked = self.position.ranked_spots(rng);
        ranked.sort_by_key(|spot| !best.contains(spot));
        let mut moves: Vec<_> = ranked
            .into_iter()
            .map(|spot| match verdict {
                Some(Verdict::Loss(_)) if !best.contains(&spot) => {
                    (spot, Some(Verdict::Loss(None)))
                }
                _ => (spot, verdict.filter(|_| best.contains(&spot))),
            })
            .collect();
        self.budget.allow(if verdict.is_some() { 0 } else { NODES });
        let _: Result<(), Exhausted> = (0..DEEPEST).step_by(2).try_for_each(|depth| {
            for (spot, verdict) in moves.iter_mut().filter(|(_, verdict)| verdict.is_none()) {
                let score = self.score_of(*spot, depth, -PROVED, PROVED)?;
                *verdict = self.verdict(score);
            }
            Ok(())
        });
        moves
    }

    pub const fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    /// A proof may not be the shortest, so only the lengths that cannot be beaten are given.
    fn verdict(&self, score: i32) -> Option<Verdict> {
        let ends_after = |marks| score.abs() > PROVED && score.abs() == self.win_after(marks);
        if score >= PROVED {
            Some(Verdict::Win(ends_after(3).then_some(2)))
        } else if score <= -PROVED {
            Some(Verdict::Loss(
                ends_after(2).then_some(1).or(ends_after(4).then_some(2)),
            ))
        } else {
            None
        }
    }
}
