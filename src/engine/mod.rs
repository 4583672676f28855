//! The computer's side of the game: its moves, and the coach's advice.
//!
//! Small boards go to the [`exact`] solver and the others to the [`search`]. Three marks each has
//! a solver of its own. Effort is counted in positions and never in time, so that a seed gives the
//! same game on any machine.

mod appeal;
mod budget;
mod casual;
pub mod coach;
pub mod exact;
pub mod position;
pub mod search;
mod table;
mod threats;
mod vanishing;
mod verdict;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::game::{Cell, Game, Rules};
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

/// Thinks about rounds that are not over. Once `cancelled` is set, its answers come at once and
/// are worth nothing.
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
        match level {
            Level::Easy => casual::EASY.choose(game, &mut self.rng),
            Level::Medium => casual::MEDIUM.choose(game, &mut self.rng),
            Level::Hard => self.best(game, None, search::FULL).0,
        }
    }

    /// One of the best moves. Only the search needs `known_to_lose`, and is limited to `nodes`.
    fn best(
        &mut self,
        game: &Game,
        known_to_lose: Option<Cell>,
        nodes: u64,
    ) -> (Cell, Option<Verdict>) {
        if game.rules() == Rules::VANISHING {
            let mut moves = vanishing::verdicts(game);
            self.rng.shuffle(&mut moves);
            moves.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
            return (moves[0].0, Some(moves[0].1));
        }
        let position = Position::of(game);
        let solved = Solver::new(&position, self.cancelled)
            .and_then(|mut solver| solver.best(&mut self.rng).ok());
        let Best { spots, verdict } = solved.unwrap_or_else(|| {
            let known_to_lose = known_to_lose.map(|cell| position.spot(cell));
            Search::new(&position, self.cancelled).best(known_to_lose, nodes, &mut self.rng)
        });
        (position.cell(spots[self.rng.usize(..spots.len())]), verdict)
    }
}
