//! What the game answers to text that it cannot use. Each language turns these into sentences.

use super::Naming;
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
    /// A value with spaces was typed without quotes. The text is the whole value.
    Unquoted(String),
    /// The value is none of the choices, which the text lists.
    NotAmong(String),
    NotInRange(u64, u64),
    MalformedBoard,
    /// The length of a winning line does not suit this board.
    Alignment(Rules),
    NameCount,
    Name(NameError),
    /// The score is not three numbers up to this limit.
    MalformedScore(u32),
    MatchAlreadyWon,
    /// The move with this number, from 1, is not a row and a column.
    MalformedMove(usize),
    IllegalMove(usize, Refusal, Naming),
    /// The moves are cell numbers. The text is the same moves, by row and column.
    CellNumbers(String),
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
