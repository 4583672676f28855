//! How promising each cell looks at first sight: every open window that holds a mark pulls
//! towards its cells, the harder the fuller it is. Cells far from any mark get nothing.

use fastrand::Rng;

use super::position::{Position, Spot, weigh};
use crate::game::Cell;

/// The pull of an open window, by the marks that it lacks.
const PULL: [i32; 5] = [0, 2000, 150, 30, 5];
/// How a strong player weighs their own windows against the opponent's.
pub const ATTACK: i32 = 3;
pub const DEFENCE: i32 = 2;

impl Position {
    /// For each cell, `attack` times the pull of the mover's windows plus `defence` times the
    /// pull of the opponent's.
    pub fn appeals(&self, attack: i32, defence: i32) -> Vec<i32> {
        let (me, them) = (self.turn().index(), self.turn().opponent().index());
        let mut appeals = vec![0; self.rules().cell_count()];
        for (window, marks) in self.windows() {
            let pull = match (marks[me], marks[them]) {
                (mine @ 1.., 0) => attack * weigh(&PULL, mine, self.rules().alignment()),
                (0, theirs @ 1..) => defence * weigh(&PULL, theirs, self.rules().alignment()),
                _ => continue,
            };
            window.spots().for_each(|spot| appeals[spot] += pull);
        }
        appeals
    }

    /// The free cells, the most promising first, and equal ones in a random order.
    pub fn ranked_spots(&self, rng: &mut Rng) -> Vec<Spot> {
        let appeals = self.appeals(ATTACK, DEFENCE);
        let mut spots: Vec<Spot> = self.free_spots().collect();
        rng.shuffle(&mut spots);
        spots.sort_by_cached_key(|&spot| (-appeals[spot], self.distance_to_play(spot)));
        spots
    }

    /// How many steps `spot` is from the nearest mark, or from the centre of an empty board.
    pub fn distance_to_play(&self, spot: Spot) -> usize {
        let here = self.cell(spot);
        let steps = |to: Cell| {
            here.row
                .abs_diff(to.row)
                .max(here.column.abs_diff(to.column))
        };
        let centre = Cell::new(self.rules().rows() / 2, self.rules().columns() / 2);
        self.moves()
            .iter()
            .map(|&mark| steps(self.cell(mark)))
            .min()
            .unwrap_or(steps(centre))
    }
}
