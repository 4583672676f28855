//! What the game answers to text that it cannot use. Each language turns these into sentences.

use crate::game::Rules;
use crate::play::{NameError, Refusal};

/// What is wrong with a flag or its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    NeedsValue,
    Only3x3,
    ChangesSavedGame,
    ChangesPuzzle,
    TakesNoValue,
    NotUtf8,
    /// Carries the value with the word that was split from it.
    Unquoted(String),
    /// Carries the accepted values.
    NotAmong(String),
    NotInRange(u64, u64),
    MalformedBoard,
    /// Carries the board that the alignment does not suit.
    Alignment(Rules),
    NameCount,
    Name(NameError),
    /// Carries the highest count.
    MalformedScore(u32),
    MatchAlreadyWon,
    /// Carries the number of the move in the list, from 1.
    MalformedMove(usize),
    IllegalMove(usize, Refusal),
}

/// What is wrong with a typed line. A number is the limit that it passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotUnderstood,
    NoSuchRow(usize),
    NoSuchColumn(usize),
    NoSuchCell(usize),
    NoSuchGame,
    TooManyNumbers,
    SeveralCells,
    NotUtf8,
    TooLong(u16),
}
