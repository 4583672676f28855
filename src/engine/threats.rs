//! The tactics that need no search.
//!
//! A *threat* is a line that lacks one mark: a four, when five win. A *fork* is a move that makes
//! two threats at once, and only one of them can be blocked.

use super::position::{Position, Spot, Window};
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
        distinct(
            self.lacking(player, 1)
                .flat_map(|window| self.gaps(window))
                .collect(),
        )
    }

    /// Each way for `player` to make a threat, sorted. A move that stands twice is a fork.
    pub fn forcing_moves(&self, player: Player) -> Vec<Forcing> {
        let mut moves = Vec::new();
        for window in self.lacking(player, 2) {
            let mut gaps = self.gaps(window);
            if let (Some(play), Some(block)) = (gaps.next(), gaps.next()) {
                moves.extend([
                    Forcing { play, block },
                    Forcing {
                        play: block,
                        block: play,
                    },
                ]);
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
        let near = first
            .iter()
            .map(|threat| threat.block)
            .chain([first[0].play]);
        Some(
            near.filter(|&spot| forks(&forcing).all(|fork| stops(spot, fork)))
                .collect(),
        )
    }

    fn gaps(&self, window: Window) -> impl Iterator<Item = Spot> {
        window.spots().filter(|&spot| self.at(spot).is_none())
    }
}

/// The threats of each fork among sorted forcing moves.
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
