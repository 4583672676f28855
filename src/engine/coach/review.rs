//! The mistakes of a finished round: the moves that made the outcome worse for their player and, on
//! a large board, those that passed up a quick win.

use std::mem::discriminant;
use std::sync::atomic::Ordering;

use super::hindsight::{Hindsight, Proofs};
use super::impact::Impact;
use crate::engine::exact::is_always_solved;
use crate::engine::position::Position;
use crate::engine::{Engine, Verdict, search};
use crate::game::{Cell, Game, Player, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The mistakes in the order of play.
    pub mistakes: Vec<Mistake>,
    /// How many moves have been checked so far, from the last.
    pub checked: usize,
    /// Whether every outcome was proved, so that no mistake can have gone unseen.
    pub is_exact: bool,
    /// What this review has proved, and those before it.
    pub proofs: Proofs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub moves_before: usize,
    pub player: Player,
    pub fault: Fault,
    pub played: Cell,
    /// A best move and then, on the smallest boards, all others with the same outcome.
    pub better: Vec<Cell>,
    /// The outcome for `player` after any of the `better` moves. It is `None` if the search proved
    /// none, which only happens when the fault is [`Fault::NoWayOut`].
    pub instead: Option<Verdict>,
    /// The reply that wins, unless the mistake only missed or passed up a win.
    pub punishment: Option<Impact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// After this move the loser had no way out, and another move is proved not to lose.
    Lost,
    /// After this move the loser had no way out, but every other move may lose as well.
    NoWayOut,
    MissedWin,
    /// There was a win in one or two. Nothing is proved of the move played, which may win as well.
    PassedUpWin,
    /// There was a win in one. The move played kept a slower win, which its player later let slip.
    DelayedWin,
    /// After this move the opponent could force a win, but the round was decided later.
    AllowedWin,
}

impl Review {
    /// The last mistake that is not a [`Fault::DelayedWin`], which keeps the win and so decides
    /// nothing.
    pub fn deciding(&self) -> Option<&Mistake> {
        let decides = |it: &&Mistake| it.fault != Fault::DelayedWin;
        self.mistakes.iter().rfind(decides)
    }

    /// The mistake that came right after the round's first `moves` moves, if one did.
    pub fn mistake_after(&self, moves: usize) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .find(|mistake| mistake.moves_before == moves)
    }
}

impl Engine<'_> {
    /// Reviews a finished round from its last move to its first, since the verdict of each position
    /// tells where the move before it led. It advises no move that the earlier `proofs` refute.
    pub fn review(
        &mut self,
        game: &Game,
        proofs: Proofs,
        mut progress: impl FnMut(&Review),
    ) -> Review {
        let mut review = Review {
            mistakes: Vec::new(),
            checked: 0,
            is_exact: true,
            proofs,
        };
        let result = game.status();
        let (is_won, mut led_to) = match result {
            Status::Won(_) => (true, Some(Verdict::Win(None))),
            _ => (false, Some(Verdict::Draw)),
        };
        let (mut game, mut best_reply) = (game.clone(), None);
        while !self.cancelled.load(Ordering::Relaxed)
            && let (Some(played), Status::Turn(player)) = (game.undo(), game.status())
        {
            let is_deciding = is_won && review.mistakes.is_empty();
            let hindsight = review.proofs.entry(&game);
            // In a won round, a draw may only mean that the opponent has a reply that holds. They
            // could also have a win that no search found, so that draw is not kept as a proof.
            let proved = led_to.filter(|&verdict| !is_won || verdict != Verdict::Draw);
            hindsight.verdicts.extend(proved.map(|it| (played, it)));
            let (best, instead) = match led_to {
                Some(Verdict::Win(_)) if result == Status::Won(player) => (played, led_to),
                Some(Verdict::Win(_)) => overlooked_win(&game).unwrap_or((played, led_to)),
                Some(Verdict::Loss(_)) if is_deciding => self.way_out(&game, played, hindsight),
                Some(Verdict::Loss(_)) => self.best(&game, Some(played), search::GLANCE),
                Some(Verdict::Draw) | None => self.best(&game, None, search::GLANCE),
            };
            let fault = fault(instead, led_to, is_deciding);
            hindsight.verdicts.extend(instead.map(|it| (best, it)));
            hindsight.is_lost |= matches!(instead, Some(Verdict::Loss(_)));
            hindsight.advice = fault.and(Some(best));
            if let Some(fault) = fault {
                let punishment = match fault {
                    Fault::MissedWin | Fault::PassedUpWin | Fault::DelayedWin => None,
                    Fault::Lost | Fault::NoWayOut | Fault::AllowedWin => {
                        self.punishment(&game, played).or(best_reply)
                    }
                };
                let mistake = Mistake {
                    moves_before: game.moves().len(),
                    player,
                    fault,
                    played,
                    better: self.moves_as_good_as(&game, best, instead),
                    instead,
                    punishment,
                };
                review.mistakes.insert(0, mistake);
            }
            review.checked += 1;
            review.is_exact &= instead.is_some();
            progress(&review);
            led_to = instead.map(Verdict::for_the_opponent);
            best_reply = Impact::of(&game, best);
        }
        review
    }

    /// The quickest winning reply to `played`, if a glance finds one.
    pub(super) fn punishment(&self, game: &Game, played: Cell) -> Option<Impact> {
        let mut next = game.clone();
        next.play(played).ok().filter(|status| !status.is_over())?;
        // A fresh engine finds the reply, so that its random draws do not change the advice.
        let (reply, verdict) = Self::new(0, self.cancelled).best(&next, None, search::GLANCE);
        Impact::of(&next, reply).filter(|_| verdict > Some(Verdict::Draw))
    }

    /// The best move other than the `losing` one. A move that the search has not proved is checked
    /// against the analysis, so that the review never advises one that the analysis shows as lost.
    fn way_out(
        &mut self,
        game: &Game,
        losing: Cell,
        hindsight: &mut Hindsight,
    ) -> (Cell, Option<Verdict>) {
        let (guess, verdict) = self.best(game, Some(losing), search::FULL);
        if verdict.is_some() {
            return (guess, verdict);
        }
        hindsight.advice = Some(guess);
        let ranking = self.rank(game, Some(hindsight));
        ranking.map_or((guess, None), |ranking| ranking.moves[0])
    }

    /// The moves to advise: `best` and, on the smallest boards, all others with the same `outcome`.
    fn moves_as_good_as(&self, game: &Game, best: Cell, outcome: Option<Verdict>) -> Vec<Cell> {
        let outcome = outcome.as_ref().map(discriminant);
        let mut moves = vec![best];
        for (cell, verdict) in self.every_verdict(game).unwrap_or_default() {
            if cell != best && outcome == Some(discriminant(&verdict)) {
                moves.push(cell);
            }
        }
        moves
    }
}

/// A win in one, on a large board only: a small one is judged by outcomes alone.
fn overlooked_win(game: &Game) -> Option<(Cell, Option<Verdict>)> {
    let position = Position::of(game).filter(|_| !is_always_solved(game.rules()))?;
    let &spot = position.winning_spots(position.turn()).first()?;
    Some((position.cell(spot), Some(Verdict::Win(Some(1)))))
}

/// The fault of a move, if it has one, from the outcome of the `best` move and the outcome that
/// the played move `led_to`. `is_deciding` tells that the round was won, with no later mistake.
const fn fault(best: Option<Verdict>, led_to: Option<Verdict>, is_deciding: bool) -> Option<Fault> {
    match (best, led_to) {
        (Some(Verdict::Loss(_)), _) => None,
        (None, Some(Verdict::Loss(_))) if is_deciding => Some(Fault::NoWayOut),
        (Some(_), Some(Verdict::Loss(_))) if is_deciding => Some(Fault::Lost),
        (Some(_), Some(Verdict::Loss(_))) => Some(Fault::AllowedWin),
        (Some(Verdict::Win(_)), Some(Verdict::Draw)) => Some(Fault::MissedWin),
        (Some(Verdict::Win(Some(1 | 2))), None) => Some(Fault::PassedUpWin),
        (Some(Verdict::Win(Some(1))), Some(Verdict::Win(None))) => Some(Fault::DelayedWin),
        _ => None,
    }
}
