//! The options that change how a game is shown, and never how it is played.

use super::arguments::{Arguments, Misuse};
use super::flag::Flag;
use super::values::{Value, choose};
use crate::text::{Complaint, Lang, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The program as it was called, so that the resume command runs from the same place.
    pub program: String,
    pub lang: Lang,
    /// The language of `--lang`, which outranks that of a saved game.
    pub chosen_lang: Option<Lang>,
    pub ascii: bool,
    /// Whether line mode was asked for.
    pub plain: bool,
    pub ask: Ask,
    /// Whether line mode says everything in words, with no grid.
    pub words: bool,
}

impl Options {
    /// The options in `arguments`, with `lang` unless they choose a language.
    pub fn read(arguments: &Arguments, program: String, lang: Lang) -> Result<Self, Misuse> {
        let (ask, words) = (arguments.get(Flag::Ask)?, arguments.has(Flag::Words));
        let chosen_lang = arguments.get(Flag::Lang)?;
        Ok(Self {
            program,
            lang: chosen_lang.unwrap_or(lang),
            chosen_lang,
            ascii: arguments.has(Flag::Ascii),
            plain: arguments.has(Flag::Plain) || ask.is_some() || words,
            words,
            ask: ask.unwrap_or_default(),
        })
    }

    /// Changes to the language of a saved game, unless the command line chose one.
    pub fn follow_saved(&mut self, lang: Lang) {
        self.lang = self.chosen_lang.unwrap_or(lang);
    }

    pub fn write(&self) -> Arguments {
        // The pattern has no `..`, so that a new option cannot be forgotten here.
        let &Self {
            program: _,
            chosen_lang: _,
            lang,
            ascii,
            plain,
            ask,
            words,
        } = self;
        Arguments::default()
            .switch(Flag::Plain, plain)
            .switch(Flag::Words, words)
            .switch(Flag::Ascii, ascii)
            .with(Flag::Ask, ask.unless_default())
            .with(Flag::Lang, Some(lang))
    }
}

/// How line mode asks for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    RowAndColumn,
    Cell,
}

impl Ask {
    /// The value of `--ask` in a command, which leaves the default out.
    pub(super) fn unless_default(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    const fn word(self) -> Word {
        match self {
            Self::RowAndColumn => Word::Row,
            Self::Cell => Word::Cell,
        }
    }
}

impl Value for Ask {
    fn read(text: &str) -> Result<Self, Complaint> {
        choose(&[Self::RowAndColumn, Self::Cell], |ask| ask.word().is(text))
    }

    fn write(&self) -> String {
        self.word().in_english().into()
    }
}
