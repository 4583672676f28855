//! Strong play on boards that are too large to solve, by iterative deepening: each pass looks
//! further than the last and starts from its best move, until the budget runs out.

mod alpha_beta;
mod candidates;
mod forcing;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::budget::{Budget, Exhausted};
use super::position::{Position, Spot};
use super::table::Table;
use super::{Best, Verdict};
use alpha_beta::{Entry, PROVED};
use candidates::{Candidates, QUIET_COST};

/// About half a second on 15x15.
const NODES: u64 = 400_000;
/// A move with no alternative is only searched for its verdict.
const ONLY_MOVE_NODES: u64 = NODES / 50;
/// Ends the deepening where so few cells are left that the budget never runs out.
const DEEPEST: i32 = 100;
/// The root looks at more quiet moves than the positions below it.
const ROOT_WIDTH: usize = 24;

pub struct Search<'a> {
    position: Position,
    table: Table<Entry>,
    budget: Budget<'a>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, cancelled: &'a AtomicBool) -> Self {
        Self {
            position: position.clone(),
            table: Table::new(position.free_count()),
            budget: Budget::new(NODES, cancelled),
        }
    }

    pub fn best(&mut self, known_to_lose: Option<Spot>, rng: &mut Rng) -> Best {
        let me = self.position.turn();
        let wins = self.position.winning_spots(me);
        let blocks = self.position.winning_spots(me.opponent());
        let mut forks = self.position.fork_spots(me);
        forks.retain(|&fork| blocks.iter().all(|&block| block == fork));
        if !wins.is_empty() {
            Best::proved(wins, Verdict::Win(Some(1)))
        } else if !forks.is_empty() {
            Best::proved(forks, Verdict::Win(Some(2)))
        } else if blocks.len() > 1 {
            Best::proved(blocks, Verdict::Loss(Some(1)))
        } else {
            self.deepen(known_to_lose, rng)
        }
    }

    fn deepen(&mut self, known_to_lose: Option<Spot>, rng: &mut Rng) -> Best {
        let ranked = self.position.ranked_spots(rng);
        let fallback = ranked[0];
        // On an empty board, the centre needs no rival.
        let is_opening = self.position.moves().is_empty();
        let width = if is_opening { 1 } else { ROOT_WIDTH };
        let mut candidates =
            Candidates::forced(&self.position).unwrap_or(Candidates::new(ranked, width));
        candidates.spots.retain(|&spot| Some(spot) != known_to_lose);
        if is_opening || candidates.spots.len() == 1 {
            self.budget.allow(ONLY_MOVE_NODES);
        }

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

    /// Reports each move that is proved to win or to lose, the plainest first.
    pub fn analyse(
        &mut self,
        rng: &mut Rng,
        mut report: impl FnMut(Spot, Verdict),
    ) -> Result<(), Exhausted> {
        let wins = self.position.winning_spots(self.position.turn());
        for &spot in &wins {
            report(spot, Verdict::Win(Some(1)));
        }
        let mut open = self.position.ranked_spots(rng);
        open.retain(|spot| !wins.contains(spot));

        for depth in (0..DEEPEST).step_by(2) {
            for spot in std::mem::take(&mut open) {
                let score = self.score_of(spot, depth, -PROVED, PROVED)?;
                match self.verdict(score) {
                    Some(verdict) => report(spot, verdict),
                    None => open.push(spot),
                }
            }
            if depth == 0 {
                // What a hint would prove goes into the table, where the next pass finds it.
                self.best(None, rng);
                self.budget.allow(NODES);
            }
        }
        Ok(())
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
