//! The easy and medium levels, which play like people: they never search, and they overlook things.

use fastrand::Rng;

use super::appeal::Appeal;
use super::position::{Position, Spot};
use super::verdict::Verdict;
use crate::game::Cell;

/// How far from an existing mark easy and medium play, in cells, if a cell that near is free.
const NEAR: usize = 2;

/// How often a player notices each thing, in percent. A win in one is never missed.
pub struct Habits {
    sees_threat: u8,
    sees_own_fork: u8,
    sees_their_fork: u8,
    /// The odds of weighing the opponent's lines too, and not only the player's own.
    minds_their_lines: u8,
    /// How many of the most attractive cells the player picks from.
    choices: usize,
}

pub const EASY: Habits = Habits {
    sees_threat: 30,
    sees_own_fork: 20,
    sees_their_fork: 20,
    minds_their_lines: 0,
    choices: 6,
};
pub const MEDIUM: Habits = Habits {
    sees_threat: 90,
    sees_own_fork: 80,
    sees_their_fork: 70,
    minds_their_lines: 75,
    choices: 2,
};

impl Habits {
    /// Chooses a move in a game of three marks each. A win in two counts as a fork there, and easy
    /// and medium see no further than that.
    pub fn choose_among(&self, mut moves: Vec<(Cell, Verdict)>, rng: &mut Rng) -> Cell {
        use Verdict::{Loss, Win};
        let mut prefer = |odds, is_good: fn(Verdict) -> bool| {
            if rng.u8(..100) < odds && moves.iter().any(|&(_, verdict)| is_good(verdict)) {
                moves.retain(|&(_, verdict)| is_good(verdict));
            }
        };
        prefer(100, |verdict| verdict == Win(Some(1)));
        prefer(self.sees_threat, |verdict| verdict != Loss(Some(1)));
        prefer(self.sees_own_fork, |verdict| verdict == Win(Some(2)));
        prefer(self.sees_their_fork, |verdict| verdict != Loss(Some(2)));
        moves[rng.usize(..moves.len())].0
    }

    pub fn choose(&self, position: &Position, rng: &mut Rng) -> Spot {
        let (me, them) = (position.turn(), position.turn().opponent());
        let stoppers = position.fork_stoppers(them).unwrap_or_default();
        let urgent = [
            (100, position.winning_spots(me)),
            (self.sees_threat, position.winning_spots(them)),
            (self.sees_own_fork, position.fork_spots(me)),
            (self.sees_their_fork, stoppers),
        ];
        let noticed = urgent
            .into_iter()
            .find(|(odds, spots)| !spots.is_empty() && rng.u8(..100) < *odds);
        let spots = noticed.map_or_else(|| self.attractive(position, rng), |(_, spots)| spots);
        spots[rng.usize(..spots.len())]
    }

    fn attractive(&self, position: &Position, rng: &mut Rng) -> Vec<Spot> {
        let minds_them = rng.u8(..100) < self.minds_their_lines;
        let (appeal, me) = (Appeal::of(position), position.turn());
        let pull =
            |spot| appeal.pull(spot, me) + i32::from(minds_them) * appeal.pull(spot, me.opponent());
        let mut spots: Vec<Spot> = position.free_spots().collect();
        rng.shuffle(&mut spots);
        spots.sort_by_cached_key(|&spot| {
            let distance = position.distance_to_play(spot);
            (distance.max(NEAR), -pull(spot), distance)
        });
        spots.truncate(self.choices);
        spots
    }
}
