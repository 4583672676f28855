//! The command-line options, whose names are the same in every language.

use std::fmt;

use super::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Continue,
    Vs,
    Board,
    Align,
    Vanish,
    Analyse,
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
    Words,
    Help,
    Version,
}

impl Flag {
    /// Every flag under its heading in the help, the everyday ones first.
#[rustfmt::skip]
    pub const GROUPS: &[(Phrase, &[Self])] = &[
        (Phrase::GameFlags, &[
            Self::Continue, Self::Names, Self::Wins, Self::Vs, Self::First, Self::Vanish,
            Self::Board, Self::Align,
        ]),
        (Phrase::DisplayFlags, &[Self::Lang, Self::Ascii, Self::Plain, Self::Ask, Self::Words]),
        (Phrase::PositionFlags, &[Self::Moves, Self::Score, Self::Seed, Self::Analyse]),
        (Phrase::OtherFlags, &[Self::Help, Self::Version]),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|&(_, flags)| flags).copied()
    }

    /// Whether it is part of the game itself, and so cannot go with a saved one.
    pub const fn describes_the_game(self) -> bool {
        match self {
            Self::Vs
            | Self::Board
            | Self::Align
            | Self::Names
            | Self::Wins
            | Self::First
            | Self::Moves
            | Self::Score
            | Self::Seed
            | Self::Vanish => true,
            Self::Continue
            | Self::Lang
            | Self::Ascii
            | Self::Plain
            | Self::Ask
            | Self::Words
            | Self::Help
            | Self::Version
            | Self::Analyse => false,
        }
    }

    /// The flag that `word` is, dashes included.
    pub fn spelled(word: &str) -> Option<Self> {
        Self::all().find(|flag| {
            word.strip_prefix("--") == Some(flag.name())
                || flag
                    .letter()
                    .is_some_and(|letter| word == format!("-{letter}"))
        })
    }

    pub const fn takes_value(self) -> bool {
        !matches!(
            self,
            Self::Vanish
                | Self::Analyse
                | Self::Continue
                | Self::Words
                | Self::Ascii
                | Self::Plain
                | Self::Help
                | Self::Version
        )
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
            Self::Continue => "continue",
            Self::Words => "words",
            Self::Vanish => "vanish",
            Self::Analyse => "analyse",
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
