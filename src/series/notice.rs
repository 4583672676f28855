//! What the series has to tell, as data. Each language turns it into words.

use super::score::Score;
use crate::game::{Cell, Player};

/// The last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    WonToss(Player),
    Starts(Player),
    Played(Player, Cell),
    Undone(Cell),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken(Cell),
    OffBoard,
    RoundOver,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    ComputersTurn,
    NoDigits,
}

/// What a change would throw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Round,
    Score(Score),
    RoundAndScore(Score),
}
