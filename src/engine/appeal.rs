//! How promising each cell looks at first sight. Every open segment that holds a mark pulls its
//! player towards its cells, the harder the fuller it is.

use fastrand::Rng;

use super::position::{Position, Segment, Spot};
use crate::game::{Cell, Player, Rules};

/// The pull of an open segment, by the marks that it lacks. These and the weights below were
/// tuned together by self-play on 15x15, from random openings.
const PULL: [i16; 5] = [0, 120, 37, 15, 4];
/// Keeps the pull on a taken cell under zero.
const TAKEN: i16 = i16::MIN / 2;

/// For each player, the pull on each cell. It is small enough to copy rather than undo.
#[derive(Clone, Copy)]
pub struct Appeal {
    pulls: [[i16; Rules::MAX_SIDE * Rules::MAX_SIDE]; 2],
    /// [`PULL`], by the marks that a segment holds.
    by_count: [i16; Rules::MAX_SIDE + 1],
    cells: usize,
}

impl Appeal {
    pub fn of(position: &Position) -> Self {
        let (alignment, cells) = (position.rules().alignment(), position.rules().cell_count());
        let by_count = std::array::from_fn(|marks| match marks {
            0 => 0,
            _ => PULL.get(alignment.abs_diff(marks)).copied().unwrap_or(1),
        });
        let mut appeal = Self {
            pulls: [[0; Rules::MAX_SIDE * Rules::MAX_SIDE]; 2],
            by_count,
            cells,
        };
        for (segment, counts) in position.segments() {
            match counts {
                [marks, 0] => appeal.add(Player::X, segment, by_count[usize::from(marks)]),
                [0, marks] => appeal.add(Player::O, segment, by_count[usize::from(marks)]),
                _ => {}
            }
        }
        position.moves().iter().for_each(|&spot| appeal.take(spot));
        appeal
    }

    /// Follows the move that `position` is about to get.
    pub fn play(&mut self, position: &Position, spot: Spot) {
        let (me, them) = (position.turn(), position.turn().opponent());
        for (segment, counts) in position.segments_through(spot) {
            match [me, them].map(|player| usize::from(counts[player.index()])) {
                [mine, 0] => self.add(me, segment, self.by_count[mine + 1] - self.by_count[mine]),
                [0, theirs] => self.add(them, segment, -self.by_count[theirs]),
                _ => {}
            }
        }
        self.take(spot);
    }

    /// How much `player` wants `spot`: to build on it first, and then to deny it.
    pub fn at(&self, spot: Spot, player: Player) -> i32 {
        2 * self.pull(spot, player) + self.pull(spot, player.opponent())
    }

    pub fn pull(&self, spot: Spot, player: Player) -> i32 {
        self.pulls[player.index()][spot].into()
    }

    /// How well the player to move stands. Squares reward the cells where several lines cross,
    /// which is where forks come from, and the mover gets to use theirs first.
    pub fn balance(&self, mover: Player) -> i32 {
        let sums = |player: Player| {
            let pulls = self.pulls[player.index()][..self.cells]
                .iter()
                .map(|&pull| i32::from(pull.max(0)));
            pulls.fold((0, 0), |(sum, squares), pull| {
                (sum + pull, squares + pull * pull)
            })
        };
        let ((mine, my_squares), (theirs, their_squares)) = (sums(mover), sums(mover.opponent()));
        my_squares / 50 + mine / 3 - their_squares / 100 - theirs / 5
    }

    fn add(&mut self, player: Player, segment: Segment, pull: i16) {
        segment
            .spots()
            .for_each(|spot| self.pulls[player.index()][spot] += pull);
    }

    fn take(&mut self, spot: Spot) {
        self.pulls.iter_mut().for_each(|pulls| pulls[spot] = TAKEN);
    }
}

impl Position {
    /// The free cells, the most promising first, and equal ones in a random order.
    pub fn ranked_spots(&self, rng: &mut Rng) -> Vec<Spot> {
        let appeal = Appeal::of(self);
        let mut spots: Vec<Spot> = self.free_spots().collect();
        rng.shuffle(&mut spots);
        spots.sort_by_cached_key(|&spot| {
            (-appeal.at(spot, self.turn()), self.distance_to_play(spot))
        });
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
