//! The command-line options, whose names are the same in every language.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Vs,
    Board,
    Align,
    Names,
    Wins,
    First,
    Moves,
    Score,
    Seed,
    Lang,
    Ascii,
    Plain,
    Ask,
    Help,
    Version,
}

impl Flag {
    /// In the order of the help.
    pub const ALL: [Self; 15] = [
        Self::Vs,
        Self::Board,
        Self::Align,
        Self::Names,
        Self::Wins,
        Self::First,
        Self::Moves,
        Self::Score,
        Self::Seed,
        Self::Lang,
        Self::Ascii,
        Self::Plain,
        Self::Ask,
        Self::Help,
        Self::Version,
    ];

    /// The flag that `word` is, dashes included.
    pub fn spelled(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|flag| {
            word.strip_prefix("--") == Some(flag.name())
                || flag
                    .letter()
                    .is_some_and(|letter| word == format!("-{letter}"))
        })
    }

    pub const fn takes_value(self) -> bool {
        !matches!(self, Self::Ascii | Self::Plain | Self::Help | Self::Version)
    }

    /// What follows a single dash.
    pub const fn letter(self) -> Option<char> {
        match self {
            Self::Help => Some('h'),
            Self::Version => Some('V'),
            _ => None,
        }
    }

    /// What follows the two dashes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vs => "vs",
            Self::Board => "board",
            Self::Align => "align",
            Self::Names => "names",
            Self::Wins => "wins",
            Self::First => "first",
            Self::Moves => "moves",
            Self::Score => "score",
            Self::Seed => "seed",
            Self::Lang => "lang",
            Self::Ascii => "ascii",
            Self::Plain => "plain",
            Self::Ask => "ask",
            Self::Help => "help",
            Self::Version => "version",
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "--{}", self.name())
    }
}
