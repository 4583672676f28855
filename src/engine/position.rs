//! The engine's own board, which keeps its tallies up to date move by move.
//!
//! A *window* is any stretch of cells as long as a winning line. It is *open* for a player while
//! the other has no mark in it. Counting the marks in each window finds every threat and gives
//! the evaluation, for any alignment, and a move only touches the windows through its cell.

use fastrand::Rng;
use morpion::game::{Cell, Game, Player, Rules};

/// A cell, as its place in reading order.
pub type Spot = usize;

/// What an open window is worth, by the marks that it lacks.
const WORTH: [i32; 5] = [0, 120, 42, 12, 2];
/// How much an open window draws a move to its cells, by the marks that it lacks.
const PULL: [i32; 5] = [0, 2000, 150, 30, 5];

/// Cells that are evenly spaced in reading order.
#[derive(Clone, Copy)]
pub struct Window {
    first: Spot,
    stride: usize,
    length: usize,
}

impl Window {
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.length).map(move |step| self.first + step * self.stride)
    }
}

/// [`WORTH`] and [`PULL`] for one window. An empty window has none.
#[derive(Clone, Copy, Default)]
struct Weights {
    worth: i32,
    pull: i32,
}

/// What one player's open windows add up to.
#[derive(Clone)]
struct Tally {
    worth: i32,
    pull: Vec<i32>,
    /// The open windows that lack one mark, and those that lack two.
    nearly_full: [Vec<usize>; 2],
}

#[derive(Clone)]
pub struct Position {
    rules: Rules,
    windows: Vec<Window>,
    /// For each cell, the windows that it is in.
    crossing: Vec<Vec<usize>>,
    /// Zobrist hashing: a random number for each mark in each cell.
    keys: Vec<[u64; 2]>,
    /// By the marks in an open window.
    weights: Vec<Weights>,

    marks: Vec<Option<Player>>,
    moves: Vec<Spot>,
    turn: Player,
    hash: u64,
    /// For each window, each player's marks in it.
    counts: Vec<[usize; 2]>,
    tallies: [Tally; 2],
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let (rules, cells) = (game.rules(), game.rules().cell_count());
        let windows = windows(rules);
        let mut crossing = vec![Vec::new(); cells];
        for (index, window) in windows.iter().enumerate() {
            window.spots().for_each(|spot| crossing[spot].push(index));
        }
        let mut rng = Rng::with_seed(0);
        let tally = Tally {
            worth: 0,
            pull: vec![0; cells],
            nearly_full: Default::default(),
        };
        let mut position = Self {
            rules,
            keys: (0..cells).map(|_| [rng.u64(..), rng.u64(..)]).collect(),
            weights: (0..=rules.alignment())
                .map(|marks| weights(marks, rules.alignment()))
                .collect(),
            marks: vec![None; cells],
            moves: Vec::new(),
            turn: game.first(),
            hash: 0,
            counts: vec![[0; 2]; windows.len()],
            tallies: [tally.clone(), tally],
            windows,
            crossing,
        };
        game.moves()
            .iter()
            .filter_map(|&cell| rules.index_of(cell))
            .for_each(|spot| position.play(spot));
        position
    }

    pub fn play(&mut self, spot: Spot) {
        self.marks[spot] = Some(self.turn);
        self.moves.push(spot);
        self.recount::<true>(spot);
        self.turn = self.turn.opponent();
    }

    pub fn undo(&mut self) -> Option<Spot> {
        let spot = self.moves.pop()?;
        self.marks[spot] = None;
        self.turn = self.turn.opponent();
        self.recount::<false>(spot);
        Some(spot)
    }

    /// Follows a mark of the player to move as it is `ADDED` at `spot`, or removed.
    fn recount<const ADDED: bool>(&mut self, spot: Spot) {
        let (me, them) = (self.turn.index(), self.turn.opponent().index());
        self.hash ^= self.keys[spot][me];
        for &index in &self.crossing[spot] {
            let counts = &mut self.counts[index];
            let (others, theirs) = (counts[me] - usize::from(!ADDED), counts[them]);
            counts[me] = others + usize::from(ADDED);
            // A window that is not open counts as if it were empty.
            let (owner, without, with) = match (others, theirs) {
                (_, 0) => (me, others, others + 1),
                (0, _) => (them, theirs, 0),
                _ => continue,
            };
            let (from, to) = if ADDED {
                (without, with)
            } else {
                (with, without)
            };
            self.tallies[owner].shift(index, self.windows[index], from, to, &self.weights);
        }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn turn(&self) -> Player {
        self.turn
    }

    pub const fn hash(&self) -> u64 {
        self.hash
    }

    pub fn moves(&self) -> &[Spot] {
        &self.moves
    }

    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    pub const fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot / self.rules.columns(), spot % self.rules.columns())
    }

    pub fn at(&self, spot: Spot) -> Option<Player> {
        self.marks[spot]
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.marks.len()).filter(|&spot| self.marks[spot].is_none())
    }

    pub const fn free_count(&self) -> usize {
        self.marks.len() - self.moves.len()
    }

    /// How many steps `spot` is from the nearest mark, or from the centre of an empty board.
    pub fn distance_to_play(&self, spot: Spot) -> usize {
        let here = self.cell(spot);
        let steps = |to: Cell| {
            here.row
                .abs_diff(to.row)
                .max(here.column.abs_diff(to.column))
        };
        let centre = Cell::new(self.rules.rows() / 2, self.rules.columns() / 2);
        self.moves
            .iter()
            .map(|&mark| steps(self.cell(mark)))
            .min()
            .unwrap_or(steps(centre))
    }

    /// The sum of `player`'s open windows.
    pub const fn worth(&self, player: Player) -> i32 {
        self.tallies[player.index()].worth
    }

    /// How much `spot` matters to `player`'s open windows. It is zero far from their marks.
    pub fn pull(&self, player: Player, spot: Spot) -> i32 {
        self.tallies[player.index()].pull[spot]
    }

    /// How promising `spot` looks to the player to move. Attack counts for more than defence.
    pub fn appeal(&self, spot: Spot) -> i32 {
        3 * self.pull(self.turn, spot) + 2 * self.pull(self.turn.opponent(), spot)
    }

    /// The free cells, the most promising first, and equal ones in a random order.
    pub fn ranked_spots(&self, rng: &mut Rng) -> Vec<Spot> {
        let mut spots: Vec<Spot> = self.free_spots().collect();
        rng.shuffle(&mut spots);
        spots.sort_by_cached_key(|&spot| (-self.appeal(spot), self.distance_to_play(spot)));
        spots
    }

    /// `player`'s open windows that lack one mark, or two.
    pub fn lacking(&self, player: Player, marks: usize) -> impl Iterator<Item = Window> {
        self.tallies[player.index()].nearly_full[marks - 1]
            .iter()
            .map(|&index| self.windows[index])
    }
}

impl Tally {
    /// Follows a window as it goes `from` one count of this player's marks `to` another.
    fn shift(&mut self, index: usize, window: Window, from: usize, to: usize, weights: &[Weights]) {
        self.worth += weights[to].worth - weights[from].worth;
        let pull = weights[to].pull - weights[from].pull;
        window.spots().for_each(|spot| self.pull[spot] += pull);

        if let lacks @ 1..=2 = window.length - from {
            self.nearly_full[lacks - 1].retain(|&other| other != index);
        }
        if let lacks @ 1..=2 = window.length - to {
            self.nearly_full[lacks - 1].push(index);
        }
    }
}

fn weights(marks: usize, alignment: usize) -> Weights {
    let by_lack = |table: [i32; 5]| table.get(alignment - marks).copied().unwrap_or(1);
    if marks == 0 {
        Weights::default()
    } else {
        Weights {
            worth: by_lack(WORTH),
            pull: by_lack(PULL),
        }
    }
}

fn windows(rules: Rules) -> Vec<Window> {
    let steps = rules.alignment() - 1;
    let from = |start: Cell, (down, right): (isize, isize)| {
        let end = rules.step(
            start,
            down * steps.cast_signed(),
            right * steps.cast_signed(),
        )?;
        let (first, last) = (rules.index_of(start)?, rules.index_of(end)?);
        Some(Window {
            first,
            stride: (last - first) / steps,
            length: rules.alignment(),
        })
    };
    let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
    rules
        .cells()
        .flat_map(|start| directions.map(|direction| from(start, direction)))
        .flatten()
        .collect()
}
