//! Scores a position by alpha-beta search.
//!
//! Each move uses up some of the remaining depth: a forced one little and an unlikely one more, so
//! forcing lines are read furthest. Unlikely moves are skipped only once a move is found that does
//! not lose. A score beyond [`PROVED`] is therefore a proof, and never a guess.

use super::Search;
use super::candidates::Candidates;
use super::forcing::win_by_threats;
use crate::engine::budget::Exhausted;
use crate::engine::position::Spot;

/// A win scores this number plus the cells left free, so that a sooner one is better.
pub const PROVED: i32 = 1_000_000;
const INFINITY: i32 = 2 * PROVED;
/// The limit on quiet moves that are searched in one position. It is lifted if they all lose.
const WIDTH: usize = 12;
const SHORT_WIN_WIDTH: usize = 32;

/// What a search to `depth` found: the score is between `low` and `high`.
#[derive(Clone, Copy)]
pub struct ScoreBounds {
    low: i32,
    high: i32,
    depth: i32,
    best: Option<u16>,
}

impl ScoreBounds {
    /// The score, if these bounds make a new search needless. A proved one holds at any depth.
    fn settles(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let is_deep_enough = self.depth >= depth;
        if self.low >= PROVED || is_deep_enough && self.low >= beta {
            Some(self.low)
        } else {
            (self.high <= -PROVED || is_deep_enough && self.high <= alpha).then_some(self.high)
        }
    }
}

impl Search<'_> {
    /// The position's score for the player to move. A score outside `alpha..beta` is only a bound,
    /// so callers keep that range within `-PROVED..=PROVED`, where no bound passes for a proof.
    pub(super) fn score(&mut self, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        self.budget.spend()?;
        let (me, them) = (self.position.turn(), self.position.turn().opponent());
        if self.position.free_count() == 0 {
            return Ok(0);
        }
        if self.position.lacking(me, 1).next().is_some() {
            return Ok(self.win_after(1));
        }
        match self.position.winning_spots(them)[..] {
            [] => {}
            [block] => return self.score_of(block, depth, alpha, beta),
            _ => return Ok(-self.win_after(2)),
        }

        let known = self.table.get(self.position.hash());
        if let Some(score) = known.and_then(|bounds| bounds.settles(depth, alpha, beta)) {
            return Ok(score);
        }
        // A position in the table has been checked for a win by threats already.
        if known.is_none()
            && let Some(moves) = win_by_threats(&mut self.position, &mut self.budget)?
        {
            return Ok(self.win_after(2 * moves - 1));
        }

        let Some(mut candidates) = self.candidates(depth) else {
            // The search stops here, so the score is a guess. The hunt for a short win needs none,
            // and the clamp keeps a guess from reading as a proved result.
            let guess = self.horizon.is_none().then(|| self.appeal.balance(me));
            return Ok(guess.unwrap_or(0).clamp(1 - PROVED, PROVED - 1));
        };
        if let Some(best) = known.and_then(|bounds| bounds.best) {
            candidates.prefer(best.into());
        }
        let mut best = None;
        let score = self.best_of(&candidates, depth, alpha, beta, &mut best)?;
        let bounds = ScoreBounds {
            low: if score > alpha { score } else { -INFINITY },
            high: if score < beta { score } else { INFINITY },
            depth,
            best: best.and_then(|spot| spot.try_into().ok()),
        };
        self.table.set(self.position.hash(), bounds);
        Ok(score)
    }

    /// The moves to search, or `None` where the search stops and judges the position as it stands.
    fn candidates(&self, depth: i32) -> Option<Candidates> {
        let width = match self.horizon {
            Some(free) if self.position.free_count() <= free => return None,
            Some(_) => SHORT_WIN_WIDTH,
            None => WIDTH.min(4 + depth.unsigned_abs() as usize * 3 / 4),
        };
        Candidates::forced(&self.position, depth).or_else(|| {
            (depth > 0).then(|| Candidates::appealing(&self.position, &self.appeal, width))
        })
    }

    /// The best score among `candidates`. If the budget runs out, `best` is the best move so far,
    /// or the first that is not yet refuted.
    pub(super) fn best_of(
        &mut self,
        candidates: &Candidates,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        best: &mut Option<Spot>,
    ) -> Result<i32, Exhausted> {
        // The moves that are not candidates lose to a fork, so that loss is the score to beat.
        let mut top = -self.win_after(4);
        let depth_left = depth - candidates.cost;
        for (rank, &spot) in candidates.spots.iter().enumerate() {
            let one_holds = top > -PROVED;
            if top >= beta || one_holds && rank >= candidates.width {
                break;
            }
            if !one_holds {
                *best = Some(spot);
            }
            // A move low in the ranking is probably worse than the best so far. A shallower search
            // checks that cheaply, and only a move that passes is searched in full.
            let doubt = (rank + 1).pow(2).ilog2().cast_signed();
            let mut score = INFINITY;
            if rank > 0 && alpha > -PROVED {
                score = self.score_of(spot, depth_left - doubt, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.score_of(spot, depth_left, alpha, beta)?;
            }
            top = top.max(score);
            if score > alpha {
                (alpha, *best) = (score, Some(spot));
            }
        }
        Ok(top)
    }

    /// The score of playing `spot`, which must complete no line.
    pub(super) fn score_of(
        &mut self,
        spot: Spot,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.appeal.play(&mut self.position, spot);
        let reply = self.score(depth, -beta, -alpha);
        self.appeal.undo(&mut self.position, spot);
        Ok(-reply?)
    }

    /// The score of a win that comes once both players together have added `marks` marks. It is
    /// higher the more cells are then left free.
    pub(super) fn win_after(&self, marks: i32) -> i32 {
        let free = i32::try_from(self.position.free_count()).unwrap_or(0);
        PROVED + (free - marks).max(0)
    }
}
