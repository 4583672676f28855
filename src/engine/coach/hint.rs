//! A best move, and what there is to learn from it.

use super::hindsight::Hindsight;
use super::impact::{Impact, Threat, sorted, threats_at, threats_from};
use super::ranking::Ranking;
use crate::engine::position::{Counts, Position, Segment};
use crate::engine::{Engine, Verdict, search};
use crate::game::{Cell, Game, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub impact: Impact,
    pub verdict: Option<Verdict>,
    /// The plainest thing that is true of the move.
    pub reason: Reason,
    /// The cells that the reason is about, in reading order: a line, the marks already in a line
    /// that the move spoils or builds, or a fork and its threats.
    pub about: Vec<Cell>,
    /// The threats of a fork that the move stops or prepares, or those that it cannot block.
    pub foreseen: Vec<Threat>,
    pub trap: Option<Trap>,
}

/// The moves that lose, in a position that is not lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// The cells of the losing moves, in reading order.
    pub losing: Vec<Cell>,
    /// Whether all moves but one lose.
    pub spares_one_move: bool,
    /// The losing move that is punished soonest, and the reply that punishes it.
    pub example: Cell,
    pub punishment: Impact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    BlocksOneOfSeveral,
    /// The threat cannot be blocked: with three marks each, its gap may still hold a mark.
    CannotBlock,
    MakesFork,
    StopsFork,
    ForcesWin,
    HoldsDraw,
    DelaysLoss,
    Threatens,
    PreparesFork,
    SpoilsLine,
    ExtendsLine,
    LooksBest,
}

/// A reason, the cells that it is about, and the threats that it foresees.
type Explanation = (Reason, Vec<Cell>, Vec<Threat>);

impl Engine<'_> {
    /// A best move. On a large board it is the analysis's first choice, so the two cannot disagree.
    pub fn hint(&mut self, game: &Game, hindsight: Option<&Hindsight>) -> Hint {
        let (cell, verdict) = match self.rank(game, hindsight) {
            Some(Ranking { moves, outcome }) => (moves[0].0, outcome),
            None => self.best(game, None, search::GLANCE),
        };
        self.hint_at(game, cell, verdict)
    }

    /// The hint to play `cell`, which leads to `verdict`.
    pub(in crate::engine) fn hint_at(
        &self,
        game: &Game,
        cell: Cell,
        verdict: Option<Verdict>,
    ) -> Hint {
        let impact = Impact::of(game, cell).expect("the engine chooses a legal move");
        let (reason, about, foreseen) = explain(game, &impact, verdict);
        Hint {
            trap: impact.wins.is_empty().then(|| self.trap(game)).flatten(),
            about: sorted(about),
            impact,
            verdict,
            reason,
            foreseen,
        }
    }

    fn trap(&self, game: &Game) -> Option<Trap> {
        let mut moves = self.every_verdict(game)?;
        let count = moves.len();
        moves.retain(|&(_, verdict)| verdict < Verdict::Draw);
        let worst = moves.iter().min_by_key(|&&(_, verdict)| verdict);
        let &(example, _) = worst.filter(|_| moves.len() < count)?;
        Some(Trap {
            losing: moves.iter().map(|&(cell, _)| cell).collect(),
            spares_one_move: moves.len() + 1 == count,
            example,
            punishment: self.punishment(game, example)?,
        })
    }
}

fn explain(game: &Game, impact: &Impact, verdict: Option<Verdict>) -> Explanation {
    let cells = |lines: &[Threat]| lines.iter().flat_map(|line| line.cells.clone()).collect();
    let them = impact.player.opponent();
    let plainly = |reason, about| (reason, about, Vec::new());
    match (verdict, game.next_to_vanish(impact.player)) {
        _ if !impact.wins.is_empty() => plainly(Reason::Wins, cells(&impact.wins)),
        (Some(Verdict::Loss(Some(1))), Some(freed)) => {
            let threats = threats_at(game, them, freed);
            (Reason::CannotBlock, cells(&threats), threats)
        }
        (Some(Verdict::Loss(Some(1))), _) => {
            let others = game.legal_moves().filter(|&cell| cell != impact.cell);
            let left = others
                .flat_map(|cell| threats_at(game, them, cell))
                .collect();
            (Reason::BlocksOneOfSeveral, cells(&impact.blocks), left)
        }
        _ if !impact.blocks.is_empty() => plainly(Reason::Blocks, cells(&impact.blocks)),
        (Some(Verdict::Loss(_)), _) => plainly(Reason::DelaysLoss, Vec::new()),
        _ if impact.is_fork() => plainly(Reason::MakesFork, impact.gaps()),
        (Some(Verdict::Win(_)), _) => plainly(Reason::ForcesWin, Vec::new()),
        _ => Position::of(game)
            .and_then(|position| explain_ahead(game, &position, impact, verdict))
            .unwrap_or_else(|| plainly(Reason::HoldsDraw, Vec::new())),
    }
}

/// Explains a move that decides nothing yet. `None` if it simply holds a draw.
fn explain_ahead(
    game: &Game,
    position: &Position,
    impact: &Impact,
    verdict: Option<Verdict>,
) -> Option<Explanation> {
    let (me, them) = (impact.player, impact.player.opponent());
    let spot = position.spot(impact.cell);
    let stoppers = position.fork_stoppers(them).unwrap_or_default();
    if stoppers.contains(&spot) {
        let fork = position.cell(position.fork_spots(them)[0]);
        let threats = threats_from(game, them, fork);
        let about = threats.iter().map(|threat| threat.gap).chain([fork]);
        return Some((Reason::StopsFork, about.collect(), threats));
    }
    if verdict.is_some() {
        return None;
    }
    let (mut next, mut next_game) = (position.clone(), game.clone());
    next.play(spot);
    next_game.play(impact.cell).ok()?;
    let forks = position.cells(&next.fork_spots(me));
    let mine = fullest(position, me, position.segments_through(spot));
    let theirs = fullest(position, them, position.segments_through(spot));
    let their_best = fullest(position, them, position.segments());
    Some(match forks[..] {
        _ if !impact.threats.is_empty() => (Reason::Threatens, impact.gaps(), Vec::new()),
        [fork, ..] => {
            let threats = threats_from(&next_game, me, fork);
            (Reason::PreparesFork, forks, threats)
        }
        [] if theirs.len() == their_best.len() && theirs.len() > mine.len() => {
            (Reason::SpoilsLine, theirs, Vec::new())
        }
        [] if mine.is_empty() => (Reason::LooksBest, Vec::new(), Vec::new()),
        [] => (Reason::ExtendsLine, mine, Vec::new()),
    })
}

/// The cells that `player` holds in the fullest of `segments` that they can still complete.
fn fullest(
    position: &Position,
    player: Player,
    segments: impl Iterator<Item = (Segment, Counts)>,
) -> Vec<Cell> {
    let open = segments.filter(|(_, counts)| counts[player.opponent().index()] == 0);
    let best = open.max_by_key(|(_, counts)| counts[player.index()]);
    let spots = best.into_iter().flat_map(|(segment, _)| segment.spots());
    let marked = spots.filter(|&spot| position.at(spot).is_some());
    marked.map(|spot| position.cell(spot)).collect()
}
