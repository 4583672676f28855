//! Strong play on boards that are too large to solve, by iterative deepening: each pass looks
//! further than the last and starts from its best move, until the budget runs out.

mod alpha_beta;
mod candidates;
mod forcing;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::appeal::Appeal;
use super::budget::Budget;
use super::position::{Position, Spot};
use super::table::Table;
use super::verdict::{Best, Verdict};
use alpha_beta::{PROVED, ScoreBounds};
pub(super) use candidates::Candidates;
use candidates::QUIET_COST;
pub(super) use forcing::win_by_threats;

/// How many positions the search looks at to choose a move.
pub const FULL: u64 = 660_000;
/// How many positions the search looks at where a quick answer is enough.
pub const GLANCE: u64 = FULL / 16;
/// The greatest depth. It ends the search on a nearly full board, where the budget would not.
const DEEPEST: i32 = 100;
/// How many quiet moves are searched in the position on the board: more than in later ones.
const ROOT_WIDTH: usize = 24;

pub struct Search<'a> {
    position: Position,
    appeal: Appeal,
    table: Table<ScoreBounds>,
    pub budget: Budget<'a>,
    /// While the search looks for a short win: how many cells are free at the depth where it stops.
    horizon: Option<usize>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, cancelled: &'a AtomicBool) -> Self {
        Self {
            position: position.clone(),
            appeal: Appeal::of(position),
            table: Table::new(position.free_count()),
            budget: Budget::new(0, cancelled),
            horizon: None,
        }
    }

    pub fn best(&mut self, known_to_lose: Option<Spot>, nodes: u64, rng: &mut Rng) -> Best {
        if let Some(plain) = self.position.plain_result() {
            return plain;
        }
        let ranked = self.position.ranked_spots(rng);
        let fallback = ranked[0];
        // On an empty board only the centre is searched, as no other move is better.
        let is_opening = self.position.moves().is_empty();
        let quiet = Candidates::quiet(ranked, if is_opening { 1 } else { ROOT_WIDTH });
        let mut candidates = Candidates::forced(&self.position, DEEPEST).unwrap_or(quiet);
        candidates.spots.retain(|&spot| Some(spot) != known_to_lose);

        // A short win may start with a move that looks poor, so a first pass tries every move and
        // looks only for a win in six. It stops after four moves each: a fork then needs no search.
        self.horizon = Some(self.position.free_count().saturating_sub(8));
        let all = Candidates::quiet(candidates.spots.clone(), candidates.spots.len());
        let short = self.deepen(all, fallback, PROVED - 1, nodes / 3);
        if let Some(Verdict::Win(_)) = short.verdict {
            return short;
        }
        // The first pass left scores of 0 at its horizon, so the main search needs a clean table.
        (self.horizon, self.table) = (None, Table::new(self.position.free_count()));
        // With a single candidate there is nothing to choose, and a glance gives its verdict.
        let nodes = if candidates.width == 1 { GLANCE } else { nodes };
        self.deepen(candidates, fallback, -PROVED, nodes * 2 / 3)
    }

    /// Searches `moves` ever deeper, within `nodes`. All scores up to `floor` count as equally bad.
    fn deepen(&mut self, mut moves: Candidates, fallback: Spot, floor: i32, nodes: u64) -> Best {
        self.budget.allow(nodes);
        let mut choice = moves.spots.first().copied().unwrap_or(fallback);
        let mut verdict = None;
        for depth in (QUIET_COST..DEEPEST).step_by(2) {
            let mut best = None;
            let score = self.best_of(&moves, depth, floor, PROVED, &mut best);
            verdict = score.ok().and_then(|score| self.verdict(score));
            // If every move loses, the last pass's choice stays: it was the hardest to refute.
            if !matches!(verdict, Some(Verdict::Loss(_))) {
                choice = best.unwrap_or(choice);
            }
            if score.is_err() || verdict.is_some() {
                break;
            }
            moves.prefer(choice);
        }
        let spots = vec![choice];
        Best { spots, verdict }
    }

    /// Proves what it can of each of `moves` that has no verdict. None may complete a line.
    pub fn prove_each(&mut self, moves: &mut [(Spot, Option<Verdict>)]) {
        self.budget.allow(FULL / 2);
        for depth in (0..DEEPEST).step_by(2) {
            for (spot, verdict) in moves.iter_mut().filter(|(_, verdict)| verdict.is_none()) {
                let Ok(score) = self.score_of(*spot, depth, -PROVED, PROVED) else {
                    return;
                };
                *verdict = self.verdict(score);
            }
        }
    }

    /// The verdict that `score` proves, if any. The search may miss a quicker win, so only counts
    /// of one or two moves, which cannot be beaten, are given.
    fn verdict(&self, score: i32) -> Option<Verdict> {
        let ends_after = |marks| score.abs() > PROVED && score.abs() == self.win_after(marks);
        let loss_in = ends_after(2).then_some(1).or(ends_after(4).then_some(2));
        match score {
            PROVED.. => Some(Verdict::Win(ends_after(3).then_some(2))),
            _ => (score <= -PROVED).then_some(Verdict::Loss(loss_in)),
        }
    }
}
