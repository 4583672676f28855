//! The engine's own board, which counts the marks in each segment move by move.
//!
//! A *segment* is any stretch of cells as long as a winning line. It is *open* for a player while
//! the other has no mark in it. The counts find every threat, for any alignment, and a move only
//! touches the segments through its cell.

use std::iter::zip;

use fastrand::Rng;

use crate::game::{Cell, DIRECTIONS, Game, Player, Rules};

/// A cell, as its index in reading order.
pub type Spot = usize;

/// Cells that are evenly spaced in reading order.
#[derive(Clone, Copy)]
pub struct Segment {
    first: Spot,
    stride: usize,
    length: usize,
    /// The segment's direction, as an index in `DIRECTIONS`.
    pub direction: usize,
}

impl Segment {
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.length).map(move |step| self.first + step * self.stride)
    }
}

/// X's and O's marks in a segment.
pub type Counts = [u8; 2];

#[derive(Clone)]
pub struct Position {
    rules: Rules,
    segments: Vec<Segment>,
    /// For each cell, the segments that it is in.
    crossing: Vec<Vec<usize>>,
    /// Zobrist hashing: a random number for each mark in each cell.
    keys: Vec<[u64; 2]>,

    marks: Vec<Option<Player>>,
    moves: Vec<Spot>,
    turn: Player,
    hash: u64,
    counts: Vec<Counts>,
    /// For each player, the segments that have come within two marks of a line, oldest first.
    /// Segments that were blocked since stay in the list, so that `undo` only has to pop.
    advanced: [Vec<usize>; 2],
}

impl Position {
    /// The position of `game`, or `None` with three marks each: the counts assume that marks stay.
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, cells) = (game.rules(), game.rules().cell_count());
        if rules == Rules::VANISHING {
            return None;
        }
        let segments = segments(rules);
        let mut crossing = vec![Vec::new(); cells];
        for (index, segment) in segments.iter().enumerate() {
            segment.spots().for_each(|spot| crossing[spot].push(index));
        }
        let mut rng = Rng::with_seed(0);
        let mut position = Self {
            rules,
            keys: (0..cells).map(|_| [rng.u64(..), rng.u64(..)]).collect(),
            marks: vec![None; cells],
            moves: Vec::new(),
            turn: game.first(),
            hash: 0,
            counts: vec![[0; 2]; segments.len()],
            advanced: Default::default(),
            segments,
            crossing,
        };
        for &cell in game.moves() {
            position.play(position.spot(cell));
        }
        // The game's own moves are never undone, so the segments that they block can be dropped.
        for (me, them) in [(0, 1), (1, 0)] {
            position.advanced[me].retain(|&index| position.counts[index][them] == 0);
        }
        Some(position)
    }

    pub fn play(&mut self, spot: Spot) {
        let (me, two_short) = (self.turn.index(), self.counts_lacking(self.turn, 2));
        for &index in &self.crossing[spot] {
            let mut counts = self.counts[index];
            counts[me] += 1;
            self.counts[index] = counts;
            if counts == two_short {
                self.advanced[me].push(index);
            }
        }
        self.marks[spot] = Some(self.turn);
        self.moves.push(spot);
        self.hash ^= self.keys[spot][me];
        self.turn = self.turn.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some(spot) = self.moves.pop() else { return };
        self.turn = self.turn.opponent();
        let (me, two_short) = (self.turn.index(), self.counts_lacking(self.turn, 2));
        for &index in &self.crossing[spot] {
            if self.counts[index] == two_short {
                self.advanced[me].pop();
            }
            self.counts[index][me] -= 1;
        }
        self.marks[spot] = None;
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

    pub const fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot / self.rules.columns(), spot % self.rules.columns())
    }

    pub const fn spot(&self, cell: Cell) -> Spot {
        cell.row * self.rules.columns() + cell.column
    }

    pub fn cells(&self, spots: &[Spot]) -> Vec<Cell> {
        spots.iter().map(|&spot| self.cell(spot)).collect()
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

    pub fn segments(&self) -> impl Iterator<Item = (Segment, Counts)> {
        zip(&self.segments, &self.counts).map(|(&segment, &counts)| (segment, counts))
    }

    pub fn segments_through(&self, spot: Spot) -> impl Iterator<Item = (Segment, Counts)> {
        self.crossing[spot]
            .iter()
            .map(|&index| (self.segments[index], self.counts[index]))
    }

    /// `player`'s open segments that lack exactly `marks` marks, which must be one or two.
    pub fn lacking(&self, player: Player, marks: usize) -> impl Iterator<Item = Segment> {
        let wanted = self.counts_lacking(player, marks);
        let advanced = self.advanced[player.index()].iter();
        advanced
            .filter(move |&&index| self.counts[index] == wanted)
            .map(|&index| self.segments[index])
    }

    /// The counts of a segment that is open for `player`, and lacks exactly `marks` marks.
    pub fn counts_lacking(&self, player: Player, marks: usize) -> Counts {
        let held = u8::try_from(self.rules.alignment() - marks).unwrap_or(u8::MAX);
        match player {
            Player::X => [held, 0],
            Player::O => [0, held],
        }
    }
}

fn segments(rules: Rules) -> Vec<Segment> {
    let (length, steps) = (rules.alignment(), rules.alignment().cast_signed() - 1);
    let from = |start: Cell, direction: usize| {
        let (down, right) = DIRECTIONS[direction];
        let end = rules.step(start, down * steps, right * steps)?;
        let first = rules.index_of(start)?;
        let stride = (rules.index_of(end)? - first) / (length - 1);
        Some(Segment {
            first,
            stride,
            length,
            direction,
        })
    };
    let through = |start| (0..DIRECTIONS.len()).filter_map(move |direction| from(start, direction));
    rules.cells().flat_map(through).collect()
}
