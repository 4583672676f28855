//! Where each move leads. On a large board, only the few moves that matter.

use std::collections::BTreeMap;

use crate::engine::exact::{ALWAYS_SOLVED, Solver};
use crate::engine::position::{Position, Spot};
use crate::engine::search::{self, Search};
use crate::engine::{Engine, Technique, Verdict};
use crate::game::{Cell, Game};

/// The most cells that are marked on a large board.
const DOZEN: usize = 12;
/// How many are marked where nothing tells them from the rest but their looks.
const FEW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// A cell with no verdict is worth a try, but nothing is proved of it.
    pub marks: BTreeMap<Cell, Option<Verdict>>,
    /// What was left unmarked, if anything.
    pub summary: Option<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    QuickestWins,
    OthersLose,
    AllLose,
    /// Carries how many of the others are proved to lose.
    Promising(usize),
}

impl Engine<'_> {
    /// On a small board, shows its `progress` verdict by verdict.
    pub fn analyse(&mut self, game: &Game, mut progress: impl FnMut(&Analysis)) -> Analysis {
        let mut analysis = Analysis::default();
        let position = match Technique::of(game) {
            Technique::Search(position) => position,
            Technique::Lookup(moves) => {
                let marks = moves
                    .into_iter()
                    .map(|(cell, verdict)| (cell, Some(verdict)));
                analysis.marks.extend(marks);
                return analysis;
            }
        };
        let is_small = game.rules().cell_count() <= ALWAYS_SOLVED;
        if let Some(mut solver) = Solver::new(&position, self.cancelled) {
            let _ = solver.analyse(&mut self.rng, |spot, verdict| {
                analysis.marks.insert(position.cell(spot), Some(verdict));
                if is_small {
                    progress(&analysis);
                }
            });
        }
        if is_small {
            return analysis;
        }
        let solved = |cell| analysis.marks.get(&cell).copied().flatten();
        let searched = self.search_each(&position).into_iter();
        let cells = searched.map(|(spot, verdict)| (position.cell(spot), verdict));
        digest(
            &cells
                .map(|(cell, verdict)| (cell, solved(cell).or(verdict)))
                .collect::<Vec<_>>(),
        )
    }

    /// Every move with what the search proves of it, the best first. One win is enough.
    fn search_each(&mut self, position: &Position) -> Vec<(Spot, Option<Verdict>)> {
        let mut search = Search::new(position, self.cancelled);
        let best = search.best(None, search::FULL, &mut self.rng);
        let mut others = position.ranked_spots(&mut self.rng);
        others.retain(|spot| !best.spots.contains(spot));
        let all_lose =
            matches!(best.verdict, Some(Verdict::Loss(_))).then_some(Verdict::Loss(None));
        let first = best.spots.iter().map(|&spot| (spot, best.verdict));
        let mut moves: Vec<_> = first
            .chain(others.into_iter().map(|spot| (spot, all_lose)))
            .collect();
        if best.verdict.is_none() {
            search.analyse(&mut moves);
        }
        moves
    }
}

/// The quickest wins, or else the moves that are not lost, or else the first few of those.
fn digest(ranked: &[(Cell, Option<Verdict>)]) -> Analysis {
    let is_lost = |verdict| matches!(verdict, Some(Verdict::Loss(_)));
    let best = ranked.iter().filter_map(|&(_, verdict)| verdict).max();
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
