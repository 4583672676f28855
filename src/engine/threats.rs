//! The tactics that need no search.
//!
//! A *threat* is a line that lacks one mark: a four, when five win. A *fork* is a move that makes
//! two threats at once, and only one of them can be blocked.

use super::position::{Position, Segment, Spot};
use super::verdict::{Best, Verdict};
use crate::game::Player;

/// A move that makes a threat, and the cell where that threat must be blocked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Forcing {
    pub play: Spot,
    pub block: Spot,
}

impl Position {
    /// The cells where `player` would complete a line.
    pub fn winning_spots(&self, player: Player) -> Vec<Spot> {
        let mut spots = Vec::new();
        for segment in self.lacking(player, 1) {
            spots.extend(self.gaps(segment));
        }
        distinct(spots)
    }

    /// Each way for `player` to make a threat, sorted. A move that is listed twice is a fork.
    pub fn forcing_moves(&self, player: Player) -> Vec<Forcing> {
        let mut moves = Vec::new();
        for segment in self.lacking(player, 2) {
            let mut gaps = self.gaps(segment);
            if let (Some(a), Some(b)) = (gaps.next(), gaps.next()) {
                moves.extend([(a, b), (b, a)].map(|(play, block)| Forcing { play, block }));
            }
        }
        distinct(moves)
    }

    pub fn fork_spots(&self, player: Player) -> Vec<Spot> {
        forks(&self.forcing_moves(player))
            .map(|fork| fork[0].play)
            .collect()
    }

    /// The moves that leave `player` without a fork, or `None` if they have none to stop.
    pub fn fork_stoppers(&self, player: Player) -> Option<Vec<Spot>> {
        let forcing = self.forcing_moves(player);
        let stops = |spot, fork: &[Forcing]| {
            fork[0].play == spot
                || fork.len() == 2 && fork.iter().any(|threat| threat.block == spot)
        };
        let first = forks(&forcing).next()?;
        let blocks = first.iter().map(|threat| threat.block);
        let stops_all = |&spot: &Spot| forks(&forcing).all(|fork| stops(spot, fork));
        Some(blocks.chain([first[0].play]).filter(stops_all).collect())
    }

    /// The result that needs no search, if there is one: the mover has a win in one or a fork, or
    /// faces two threats.
    pub fn plain_result(&self) -> Option<Best> {
        let wins = self.winning_spots(self.turn());
        let blocks = self.winning_spots(self.turn().opponent());
        let mut forks = self.fork_spots(self.turn());
        forks.retain(|&fork| blocks.iter().all(|&block| block == fork));
        if !wins.is_empty() {
            Some(Best::proved(wins, Verdict::Win(Some(1))))
        } else if !forks.is_empty() {
            Some(Best::proved(forks, Verdict::Win(Some(2))))
        } else {
            (blocks.len() > 1).then(|| Best::proved(blocks, Verdict::Loss(Some(1))))
        }
    }

    /// Whether playing `spot` leaves the mover a new way to make a threat.
    pub fn prepares_threat(&self, spot: Spot) -> bool {
        let three_short = self.counts_lacking(self.turn(), 3);
        self.segments_through(spot)
            .any(|(_, counts)| counts == three_short)
    }

    fn gaps(&self, segment: Segment) -> impl Iterator<Item = Spot> {
        segment.spots().filter(|&spot| self.at(spot).is_none())
    }
}

/// The forks among the sorted `forcing` moves: for each, the two or more threats that it makes.
pub fn forks(forcing: &[Forcing]) -> impl Iterator<Item = &[Forcing]> {
    forcing
        .chunk_by(|a, b| a.play == b.play)
        .filter(|threats| threats.len() > 1)
}

fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
