//! The choices that change how a game is shown, and never how it is played.

use crate::text::{Lang, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The program as it was called, so that the resume command runs from the same place.
    pub program: String,
    pub lang: Lang,
    pub ascii: bool,
    /// Whether line mode was asked for.
    pub plain: bool,
    pub ask: Ask,
    /// Whether line mode says everything in words, with no grid.
    pub words: bool,
}

/// How line mode asks for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    RowAndColumn,
    Cell,
}

impl Ask {
    pub const fn word(self) -> Word {
        match self {
            Self::RowAndColumn => Word::Row,
            Self::Cell => Word::Cell,
        }
    }
}
