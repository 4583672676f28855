//! The words that a player may type. Every language is understood, whichever is spoken.

use super::{Lang, Text};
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
    /// Whether `typed` is this word, in any case, with or without its accents. A lone accented
    /// letter is none: `ù` lies beside Enter on a French keyboard, and does not mean `u`.
    pub fn is(self, typed: &str) -> bool {
        let bare = folded(typed);
        let mut spellings = Lang::ALL
            .iter()
            .flat_map(|lang| lang.text().spellings(self));
        (typed.is_ascii() || bare.len() > 1) && spellings.any(|spelling| folded(spelling) == bare)
    }

    /// The usual spelling in the language of `text`.
    pub fn spelling(self, text: &dyn Text) -> &'static str {
        text.spellings(self)[0]
    }

    /// The spelling that the resume command uses.
    pub fn in_english(self) -> &'static str {
        self.spelling(Lang::English.text())
    }
}
