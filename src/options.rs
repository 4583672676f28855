//! The choices that change how a game is shown, and never how it is played.

use crate::text::Lang;

#[derive(Clone, Debug)]
pub struct Options {
    /// The program as it was called, so that the resume command runs from the same place.
    pub program: String,
    pub lang: Lang,
    pub ascii: bool,
    /// Whether line mode was asked for.
    pub plain: bool,
    pub ask: Ask,
    /// The seed, if the user chose it.
    pub seed: Option<u64>,
}

/// How line mode asks for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    RowAndColumn,
    Cell,
}
