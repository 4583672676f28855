//! The computer's side of the game: its moves, and the coach's advice.
//!
//! Small boards go to the [`exact`] solver and the others to the [`search`]. Effort is counted in
//! positions and never in time, so that a seed gives the same game on any machine.

mod appeal;
mod budget;
mod casual;
pub mod coach;
pub mod exact;
pub mod position;
pub mod search;
mod table;
mod threats;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::game::{Cell, Game};

use exact::Solver;
use position::{Position, Spot};
use search::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// Where best play leads for the player to move. A count is of the winner's moves, and is only
/// given when it is known to be exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Option<u8>),
    Draw,
    Loss(Option<u8>),
}

/// Equally good moves, of which there is at least one, and where they lead if that is proved.
pub struct Best {
    pub spots: Vec<Spot>,
    pub verdict: Option<Verdict>,
}

impl Best {
    const fn proved(spots: Vec<Spot>, verdict: Verdict) -> Self {
        let verdict = Some(verdict);
        Self { spots, verdict }
    }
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
        let position = Position::of(game);
        let spot = match level {
            Level::Easy => casual::EASY.choose(&position, &mut self.rng),
            Level::Medium => casual::MEDIUM.choose(&position, &mut self.rng),
            Level::Hard => self.best(&position, None).0,
        };
        position.cell(spot)
    }

    /// One of the best moves. The search takes `known_to_lose` as given; the solver sees it anyway.
    fn best(
        &mut self,
        position: &Position,
        known_to_lose: Option<Spot>,
    ) -> (Spot, Option<Verdict>) {
        let solved = Solver::new(position, self.cancelled)
            .and_then(|mut solver| solver.best(&mut self.rng).ok());
        let Best { spots, verdict } = solved.unwrap_or_else(|| {
            Search::new(position, self.cancelled).best(known_to_lose, &mut self.rng)
        });
        (spots[self.rng.usize(..spots.len())], verdict)
    }
}
