//! What the series has to tell, as data. Each language turns it into words.

use crate::game::{Cell, Player};

/// The last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    WonToss(Player),
    Starts(Player),
    Played(Player, Cell),
    Undone(Cell),
    /// A practice begins, in place of the real move at this cell.
    Practice(Cell),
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
    AlreadyPractising,
    NoFinishedRound,
    ComputersTurn,
    NoDigits,
    NoOtherGame,
    NotDeleted,
}
