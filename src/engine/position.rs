//! The engine's own board, which keeps its tallies up to date move by move.
//!
//! A *window* is any stretch of cells as long as a winning line. It is *open* for a player while
//! the other has no mark in it. Counting the marks in each window finds every threat and gives
//! the evaluation, for any alignment, and a move only touches the windows through its cell.

use fastrand::Rng;

use crate::game::{Cell, Game, Player, Rules};

/// A cell, as its place in reading order.
pub type Spot = usize;

/// What an open window is worth, by the marks that it lacks. The last three follow a logistic fit
/// to the results of self-play on 15x15, from random openings.
const WORTH: [i32; 5] = [0, 120, 55, 22, 6];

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

/// What one player's open windows add up to.
#[derive(Clone, Default)]
struct Tally {
    worth: i32,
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
    /// [`WORTH`], by the marks that a window holds.
    worths: Vec<i32>,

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
        let mut position = Self {
            rules,
            keys: (0..cells).map(|_| [rng.u64(..), rng.u64(..)]).collect(),
            worths: (0..=rules.alignment())
                .map(|marks| weigh(&WORTH, marks, rules.alignment()))
                .collect(),
            marks: vec![None; cells],
            moves: Vec::new(),
            turn: game.first(),
            hash: 0,
            counts: vec![[0; 2]; windows.len()],
            tallies: Default::default(),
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
        let alignment = self.rules.alignment();
        let (mut gained, mut destroyed) = (0, 0);
        for &index in &self.crossing[spot] {
            let counts = &mut self.counts[index];
            let (others, theirs) = (counts[me] - usize::from(!ADDED), counts[them]);
            counts[me] = others + usize::from(ADDED);
            // Products, not branches: this is the hottest loop, and these tests are unpredictable.
            gained += i32::from(theirs == 0) * (self.worths[others + 1] - self.worths[others]);
            destroyed += i32::from(others == 0) * self.worths[theirs];

            if theirs == 0 && others + 3 >= alignment {
                self.tallies[me].list(index, alignment - others, !ADDED);
                self.tallies[me].list(index, alignment - others - 1, ADDED);
            } else if others == 0 && theirs + 2 >= alignment {
                self.tallies[them].list(index, alignment - theirs, !ADDED);
            }
        }
        let sign = if ADDED { 1 } else { -1 };
        self.tallies[me].worth += sign * gained;
        self.tallies[them].worth -= sign * destroyed;
        self.hash ^= self.keys[spot][me];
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

    /// Each window, with each player's marks in it.
    pub fn windows(&self) -> impl Iterator<Item = (Window, [usize; 2])> {
        self.windows
            .iter()
            .copied()
            .zip(self.counts.iter().copied())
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

    /// The sum of `player`'s open windows.
    pub const fn worth(&self, player: Player) -> i32 {
        self.tallies[player.index()].worth
    }

    /// `player`'s open windows that lack one mark, or two.
    pub fn lacking(&self, player: Player, marks: usize) -> impl Iterator<Item = Window> {
        self.tallies[player.index()].nearly_full[marks - 1]
            .iter()
            .map(|&index| self.windows[index])
    }
}

impl Tally {
    /// Adds or removes a window that `lacks` so many marks, if that makes it nearly full.
    fn list(&mut self, window: usize, lacks: usize, listed: bool) {
        match lacks {
            1 | 2 if listed => self.nearly_full[lacks - 1].push(window),
            1 | 2 => self.nearly_full[lacks - 1].retain(|&other| other != window),
            _ => {}
        }
    }
}

/// The weight of an open window that holds `marks`. Far from full it is 1, and when empty 0.
pub fn weigh(by_lack: &[i32], marks: usize, alignment: usize) -> i32 {
    if marks == 0 {
        0
    } else {
        by_lack.get(alignment - marks).copied().unwrap_or(1)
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
