//! Climbing the ladder. A puzzle is a practice with a goal, beside the real round.

use super::notice::Refusal;
use super::round::Round;
use super::session::{Mode, Phase, Session};
use super::settings::Settings;
use crate::engine::Level;
use crate::engine::puzzle::{self, Goal, Judgement, NUMBERS, Puzzle};
use crate::game::{Game, Player, Rules, Status};

/// Who plays a puzzle, for the sentences that name them.
pub(super) static AGAINST_THE_COMPUTER: Settings = Settings {
    opponent: Some(Level::Hard),
    rules: Rules::CLASSIC,
    wins: None,
    names: [None, None],
};

/// How far the player is with a puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub number: u32,
    /// `None` while the engine composes the puzzle.
    pub goal: Option<Goal>,
    /// Why the last try failed. It stays until the next move, so that it can be read.
    pub refutation: Option<Judgement>,
    /// Whether the player has done anything, so that the place on the ladder is worth saving.
    pub is_touched: bool,
    /// The phase that the computer's judgement of the last move led to.
    judged: Phase,
    /// After so many moves, the goal was last proved to be within reach.
    sound_moves: usize,
}

impl Attempt {
    pub(super) fn phase(&self, round: &Round) -> Phase {
        match round.game().status() {
            Status::Won(Player::X) => Phase::Solved,
            _ => self.judged,
        }
    }

    /// A move, an undo or a redo starts a new try.
    pub(super) fn follow(&mut self, round: &Round) {
        (self.judged, self.refutation, self.is_touched) = (Phase::Puzzle, None, true);
        self.sound_moves = self.sound_moves.min(round.moves_played());
    }
}

impl Session {
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Practice(_, attempt) => attempt.as_deref(),
            _ => None,
        }
    }

    /// Whether the engine has yet to make the puzzle.
    pub fn is_composing(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.goal.is_none())
    }

    /// What is left of the goal, after the moves that X has played.
    pub fn goal(&self) -> Option<Goal> {
        let played = u8::try_from(self.round().moves_played().div_ceil(2)).ok()?;
        Some(match self.attempt()?.goal? {
            Goal::WinIn(moves) => Goal::WinIn(moves.saturating_sub(played)),
            Goal::NotLose => Goal::NotLose,
        })
    }

    /// Goes to the puzzle with this `number`, at the player's request.
    pub fn go_to_puzzle(&mut self, number: u32) {
        self.start_puzzle(number, Puzzle::listed(number), true);
    }

    /// Goes up the ladder, and from its top back to the bottom.
    pub fn next_puzzle(&mut self) {
        if let Some(attempt) = self.attempt() {
            self.go_to_puzzle(after(attempt.number));
        }
    }

    /// Takes back a move or, before any move in a puzzle, goes down the ladder.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match (
            self.command(Round::undo),
            self.attempt().map(|attempt| attempt.number),
        ) {
            (Err(_), Some(number @ 2..)) => self.go_to_puzzle(number - 1),
            (outcome, _) => outcome?,
        }
        Ok(())
    }

    /// After a refutation, brings back the last position from which the goal can be reached.
    pub fn try_again(&mut self) {
        if let Mode::Practice(round, Some(attempt)) = &mut self.mode
            && attempt.judged == Phase::Refuted
        {
            round.restart_after(attempt.sound_moves);
            attempt.judged = Phase::Puzzle;
            self.position_changed();
        }
    }

    /// The puzzle to come back to: this one, or the next once this one is solved.
    pub(super) fn place_on_the_ladder(&self) -> Option<u32> {
        let number = self.attempt()?.number;
        Some(if self.phase() == Phase::Solved {
            after(number)
        } else {
            number
        })
    }

    /// Without a `puzzle`, an empty board stands in until the engine has composed it.
    pub(super) fn start_puzzle(&mut self, number: u32, puzzle: Option<Puzzle>, is_touched: bool) {
        let attempt = Attempt {
            number,
            goal: puzzle.as_ref().map(|puzzle| puzzle.goal),
            refutation: None,
            is_touched,
            judged: Phase::Puzzle,
            sound_moves: 0,
        };
        // With O to move on the empty board, the keys cannot play there.
        let game = puzzle.map_or_else(
            || Game::new(puzzle::large_rules(), Player::O),
            |puzzle| puzzle.game,
        );
        self.mode = Mode::Practice(Round::from_position(game), Some(Box::new(attempt)));
        self.coach.forget_round();
        self.position_changed();
    }

    pub(super) fn accept_judgement(&mut self, judgement: Judgement) {
        let Mode::Practice(round, Some(attempt)) = &mut self.mode else {
            return;
        };
        if (attempt.goal, judgement.reaches_goal) == (Some(Goal::NotLose), Some(true)) {
            attempt.judged = Phase::Solved;
        } else if round.play_for_either(judgement.reply.cell).is_ok() {
            match judgement.reaches_goal {
                Some(true) => attempt.sound_moves = round.moves_played(),
                Some(false) => {
                    (attempt.judged, attempt.refutation) = (Phase::Refuted, Some(judgement));
                }
                None => {}
            }
        }
        self.position_changed();
    }
}

const fn after(number: u32) -> u32 {
    number % *NUMBERS.end() + 1
}
