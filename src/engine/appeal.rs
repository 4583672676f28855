//! How promising each cell looks at first sight. Every open segment that holds a mark pulls its
//! player towards its cells, the harder the fuller it is.

use std::array::from_fn;
use std::iter::zip;

use fastrand::Rng;

use super::position::{Position, Segment, Spot};
use crate::game::{Cell, DIRECTIONS, Player};

/// The pull of an open segment, by the marks that it lacks. These numbers and the weights below
/// were fitted to self-play on 15x15, from random openings.
const PULL: [i16; 5] = [0, 120, 37, 15, 4];
/// The index of the total pull, after the pulls along each direction.
const IN_ALL: usize = DIRECTIONS.len();
/// An offset that makes the pulls on a taken cell negative, so that sums can skip the cell.
const TAKEN: i16 = i16::MIN / 2;
/// The weights of the three `sums`, in thousandths: for the player to move, and for the other.
const MOVER: [i64; 3] = [330, 8, 30];
const WAITING: [i64; 3] = [280, 3, 14];

/// For each player, the pull on each cell: along each direction, then in all.
pub struct Appeal {
    pulls: [[Vec<i16>; IN_ALL + 1]; 2],
    /// The pull of a segment, indexed by the marks that it holds and not by those that it lacks.
    by_count: Vec<i16>,
}

impl Appeal {
    pub fn of(position: &Position) -> Self {
        let (alignment, cells) = (position.rules().alignment(), position.rules().cell_count());
        let pull = |marks| PULL.get(alignment - marks).copied().unwrap_or(1);
        let mut appeal = Self {
            pulls: from_fn(|_| from_fn(|_| vec![0; cells])),
            by_count: [0].into_iter().chain((1..=alignment).map(pull)).collect(),
        };
        for (segment, counts) in position.segments() {
            match counts.map(usize::from) {
                [marks, 0] => appeal.add(Player::X, segment, appeal.by_count[marks]),
                [0, marks] => appeal.add(Player::O, segment, appeal.by_count[marks]),
                _ => {}
            }
        }
        for &spot in position.moves() {
            appeal.take(spot, 1);
        }
        appeal
    }

    /// Plays `spot` in `position`, and keeps the pulls in step with it.
    pub fn play(&mut self, position: &mut Position, spot: Spot) {
        self.shift(position, spot, 1);
        position.play(spot);
    }

    /// Takes back the last move of `position`, which was at `spot`.
    pub fn undo(&mut self, position: &mut Position, spot: Spot) {
        position.undo();
        self.shift(position, spot, -1);
    }

    /// Adds the effect of a move at the free `spot` of `position`. A `sign` of -1 removes it.
    fn shift(&mut self, position: &Position, spot: Spot, sign: i16) {
        let (me, them) = (position.turn(), position.turn().opponent());
        for (segment, counts) in position.segments_through(spot) {
            let held = [me, them].map(|player| usize::from(counts[player.index()]));
            let (player, change) = match held {
                [mine, 0] => (me, self.by_count[mine + 1] - self.by_count[mine]),
                [0, theirs] => (them, -self.by_count[theirs]),
                _ => continue,
            };
            self.add(player, segment, sign * change);
        }
        self.take(spot, sign);
    }

    /// How much `player` wants `spot`: to build on it first, and then to deny it.
    pub fn at(&self, spot: Spot, player: Player) -> i32 {
        2 * self.pull(spot, player) + self.pull(spot, player.opponent())
    }

    pub fn pull(&self, spot: Spot, player: Player) -> i32 {
        self.pulls[player.index()][IN_ALL][spot].into()
    }

    /// A guess at how good the position is for the `mover`: above zero if they stand better.
    pub fn balance(&self, mover: Player) -> i32 {
        let worth = |player, weights: [i64; 3]| {
            zip(self.sums(player), weights)
                .map(|(sum, weight)| i64::from(sum) * weight)
                .sum::<i64>()
        };
        let thousandths = worth(mover, MOVER) - worth(mover.opponent(), WAITING);
        (thousandths / 1000).try_into().unwrap_or(0)
    }

    /// Three sums over the free cells: of `player`'s pulls, of their squares along one direction,
    /// and of their products across two. Products matter most, as forks come where lines cross.
    fn sums(&self, player: Player) -> [i32; 3] {
        let free = |&pull: &i16| i32::from(pull.max(0));
        let squares =
            |pulls: &Vec<i16>| pulls.iter().map(free).map(|pull| pull * pull).sum::<i32>();
        let [directions @ .., in_all] = &self.pulls[player.index()];
        let along = directions.iter().map(squares).sum();
        let across = squares(in_all) - along;
        [in_all.iter().map(free).sum(), along, across]
    }

    fn add(&mut self, player: Player, segment: Segment, pull: i16) {
        let [directions @ .., in_all] = &mut self.pulls[player.index()];
        let (along, in_all) = (&mut directions[segment.direction][..], &mut in_all[..]);
        for spot in segment.spots() {
            along[spot] += pull;
            in_all[spot] += pull;
        }
    }

    fn take(&mut self, spot: Spot, sign: i16) {
        for pulls in self.pulls.as_flattened_mut() {
            pulls[spot] += sign * TAKEN;
        }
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
        let Cell { row, column } = self.cell(spot);
        let steps = |to: Cell| row.abs_diff(to.row).max(column.abs_diff(to.column));
        let centre = Cell::new(self.rules().rows() / 2, self.rules().columns() / 2);
        let to_marks = self.moves().iter().map(|&mark| steps(self.cell(mark)));
        to_marks.min().unwrap_or(steps(centre))
    }
}
