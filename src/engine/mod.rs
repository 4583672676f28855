//! The computer's side of the game: its moves, and the coach's advice.
//!
//! Small boards go to the [`exact`] solver and the others to the [`search`]. Three marks each has
//! a solver of its own. Effort is counted in positions and never in time, so that a seed gives the
//! same game however fast the machine is. A 32-bit build draws other choices from it than a 64-bit
//! one.

mod appeal;
mod budget;
mod casual;
pub mod coach;
pub mod exact;
pub mod position;
pub mod puzzle;
pub mod search;
mod table;
mod threats;
mod vanishing;
mod verdict;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::game::{Cell, Game};
use exact::Solver;
use position::Position;
use search::Search;
pub use verdict::{Best, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// How the engine goes about a game. Every question starts by choosing one.
enum Technique {
    /// With three marks each, a table tells where each legal move leads.
    Lookup(Vec<(Cell, Verdict)>),
    /// Where marks stay, the position is solved if it is small, and searched otherwise.
    Search(Box<Position>),
}

impl Technique {
    fn of(game: &Game) -> Self {
        match Position::of(game) {
            Some(position) => Self::Search(Box::new(position)),
            None => Self::Lookup(vanishing::verdicts(game)),
        }
    }
}

/// Chooses moves and gives advice. Once `cancelled` is set, its answers come at once and are worth
/// nothing.
pub struct Engine<'a> {
    rng: Rng,
    cancelled: &'a AtomicBool,
}

impl<'a> Engine<'a> {
    pub fn new(seed: u64, cancelled: &'a AtomicBool) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            cancelled,
        }
    }

    pub fn choose(&mut self, game: &Game, level: Level) -> Cell {
        let habits = match level {
            Level::Easy => casual::EASY,
            Level::Medium => casual::MEDIUM,
            Level::Hard => return self.best(game, None, search::FULL).0,
        };
        match Technique::of(game) {
            Technique::Lookup(moves) => habits.choose_among(moves, &mut self.rng),
            Technique::Search(position) => position.cell(habits.choose(&position, &mut self.rng)),
        }
    }

    /// One of the best moves. Where the solver fails, the search takes over: it leaves out the move
    /// that is `known_to_lose`, and `nodes` sets its effort. The solver has a budget of its own.
    fn best(
        &mut self,
        game: &Game,
        known_to_lose: Option<Cell>,
        nodes: u64,
    ) -> (Cell, Option<Verdict>) {
        let position = match Technique::of(game) {
            Technique::Search(position) => position,
            Technique::Lookup(mut moves) => {
                self.rng.shuffle(&mut moves);
                moves.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
                return (moves[0].0, Some(moves[0].1));
            }
        };
        let solved = Solver::new(&position, self.cancelled)
            .and_then(|mut solver| solver.best(&mut self.rng).ok());
        let Best { spots, verdict } = solved.unwrap_or_else(|| {
            let known_to_lose = known_to_lose.map(|cell| position.spot(cell));
            Search::new(&position, self.cancelled).best(known_to_lose, nodes, &mut self.rng)
        });
        (position.cell(spots[self.rng.usize(..spots.len())]), verdict)
    }
}
