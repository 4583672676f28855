//! The command-line options, whose names are the same in every language.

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
    pub const ALL: &[Self] = &[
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
