//! Which moves to search, and in what order. Alpha-beta lives on trying the best one first.

use crate::engine::appeal::{ATTACK, DEFENCE};
use crate::engine::position::{Position, Spot};

/// How many quiet moves are searched, unless they all lose.
const WIDTH: usize = 12;

/// The price in depth of a quiet move, and of an answer to a coming fork.
pub const QUIET_COST: i32 = 4;
const FORCED_COST: i32 = 1;

/// Every move that does not plainly lose, of which the `first` few deserve a search.
pub struct Candidates {
    pub spots: Vec<Spot>,
    first: usize,
    /// Whether they answer a threat or a coming fork.
    forced: bool,
}

impl Candidates {
    pub const fn new(spots: Vec<Spot>, first: usize) -> Self {
        Self {
            spots,
            first,
            forced: false,
        }
    }

    pub fn quiet(position: &Position) -> Self {
        let appeals = position.appeals(ATTACK, DEFENCE);
        let mut ranked = Vec::with_capacity(position.free_count());
        ranked.extend(position.free_spots().map(|spot| (-appeals[spot], spot)));
        let first = WIDTH.min(ranked.len());
        ranked.select_nth_unstable(first - 1);
        ranked[..first].sort_unstable();
        Self::new(ranked.into_iter().map(|(_, spot)| spot).collect(), first)
    }

    /// The answers to one threat, or to a coming fork, for a player with no win in one.
    pub fn forced(position: &Position) -> Option<Self> {
        let (me, them) = (position.turn(), position.turn().opponent());
        let mut spots = position.winning_spots(them);
        let mut first = 1;
        if spots.is_empty() {
            spots = position.fork_stoppers(them)?;
            first = spots.len();
            // A threat of one's own also puts the fork off.
            for threat in position.forcing_moves(me) {
                if !spots.contains(&threat.play) {
                    spots.push(threat.play);
                }
            }
        }
        Some(Self {
            spots,
            first,
            forced: true,
        })
    }

    pub const fn cost(&self) -> i32 {
        if self.forced { FORCED_COST } else { QUIET_COST }
    }

    /// Whether the move at `rank` is searched even when an earlier one holds.
    pub const fn deserves_search(&self, rank: usize, depth: i32) -> bool {
        rank < self.first || self.forced && depth > 0
    }

    /// Moves `spot` to the front.
    pub fn prefer(&mut self, spot: Spot) {
        if let Some(place) = self.spots.iter().position(|&other| other == spot) {
            self.spots[..=place].rotate_right(1);
            self.first += usize::from(place >= self.first);
        }
    }
}
