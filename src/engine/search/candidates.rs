//! Which moves to search, and in what order. Alpha-beta lives on trying the best one first.

use crate::engine::appeal::{ATTACK, DEFENCE};
use crate::engine::position::{Position, Spot};

/// How many quiet moves are searched, unless they all lose.
const WIDTH: usize = 12;

/// Every move that does not plainly lose, of which the `first` few deserve a search.
pub struct Candidates {
    pub spots: Vec<Spot>,
    pub first: usize,
    /// Whether they answer a threat or a coming fork.
    pub forced: bool,
}

impl Candidates {
    /// The answers to a threat, or to a coming fork, for a player with no win in one.
    pub fn forced(position: &Position) -> Option<Self> {
        let (me, them) = (position.turn(), position.turn().opponent());
        if let Some(&block) = position.winning_spots(them).first() {
            return Some(Self {
                spots: vec![block],
                first: 1,
                forced: true,
            });
        }
        let mut spots = position.fork_stoppers(them)?;

        let first = spots.len();
        // A threat of one's own also puts the fork off.
        for threat in position.forcing_moves(me) {
            if !spots.contains(&threat.play) {
                spots.push(threat.play);
            }
        }
        Some(Self {
            spots,
            first,
            forced: true,
        })
    }

    pub fn quiet(position: &Position) -> Self {
        let appeals = position.appeals(ATTACK, DEFENCE);
        let mut ranked = Vec::with_capacity(position.free_count());
        ranked.extend(position.free_spots().map(|spot| (-appeals[spot], spot)));
        let first = WIDTH.min(ranked.len());
        ranked.select_nth_unstable(first - 1);
        ranked[..first].sort_unstable();
        Self {
            spots: ranked.into_iter().map(|(_, spot)| spot).collect(),
            first,
            forced: false,
        }
    }

    /// Moves `spot` to the front.
    pub fn prefer(&mut self, spot: Spot) {
        if let Some(place) = self.spots.iter().position(|&other| other == spot) {
            self.spots[..=place].rotate_right(1);
            self.first += usize::from(place >= self.first);
        }
    }
}
