//! The words that a player may type. Every language is understood, whichever is spoken.

use super::Lang;
use crate::engine::Level;
use crate::play::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Undo,
    Redo,
    Hint,
    Analyse,
    Board,
    Score,
    Card,
    Continue,
    Delete,
    Skip,
    Help,
    Quit,
    Yes,
    No,
    Row,
    Cell,
    Level(Level),
}

impl Word {
    /// Whether `typed` is this word, in any case, with or without its accents.
    pub fn is(self, typed: &str) -> bool {
        let typed = folded(typed);
        let mut spellings = Lang::ALL
            .iter()
            .flat_map(|lang| lang.text().spellings(self));
        spellings.any(|spelling| folded(spelling) == typed)
    }

    /// The spelling that the resume command uses.
    pub fn in_english(self) -> &'static str {
        Lang::English.text().spellings(self)[0]
    }
}
