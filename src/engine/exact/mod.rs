//! Perfect play on small boards, built from the yes-or-no answers of the `proof` module.
//!
//! The outcome is settled first. The finer points (the shortest win, the longest loss, the draw
//! with the most traps) get a budget of their own, which 3x3 never uses up.

mod proof;
mod symmetry;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::budget::{Budget, Exhausted};
use super::position::{Position, Spot};
use super::{Best, Verdict};
use crate::game::Rules;
use proof::{ANY_LENGTH, BitboardProver};

/// A set of cells, one bit each.
type Bits = u32;

const MAX_CELLS: usize = Bits::BITS as usize;
const OUTCOME_NODES: u64 = 1_500_000;
const FINER_POINTS_NODES: u64 = 600_000;

/// Whether a board is so small that its outcome is always found. Others get `OUTCOME_NODES` for it.
pub const fn is_always_solved(rules: Rules) -> bool {
    rules.cell_count() <= 25
}

fn spots_in(mut bits: Bits) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as Spot)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub struct Solver<'a> {
    prover: BitboardProver<'a>,
    position: &'a Position,
    mine: Bits,
    theirs: Bits,
}

impl<'a> Solver<'a> {
    /// A solver for `position`, or `None` if the board is too large to try.
    pub fn new(position: &'a Position, cancelled: &'a AtomicBool) -> Option<Self> {
        let cells = position.rules().cell_count();
        let marks = |player| {
            (0..cells)
                .filter(|&spot| position.at(spot) == Some(player))
                .map(|spot| 1 << spot)
                .sum()
        };
        (cells <= MAX_CELLS).then(|| Self {
            prover: BitboardProver::new(position, Budget::new(0, cancelled)),
            position,
            mine: marks(position.turn()),
            theirs: marks(position.turn().opponent()),
        })
    }

    pub fn best(&mut self, rng: &mut Rng) -> Result<Best, Exhausted> {
        self.allow_for_the_outcome();
        let spots = self.position.ranked_spots(rng);
        let mut best = self.outcome(&spots)?;
        self.prover.budget.allow(FINER_POINTS_NODES);
        // Running out of budget is no error here: `best` already has the right outcome.
        let _ = match best.verdict {
            Some(Verdict::Win(_)) => self.shorten_win(&spots, &mut best),
            Some(Verdict::Loss(_)) => self.lengthen_loss(spots, &mut best),
            _ => self.lay_traps(&spots, &mut best),
        };
        Ok(best)
    }

    /// Reports where each move leads as soon as that is known, and again with its length.
    pub fn analyse(
        &mut self,
        rng: &mut Rng,
        mut report: impl FnMut(Spot, Verdict),
    ) -> Result<(), Exhausted> {
        self.allow_for_the_outcome();
        let mut decisive = Vec::new();
        for spot in self.position.ranked_spots(rng) {
            let verdict = if self.wins(spot, ANY_LENGTH)? {
                Verdict::Win(None)
            } else if self.loses(spot, ANY_LENGTH)? {
                Verdict::Loss(None)
            } else {
                Verdict::Draw
            };
            report(spot, verdict);
            decisive.extend((verdict != Verdict::Draw).then_some((spot, verdict)));
        }
        self.prover.budget.allow(FINER_POINTS_NODES);
        for moves in (1..ANY_LENGTH).take(self.position.free_count()) {
            for (spot, verdict) in std::mem::take(&mut decisive) {
                match verdict {
                    Verdict::Win(_) if self.wins(spot, moves)? => {
                        report(spot, Verdict::Win(Some(moves)));
                    }
                    Verdict::Loss(_) if self.loses(spot, moves)? => {
                        report(spot, Verdict::Loss(Some(moves)));
                    }
                    _ => decisive.push((spot, verdict)),
                }
            }
        }
        Ok(())
    }

    pub const fn nodes(&self) -> u64 {
        self.prover.budget.spent()
    }

    /// Gives a question a budget of its own. What earlier questions have proved is kept.
    fn allow_for_the_outcome(&mut self) {
        let has_no_limit = is_always_solved(self.position.rules());
        let nodes = if has_no_limit {
            u64::MAX
        } else {
            OUTCOME_NODES
        };
        self.prover.budget.allow(nodes);
    }

    /// The outcome, and the first of `spots` that keeps it.
    fn outcome(&mut self, spots: &[Spot]) -> Result<Best, Exhausted> {
        let can_win = self.prover.attack(self.mine, self.theirs, ANY_LENGTH)?;
        for &spot in spots {
            if can_win && self.wins(spot, ANY_LENGTH)? {
                return Ok(Best::proved(vec![spot], Verdict::Win(None)));
            }
            if !can_win && !self.loses(spot, ANY_LENGTH)? {
                return Ok(Best::proved(vec![spot], Verdict::Draw));
            }
        }
        Ok(Best::proved(vec![spots[0]], Verdict::Loss(None)))
    }

    fn shorten_win(&mut self, spots: &[Spot], best: &mut Best) -> Result<(), Exhausted> {
        for moves in 1..ANY_LENGTH {
            let winning = passing(spots, |spot| self.wins(spot, moves))?;
            if !winning.is_empty() {
                *best = Best::proved(winning, Verdict::Win(Some(moves)));
                break;
            }
        }
        Ok(())
    }

    fn lengthen_loss(&mut self, mut spots: Vec<Spot>, best: &mut Best) -> Result<(), Exhausted> {
        // A lost player still blocks one of the threats, as any other move would look like a fault.
        let blocks = self.position.winning_spots(self.position.turn().opponent());
        spots.retain(|spot| blocks.is_empty() || blocks.contains(spot));
        for moves in 1..ANY_LENGTH {
            let lasting = passing(&spots, |spot| Ok(!self.loses(spot, moves)?))?;
            if lasting.is_empty() {
                *best = Best::proved(spots, Verdict::Loss(Some(moves)));
                break;
            }
            best.spots = vec![lasting[0]];
            spots = lasting;
        }
        Ok(())
    }

    /// Prefers the drawing moves that leave the opponent the most replies that lose.
    fn lay_traps(&mut self, spots: &[Spot], best: &mut Best) -> Result<(), Exhausted> {
        let mut most = None;
        for &spot in spots {
            if self.loses(spot, ANY_LENGTH)? {
                continue;
            }
            let (mine, theirs) = (self.mine | 1 << spot, self.theirs);
            let losing = passing(spots, |reply| {
                Ok(reply != spot && self.prover.attack(mine, theirs | 1 << reply, ANY_LENGTH)?)
            })?;
            let traps = Some(losing.len());
            if traps > most {
                (most, best.spots) = (traps, vec![spot]);
            } else if traps == most {
                best.spots.push(spot);
            }
        }
        Ok(())
    }

    /// Whether playing `spot` wins within `moves`, itself included.
    fn wins(&mut self, spot: Spot, moves: u8) -> Result<bool, Exhausted> {
        let at_once = self.position.winning_spots(self.position.turn());
        let mine = self.mine | 1 << spot;
        Ok(at_once.contains(&spot) || self.prover.defend(mine, self.theirs, moves - 1)?)
    }

    /// Whether `spot`, which completes no line, lets the opponent win within `moves`.
    fn loses(&mut self, spot: Spot, moves: u8) -> Result<bool, Exhausted> {
        self.prover
            .attack(self.theirs, self.mine | 1 << spot, moves)
    }
}

/// The spots that pass a test that may run out of budget.
fn passing(
    spots: &[Spot],
    mut test: impl FnMut(Spot) -> Result<bool, Exhausted>,
) -> Result<Vec<Spot>, Exhausted> {
    spots
        .iter()
        .filter_map(|&spot| test(spot).map(|passed| passed.then_some(spot)).transpose())
        .collect()
}
