//! The mistakes of a finished round: the moves that made the outcome worse for their player.

use std::sync::atomic::Ordering;

use crate::engine::{Engine, Verdict, search};
use crate::game::{Cell, Game, Player, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// In the order of play, so the deciding one is the last.
    pub mistakes: Vec<Mistake>,
    /// How many moves have been checked so far, from the last.
    pub checked: usize,
    /// Whether every outcome was proved, so that no mistake can have gone unseen.
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub moves_before: usize,
    pub player: Player,
    pub fault: Fault,
    pub played: Cell,
    pub better: Cell,
    /// Where `better` leads. Only for the move that lost the round can this be unproved.
    pub instead: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// After it, the loser had no way out.
    Lost,
    MissedWin,
    /// The opponent could have won after it, but did not go on to.
    AllowedWin,
}

impl Review {
    pub fn deciding(&self) -> Option<&Mistake> {
        self.mistakes.last()
    }

    /// The mistake that was played from the position after so many `moves`.
    pub fn mistake_after(&self, moves: usize) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .find(|mistake| mistake.moves_before == moves)
    }
}

impl Engine<'_> {
    /// Goes from the last move to the first, since each position tells where the move before led.
    pub fn review(&mut self, game: &Game, mut progress: impl FnMut(&Review)) -> Review {
        let mut review = Review {
            mistakes: Vec::new(),
            checked: 0,
            is_exact: true,
        };
        let is_won = matches!(game.status(), Status::Won(_));
        let mut led_to = Some(if is_won {
            Verdict::Win(None)
        } else {
            Verdict::Draw
        });
        let mut game = game.clone();
        while !self.cancelled.load(Ordering::Relaxed)
            && let (Some(played), Status::Turn(player)) = (game.undo(), game.status())
        {
            let is_deciding = is_won && review.mistakes.is_empty();
            let nodes = if is_deciding {
                search::FULL
            } else {
                search::GLANCE
            };
            let (better, instead) = match led_to {
                Some(Verdict::Win(_)) => (played, led_to),
                Some(Verdict::Loss(_)) => self.best(&game, Some(played), nodes),
                Some(Verdict::Draw) | None => self.best(&game, None, nodes),
            };
            if let Some(fault) = fault(instead, led_to, is_deciding) {
                let moves_before = game.moves().len();
                review.mistakes.insert(
                    0,
                    Mistake {
                        moves_before,
                        player,
                        fault,
                        played,
                        better,
                        instead,
                    },
                );
            }
            review.checked += 1;
            review.is_exact &= instead.is_some();
            progress(&review);
            led_to = instead.map(Verdict::for_the_opponent);
        }
        review
    }
}

/// What is wrong with a move that `led_to` one outcome, where the best leads to another.
const fn fault(best: Option<Verdict>, led_to: Option<Verdict>, is_deciding: bool) -> Option<Fault> {
    match (best, led_to) {
        (Some(Verdict::Loss(_)), _) => None,
        (_, Some(Verdict::Loss(_))) if is_deciding => Some(Fault::Lost),
        (Some(_), Some(Verdict::Loss(_))) => Some(Fault::AllowedWin),
        (Some(Verdict::Win(_)), Some(Verdict::Draw)) => Some(Fault::MissedWin),
        _ => None,
    }
}
