//! A best move, and the plainest thing that is true of it.

use crate::engine::position::{Counts, Position, Segment, Spot};
use crate::engine::threats::forks;
use crate::engine::{Engine, Technique, Verdict, search, vanishing};
use crate::game::{Cell, Game, Player, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The cells that the reason is about, in reading order: a line, or a fork and its threats.
    pub about: Vec<Cell>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    BlocksOneOfSeveral,
    /// With three marks each, a line can go through a cell that is about to be freed.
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

impl Hint {
    /// Whether the verdict is known, and says more than the reason.
    pub const fn verdict_is_news(&self) -> bool {
        !matches!(
            (self.reason, self.verdict),
            (Reason::Wins | Reason::HoldsDraw | Reason::CannotBlock, _)
                | (Reason::ForcesWin, Some(Verdict::Win(None)))
                | (Reason::DelaysLoss, Some(Verdict::Loss(None)))
                | (_, None)
        )
    }
}

impl Engine<'_> {
    pub fn hint(&mut self, game: &Game) -> Hint {
        let (cell, verdict) = self.best(game, None, search::FULL);
        let (reason, mut about) = match Technique::of(game) {
            Technique::Lookup(_) => explain_vanishing(game, cell, verdict),
            Technique::Search(position) => {
                let (reason, spots) = explain(&position, position.spot(cell), verdict);
                let cells = spots.into_iter().map(|spot| position.cell(spot));
                (reason, cells.collect())
            }
        };
        about.sort_unstable();
        about.dedup();
        Hint {
            cell,
            reason,
            about,
            verdict,
        }
    }
}

fn explain(position: &Position, spot: Spot, verdict: Option<Verdict>) -> (Reason, Vec<Spot>) {
    let (me, them) = (position.turn(), position.turn().opponent());
    let (completed, blocked) = (lines_at(position, me, spot), lines_at(position, them, spot));
    let threats = threats_from(position, me, spot);
    match (verdict, stopped_fork(position, spot)) {
        _ if !completed.is_empty() => (Reason::Wins, completed),
        (Some(Verdict::Loss(Some(1))), _) => (Reason::BlocksOneOfSeveral, blocked),
        _ if !blocked.is_empty() => (Reason::Blocks, blocked),
        (Some(Verdict::Loss(_)), _) => (Reason::DelaysLoss, Vec::new()),
        _ if threats.len() > 1 => (Reason::MakesFork, threats),
        (Some(Verdict::Win(_)), _) => (Reason::ForcesWin, Vec::new()),
        (_, Some(fork)) => (Reason::StopsFork, fork),
        (Some(Verdict::Draw), _) => (Reason::HoldsDraw, Vec::new()),
        (None, _) if !threats.is_empty() => (Reason::Threatens, threats),
        (None, _) => explain_quiet(position, spot),
    }
}

/// Only two marks stay, and they lie on one line at most, so there are no forks.
fn explain_vanishing(game: &Game, cell: Cell, verdict: Option<Verdict>) -> (Reason, Vec<Cell>) {
    let (me, them) = match game.status() {
        Status::Turn(player) => (player, player.opponent()),
        Status::Won(_) | Status::Draw => return (Reason::LooksBest, Vec::new()),
    };
    let blocked = vanishing::line_at(game, them, cell);
    match verdict {
        Some(Verdict::Win(Some(1))) => (Reason::Wins, vanishing::line_at(game, me, cell)),
        Some(Verdict::Loss(Some(1))) => {
            let freed = game.next_to_vanish(me);
            (
                Reason::CannotBlock,
                freed.map_or(Vec::new(), |freed| vanishing::line_at(game, them, freed)),
            )
        }
        _ if !blocked.is_empty() => (Reason::Blocks, blocked),
        Some(Verdict::Win(_)) => (Reason::ForcesWin, Vec::new()),
        Some(Verdict::Loss(_)) => (Reason::DelaysLoss, Vec::new()),
        Some(Verdict::Draw) | None => (Reason::HoldsDraw, Vec::new()),
    }
}

/// For a move that neither makes a threat nor meets one.
fn explain_quiet(position: &Position, spot: Spot) -> (Reason, Vec<Spot>) {
    let (me, them) = (position.turn(), position.turn().opponent());
    let mut next = position.clone();
    next.play(spot);
    let forks = next.fork_spots(me);
    let mine = fullest(position, me, position.segments_through(spot));
    let theirs = fullest(position, them, position.segments_through(spot));
    let their_best = fullest(position, them, position.segments());
    if !forks.is_empty() {
        (Reason::PreparesFork, forks)
    } else if theirs.len() == their_best.len() && theirs.len() > mine.len() {
        (Reason::SpoilsLine, theirs)
    } else if mine.is_empty() {
        (Reason::LooksBest, mine)
    } else {
        (Reason::ExtendsLine, mine)
    }
}

/// The cells of the lines that `player` would complete at `spot`.
fn lines_at(position: &Position, player: Player, spot: Spot) -> Vec<Spot> {
    let lines = position
        .lacking(player, 1)
        .filter(|line| line.spots().any(|other| other == spot));
    lines.flat_map(Segment::spots).collect()
}

/// The cells where `player` could win next, after playing `spot`.
fn threats_from(position: &Position, player: Player, spot: Spot) -> Vec<Spot> {
    let threats = position.forcing_moves(player).into_iter();
    threats
        .filter(|threat| threat.play == spot)
        .map(|threat| threat.block)
        .collect()
}

/// One of the opponent's forks with its threats, if `spot` stops them all.
fn stopped_fork(position: &Position, spot: Spot) -> Option<Vec<Spot>> {
    let them = position.turn().opponent();
    position
        .fork_stoppers(them)
        .filter(|stoppers| stoppers.contains(&spot))?;
    let forcing = position.forcing_moves(them);
    let fork = forks(&forcing).next()?;
    Some(
        fork.iter()
            .flat_map(|threat| [threat.play, threat.block])
            .collect(),
    )
}

/// `player`'s marks in the fullest of `segments` that is open for them.
fn fullest(
    position: &Position,
    player: Player,
    segments: impl Iterator<Item = (Segment, Counts)>,
) -> Vec<Spot> {
    let open = segments.filter(|(_, counts)| counts[player.opponent().index()] == 0);
    let best = open.max_by_key(|(_, counts)| counts[player.index()]);
    let spots = best.into_iter().flat_map(|(segment, _)| segment.spots());
    spots.filter(|&spot| position.at(spot).is_some()).collect()
}
