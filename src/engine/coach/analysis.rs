//! Where each move leads. On a large board, only the few moves that matter.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fastrand::Rng;

use super::hindsight::Hindsight;
use crate::engine::appeal::Appeal;
use crate::engine::exact::{Solver, is_always_solved};
use crate::engine::position::{Position, Spot};
use crate::engine::search::{self, Search};
use crate::engine::{Engine, Technique, Verdict};
use crate::game::{Cell, Game};

/// The most cells of a board on which judging every move is too quick to notice.
const SOLVED_AT_ONCE: usize = 12;
/// The most cells that are marked on a large board.
const DOZEN: usize = 12;
/// How many cells are marked when nothing is proved, and they only look better than the rest.
const FEW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The marked cells. One with no verdict is worth a try, but nothing is proved of it.
    pub marks: BTreeMap<Cell, Option<Verdict>>,
    /// What holds for the cells that are left unmarked, if any are.
    pub summary: Option<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    QuickestWins,
    OthersLose,
    AllLose,
    /// The marked moves only look better. The number counts the others that are proved to lose.
    Promising(usize),
}

impl Engine<'_> {
    /// Judges each move, with the `hindsight` of a review if this position has had one. On a small
    /// board, reports its `progress` verdict by verdict.
    pub fn analyse(
        &self,
        game: &Game,
        hindsight: Option<&Hindsight>,
        progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let moves = self.judge_each(game, hindsight, progress);
        if !is_always_solved(game.rules()) {
            return digest(&moves);
        }
        let marks = moves.into_iter().collect();
        Analysis {
            marks,
            summary: None,
        }
    }

    /// Where every move leads, in reading order, on a board so small that this takes no time.
    pub(in crate::engine) fn every_verdict(&self, game: &Game) -> Option<Vec<(Cell, Verdict)>> {
        let is_tiny = game.rules().cell_count() <= SOLVED_AT_ONCE;
        let moves = is_tiny.then(|| self.judge_each(game, None, |_| ()))?;
        let proved = |(cell, verdict): (_, Option<_>)| Some((cell, verdict?));
        moves.into_iter().map(proved).collect()
    }

    /// Every move with what is proved of it: in reading order on a small board, and otherwise the
    /// best first. No chance is used, so a review, an analysis and a hint cannot disagree.
    pub(super) fn judge_each(
        &self,
        game: &Game,
        hindsight: Option<&Hindsight>,
        mut progress: impl FnMut(&Analysis),
    ) -> Vec<(Cell, Option<Verdict>)> {
        let position = match Technique::of(game) {
            Technique::Search(position) => position,
            Technique::Lookup(moves) => {
                let proved = |(cell, verdict)| (cell, Some(verdict));
                return moves.into_iter().map(proved).collect();
            }
        };
        let (mut exact, mut rng) = (Analysis::default(), Rng::with_seed(0));
        let is_small = is_always_solved(game.rules());
        // On a large board, a plain result such as a win in one must not wait for the solver.
        if (is_small || position.plain_result().is_none())
            && let Some(mut solver) = Solver::new(&position, self.cancelled)
        {
            let _ = solver.analyse(&mut rng, |spot, verdict| {
                exact.marks.insert(position.cell(spot), Some(verdict));
                if is_small {
                    progress(&exact);
                }
            });
        }
        let solved = |cell| exact.marks.get(&cell).copied().flatten();
        if is_small {
            return game.legal_moves().map(|it| (it, solved(it))).collect();
        }
        let with_best_proof = |(spot, searched)| {
            let cell = position.cell(spot);
            (cell, solved(cell).or(searched))
        };
        let searched = self.search_each(&position, hindsight, &mut rng);
        let mut moves: Vec<_> = searched.into_iter().map(with_best_proof).collect();
        // Wins, draws, unproved moves, then losses. Among equals, the review's advice leads.
        moves.sort_by_key(|&(cell, verdict)| {
            let is_advised = hindsight.is_some_and(|it| it.advice == Some(cell));
            // Only the solver's counts can order the losses. The search gives a count for its own
            // choice alone, and the moves that it leaves without one may lose sooner.
            let if_lost = solved(cell).unwrap_or(Verdict::Loss(None));
            Reverse(if is_lost(verdict) {
                (false, Some(if_lost), false)
            } else {
                (true, verdict, is_advised)
            })
        });
        moves
    }

    /// Every move with what the search or `hindsight` proves of it, the most promising first. The
    /// search stops at the first win that it finds, so other winning moves may stay unproved.
    fn search_each(
        &self,
        position: &Position,
        hindsight: Option<&Hindsight>,
        rng: &mut Rng,
    ) -> Vec<(Spot, Option<Verdict>)> {
        let mut search = Search::new(position, self.cancelled);
        let best = search.best(None, search::FULL, rng);
        let mut others = position.ranked_spots(rng);
        others.retain(|spot| !best.spots.contains(spot));
        let all_lose =
            matches!(best.verdict, Some(Verdict::Loss(_))).then_some(Verdict::Loss(None));
        let first = best.spots.iter().map(|&spot| (spot, best.verdict));
        let mut moves: Vec<_> = first
            .chain(others.into_iter().map(|spot| (spot, all_lose)))
            .collect();
        if best.verdict.is_none() {
            search.prove_each(&mut moves);
        }
        for (spot, verdict) in &mut moves {
            *verdict = verdict.or_else(|| hindsight?.verdict(position.cell(*spot)));
        }
        // If the search ran out in a lost position, its choice is any move that it had yet to
        // refute, however remote. Lead with the slowest loss, on the cell the winner wants most.
        if best.verdict.is_none() && moves.iter().all(|&(_, verdict)| is_lost(verdict)) {
            let (appeal, winner) = (Appeal::of(position), position.turn().opponent());
            moves.sort_by_key(|&(spot, verdict)| Reverse((verdict, appeal.at(spot, winner))));
        }
        moves
    }
}

const fn is_lost(verdict: Option<Verdict>) -> bool {
    matches!(verdict, Some(Verdict::Loss(_)))
}

/// Picks the cells to mark on a large board: the quickest wins, or else the moves that are not
/// lost, or only the best few if those are too many.
fn digest(ranked: &[(Cell, Option<Verdict>)]) -> Analysis {
    let (_, best) = ranked[0];
    let mut kept = ranked.to_vec();
    kept.retain(|&(_, verdict)| !is_lost(verdict));
    let (most, summary) = match (best, kept.len()) {
        (Some(Verdict::Win(_)), _) => {
            kept.retain(|&(_, verdict)| verdict == best);
            (DOZEN, Summary::QuickestWins)
        }
        (_, 0) => {
            kept.extend(ranked);
            (1, Summary::AllLose)
        }
        (_, ..=DOZEN) => (DOZEN, Summary::OthersLose),
        (_, held) => (FEW, Summary::Promising(ranked.len() - held)),
    };
    let marks: BTreeMap<_, _> = kept.into_iter().take(most).collect();
    Analysis {
        summary: (marks.len() < ranked.len()).then_some(summary),
        marks,
    }
}
