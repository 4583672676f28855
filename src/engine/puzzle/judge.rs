//! What the computer makes of X's move in a puzzle: its longest defence, or why the move is wrong.

use super::prover::ShortWinProver;
use super::{Goal, JUDGING_NODES};
use crate::engine::coach::Impact;
use crate::engine::position::Position;
use crate::engine::{Engine, Verdict, search};
use crate::game::{Cell, Game, Player};

/// The most moves of O in a win that is played out. A player could not follow a longer one.
const LONGEST_PLAYED_OUT: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal can still be reached, and this reply holds out longest.
    Sound(Cell),
    /// Nothing was proved either way, so play goes on with this reply.
    Unproved(Cell),
    Refuted(Refutation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub flaw: Flaw,
    /// What the move lacks, where O's reply does not show that by itself.
    pub lack: Option<Lack>,
    /// O's reply. Where O wins by a few threats, each is followed by X's block, up to O's fork.
    pub moves: Vec<Impact>,
}

/// Where a wrong move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Loses,
    Draws,
    /// X still wins, but not within the count.
    WinsLater,
    /// X has no win within the count, and no more than that is proved.
    OutOfTime,
}

/// What a wrong move lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// X could have won at once.
    Win,
    /// The move threatens nothing.
    Threat,
    /// The move threatens, but after O's block X has no fork.
    Fork,
    /// After O's block X has a fork, but must first stop a threat of O.
    Time,
}

impl Engine<'_> {
    /// Judges the last move of `game`, where `goal` is what X has left to do.
    pub fn judge(&mut self, game: &Game, goal: Goal) -> Judgement {
        let (best, verdict) = self.best(game, None, search::GLANCE);
        let flaw = match verdict {
            Some(Verdict::Win(_)) => Flaw::Loses,
            Some(Verdict::Draw) => Flaw::Draws,
            Some(Verdict::Loss(_)) => Flaw::WinsLater,
            None => Flaw::OutOfTime,
        };
        let (reply, is_in_reach) = if let Goal::WinIn(moves) = goal
            && flaw != Flaw::Loses
            && let Some(mut prover) = ShortWinProver::new(game, JUDGING_NODES, self.cancelled)
        {
            prover.longest_defence(best, moves)
        } else {
            (best, Some(flaw != Flaw::Loses))
        };
        match is_in_reach {
            Some(true) => Judgement::Sound(reply),
            None => Judgement::Unproved(reply),
            Some(false) => {
                let forced = (flaw == Flaw::Loses).then(|| self.forced_win(game.clone()));
                let alone = || Vec::from_iter(Impact::of(game, reply));
                Judgement::Refuted(Refutation {
                    flaw,
                    lack: lack(game, flaw, reply),
                    moves: forced.flatten().unwrap_or_else(alone),
                })
            }
        }
    }

    /// The moves up to O's fork or line, if O's quickest win is short and leaves X no choice.
    fn forced_win(&self, mut game: Game) -> Option<Vec<Impact>> {
        let mut moves = Vec::new();
        loop {
            let &(cell, _) = self.quickest_wins(&game, LONGEST_PLAYED_OUT).first()?;
            let attack = Impact::of(&game, cell)?;
            if attack.is_fork() || !attack.wins.is_empty() {
                moves.push(attack);
                return Some(moves);
            }
            game.play(cell).ok()?;
            let block = Impact::of(&game, attack.threats.first()?.gap)?;
            game.play(block.cell).ok()?;
            moves.extend([attack, block]);
        }
    }
}

/// What X's last move in `game` lacks, given its `flaw` and O's `reply`.
fn lack(game: &Game, flaw: Flaw, reply: Cell) -> Option<Lack> {
    let mut before = game.clone();
    before.undo();
    if !Position::of(&before)?.winning_spots(Player::X).is_empty() {
        return Some(Lack::Win);
    }
    let mut after = Position::of(game).filter(|_| flaw == Flaw::Draws)?;
    if after.winning_spots(Player::X).is_empty() {
        return Some(Lack::Threat);
    }
    after.play(after.spot(reply));
    Some(if after.fork_spots(Player::X).is_empty() {
        Lack::Fork
    } else {
        Lack::Time
    })
}
