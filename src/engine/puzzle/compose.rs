//! Makes a puzzle of five in a row from its number alone.
//!
//! Two careless players play game after game, until one of them overlooks a win of the right length
//! that has few first moves. Chance is drawn as `u32`, which is the same on every machine.

use std::sync::atomic::Ordering;

use fastrand::Rng;

use super::prover::ShortWinProver;
use super::{Goal, Outline, Puzzle};
use crate::engine::Engine;
use crate::engine::appeal::Appeal;
use crate::engine::budget::Budget;
use crate::engine::position::{Position, Spot};
use crate::engine::search::{Candidates, win_by_threats};
use crate::game::{Game, Player, Rules};

const MOST_ANSWERS: usize = 3;
/// How many marks a puzzle has: enough to look like a game, and few enough to read.
const MARKS: std::ops::RangeInclusive<usize> = 10..=44;
/// The budget for proving a candidate puzzle. One that needs more is passed over.
const PROVING_NODES: u64 = 20_000;
/// How many of the most appealing cells the players pick from.
const CHOICES: usize = 4;

pub fn rules() -> Rules {
    Rules::new(10, 10, 5).expect("five in a row fits on 10x10")
}

impl Engine<'_> {
    /// The puzzle with this `number`, unless the work is cancelled.
    pub fn compose(&self, number: u32) -> Option<Puzzle> {
        let mut rng = Rng::with_seed(number.into());
        let Goal::WinIn(length) = Outline::of(number).goal else {
            return None;
        };
        let empty = Position::of(&Game::new(rules(), Player::X))?;
        while !self.cancelled.load(Ordering::Relaxed) {
            let (mut position, mut appeal) = (empty.clone(), Appeal::of(&empty));
            while position.moves().len() <= *MARKS.end()
                && position.winning_spots(position.turn()).is_empty()
            {
                if let Some(puzzle) = self.as_puzzle(&mut position, length) {
                    return Some(puzzle);
                }
                let spot = careless_move(&position, &appeal, &mut rng);
                appeal.play(&mut position, spot);
            }
        }
        None
    }

    /// `position` as a puzzle, if its quickest win takes `length` moves and has few starts.
    fn as_puzzle(&self, position: &mut Position, length: u8) -> Option<Puzzle> {
        let must_block = position.winning_spots(position.turn().opponent());
        if !must_block.is_empty() || !MARKS.contains(&position.moves().len()) {
            return None;
        }
        // Only wins by threats make puzzles, as people can work those out. This check is cheap, so
        // it comes before the proof.
        let by_threats = win_by_threats(position, &mut Budget::new(PROVING_NODES, self.cancelled));
        if by_threats.ok()?? != length.into() {
            return None;
        }
        let moves = position.cells(position.moves());
        let puzzle = Puzzle::after(rules(), &moves, Goal::WinIn(length));
        let mut prover = ShortWinProver::new(&puzzle.game, PROVING_NODES, self.cancelled)?;
        let (quickest, answers) = prover.quickest_wins(length).ok()??;
        (quickest == length && answers.len() <= MOST_ANSWERS).then_some(puzzle)
    }
}

/// A careless player's move. They start near the centre, always block a threat, mostly stop a
/// fork, and never read ahead.
fn careless_move(position: &Position, appeal: &Appeal, rng: &mut Rng) -> Spot {
    let them = position.turn().opponent();
    let (blocks, stoppers) = (position.winning_spots(them), position.fork_stoppers(them));
    let spots = match stoppers {
        _ if position.moves().is_empty() => vec![44, 45, 54, 55],
        _ if !blocks.is_empty() => blocks,
        Some(stoppers) if !stoppers.is_empty() && rng.u32(..10) > 0 => stoppers,
        _ => Candidates::appealing(position, appeal, CHOICES).spots[..CHOICES].to_vec(),
    };
    spots[rng.u32(..) as usize % spots.len()]
}
