//! Where each move leads. On a large board, only the few moves that matter.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::hindsight::Hindsight;
use super::ranking::is_lost;
use crate::engine::exact::Solver;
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
    /// What holds for the unmarked cells. There is nothing to say of them beside a win in one.
    pub summary: Option<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    QuickestWins,
    OthersLose,
    AllLose,
    /// The marked moves only look better. The number counts the others that are proved to lose.
    Promising(usize),
    /// A marked move is proved to draw, and unmarked ones may draw too. The number counts the
    /// others that are proved to lose.
    OthersMayDraw(usize),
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
        match self.rank(game, hindsight) {
            Some(ranking) => digest(&ranking.moves),
            None => self.solve_each(game, progress),
        }
    }

    /// Where every move leads, in reading order, on a board so small that this takes no time.
    pub(in crate::engine) fn every_verdict(&self, game: &Game) -> Option<Vec<(Cell, Verdict)>> {
        let is_tiny = game.rules().cell_count() <= SOLVED_AT_ONCE;
        let marks = is_tiny.then(|| self.solve_each(game, |_| ()).marks)?;
        let proved = |cell| Some((cell, (*marks.get(&cell)?)?));
        game.legal_moves().map(proved).collect()
    }

    /// The analysis on a board that is always solved, which marks every move.
    fn solve_each(&self, game: &Game, mut progress: impl FnMut(&Analysis)) -> Analysis {
        let mut analysis = Analysis::default();
        match Technique::of(game) {
            Technique::Lookup(moves) => {
                let proved = |(cell, verdict)| (cell, Some(verdict));
                analysis.marks.extend(moves.into_iter().map(proved));
            }
            Technique::Search(position) => {
                if let Some(mut solver) = Solver::new(&position, self.cancelled) {
                    let _ = solver.analyse(&mut Rng::with_seed(0), |spot, verdict| {
                        analysis.marks.insert(position.cell(spot), Some(verdict));
                        progress(&analysis);
                    });
                }
            }
        }
        analysis
    }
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
        (Some(Verdict::Draw), held) => (FEW, Summary::OthersMayDraw(ranked.len() - held)),
        (_, held) => (FEW, Summary::Promising(ranked.len() - held)),
    };
    let marks: BTreeMap<_, _> = kept.into_iter().take(most).collect();
    let wins_at_once = best == Some(Verdict::Win(Some(1)));
    Analysis {
        summary: (marks.len() < ranked.len() && !wins_at_once).then_some(summary),
        marks,
    }
}
