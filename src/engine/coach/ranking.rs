//! The moves on a large board, best first, with all that the solver, the search and the reviews
//! prove of them. The hint and the analysis share this ranking, and so cannot disagree. The review
//! only checks an unproved way out against it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fastrand::Rng;

use super::hindsight::Hindsight;
use crate::engine::appeal::Appeal;
use crate::engine::exact::{Solver, is_always_solved};
use crate::engine::position::{Position, Spot};
use crate::engine::search::{self, Search};
use crate::engine::{Best, Engine, Verdict};
use crate::game::{Cell, Game};

pub struct Ranking {
    /// Every move with what is proved of it, the best first.
    pub moves: Vec<(Cell, Option<Verdict>)>,
    /// Where best play leads, if that is proved.
    pub outcome: Option<Verdict>,
}

/// The order of the moves, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// A loss, by the solver's count. The search counts its own choice alone, and the moves that it
    /// leaves without a count may lose sooner, so its counts cannot order the losses. Where the
    /// solver has counted only the position, all losses are equal here. The longest defence still
    /// leads, because it comes in first and the sort is stable.
    Lost(Verdict),
    /// An unproved move, then a draw, then a win. Among equals, the review's advice is the best.
    Playable {
        verdict: Option<Verdict>,
        is_advised: bool,
    },
}

/// What the solver has proved within its budget.
#[derive(Default)]
struct Solved {
    best: Option<Best>,
    verdicts: BTreeMap<Spot, Verdict>,
}

impl Engine<'_> {
    /// Ranks the moves, the same way each time. `None` on a board that is always solved.
    pub(super) fn rank(&self, game: &Game, hindsight: Option<&Hindsight>) -> Option<Ranking> {
        if is_always_solved(game.rules()) {
            return None;
        }
        let position = Position::of(game)?;
        let mut rng = Rng::with_seed(0);
        let Solved { best, verdicts } = self.solve(&position, &mut rng).unwrap_or_default();
        let is_solved = best.is_some();
        let mut moves = self.search_each(&position, best, hindsight, &mut rng);
        for (spot, verdict) in &mut moves {
            *verdict = verdicts.get(spot).copied().or(*verdict);
        }
        let advice = hindsight.and_then(|it| it.advice);
        moves.sort_by_key(|&(spot, verdict)| {
            Reverse(if is_lost(verdict) {
                Standing::Lost(*verdicts.get(&spot).unwrap_or(&Verdict::Loss(None)))
            } else {
                let is_advised = advice == Some(position.cell(spot));
                Standing::Playable {
                    verdict,
                    is_advised,
                }
            })
        });
        // A move that draws is not known to be best play while an unproved one may win.
        let may_hide_a_win = !is_solved && moves.iter().any(|(_, verdict)| verdict.is_none());
        let (_, first) = moves[0];
        let on_the_board = |(spot, verdict)| (position.cell(spot), verdict);
        Some(Ranking {
            moves: moves.into_iter().map(on_the_board).collect(),
            outcome: first.filter(|&it| it != Verdict::Draw || !may_hide_a_win),
        })
    }

    /// Solves the position first, and only then its moves, which may use the whole budget up.
    /// `None` if the board is too large, or if a plain result such as a win in one needs no solver.
    fn solve(&self, position: &Position, rng: &mut Rng) -> Option<Solved> {
        if position.plain_result().is_some() {
            return None;
        }
        let mut solver = Solver::new(position, self.cancelled)?;
        let (best, mut verdicts) = (solver.best(rng).ok(), BTreeMap::new());
        // The quickest wins, or the slowest losses, are all that the coach shows once it has them.
        let outcome = best.as_ref().and_then(|best| best.verdict);
        if !matches!(
            outcome,
            Some(Verdict::Win(Some(_)) | Verdict::Loss(Some(_)))
        ) {
            let _ = solver.analyse(rng, |spot, verdict| {
                verdicts.insert(spot, verdict);
            });
        }
        Some(Solved { best, verdicts })
    }

    /// Every move with what the search or `hindsight` proves of it. The best come first: those that
    /// are `solved`, or else the search's choice. The search stops at the first win that it finds,
    /// so other winning moves may stay unproved.
    fn search_each(
        &self,
        position: &Position,
        solved: Option<Best>,
        hindsight: Option<&Hindsight>,
        rng: &mut Rng,
    ) -> Vec<(Spot, Option<Verdict>)> {
        let mut search = Search::new(position, self.cancelled);
        let best = solved.unwrap_or_else(|| search.best(None, search::FULL, rng));
        let mut others = position.ranked_spots(rng);
        others.retain(|spot| !best.spots.contains(spot));
        let all_lose = is_lost(best.verdict).then_some(Verdict::Loss(None));
        let first = best.spots.iter().map(|&spot| (spot, best.verdict));
        let mut moves: Vec<_> = first
            .chain(others.into_iter().map(|spot| (spot, all_lose)))
            .collect();
        if matches!(best.verdict, None | Some(Verdict::Draw)) {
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

pub const fn is_lost(verdict: Option<Verdict>) -> bool {
    matches!(verdict, Some(Verdict::Loss(_)))
}
