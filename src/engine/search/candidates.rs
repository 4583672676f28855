//! Which moves to search, and in what order. Alpha-beta is fastest when the best comes first.

use std::cmp::Reverse;

use crate::engine::appeal::Appeal;
use crate::engine::position::{Position, Spot};
use crate::game::Rules;

/// How much of the remaining depth a quiet move uses up.
pub const QUIET_COST: i32 = 4;
/// How much of the remaining depth an answer to a threat or to a coming fork uses up.
const FORCED_COST: i32 = 1;

/// The moves to search in a position: all that do not plainly lose, the most promising first.
pub struct Candidates {
    pub spots: Vec<Spot>,
    /// How many of the moves are always searched. The rest are searched only if all those lose.
    pub width: usize,
    pub cost: i32,
}

impl Candidates {
    pub const fn quiet(spots: Vec<Spot>, width: usize) -> Self {
        Self {
            spots,
            width,
            cost: QUIET_COST,
        }
    }

    /// The free cells, with the most appealing in front.
    pub fn appealing(position: &Position, appeal: &Appeal, width: usize) -> Self {
        // Each cell's appeal and index are packed in one number, which sorts faster than a pair.
        const SPOTS: usize = (Rules::MAX_SIDE * Rules::MAX_SIDE).next_power_of_two();
        let key = |spot| appeal.at(spot, position.turn()).unsigned_abs() as usize * SPOTS + spot;
        let mut spots = Vec::with_capacity(position.free_count());
        spots.extend(position.free_spots().map(key));
        let width = width.min(spots.len());
        spots.select_nth_unstable_by_key(width - 1, |&key| Reverse(key));
        spots[..width].sort_unstable_by_key(|&key| Reverse(key));
        for key in &mut spots {
            *key %= SPOTS;
        }
        Self::quiet(spots, width)
    }

    /// The only moves that answer a threat or a coming fork, or `None` if the mover faces neither.
    /// The mover must have no win in one.
    pub fn forced(position: &Position, depth: i32) -> Option<Self> {
        let (me, them) = (position.turn(), position.turn().opponent());
        let mut spots = position.winning_spots(them);
        let mut width = 1;
        if spots.is_empty() {
            spots = position.fork_stoppers(them)?;
            width = spots.len();
            // Making a threat is an answer too, as the opponent must block before they can fork.
            for threat in position.forcing_moves(me) {
                if !spots.contains(&threat.play) {
                    spots.push(threat.play);
                }
            }
        }
        let width = if depth >= QUIET_COST {
            spots.len()
        } else {
            width
        };
        Some(Self {
            spots,
            width,
            cost: FORCED_COST,
        })
    }

    /// Moves `spot` to the front.
    pub fn prefer(&mut self, spot: Spot) {
        if let Some(rank) = self.spots.iter().position(|&other| other == spot) {
            self.spots[..=rank].rotate_right(1);
            self.width += usize::from(rank >= self.width);
        }
    }
}
