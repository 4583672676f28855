//! Every command-line option. One table drives the parser and `--help`.
//!
//! To add an option, give it a row here, and read it in `record` if it describes the game or in
//! `options` if it changes how the game is shown.

use std::fmt;

use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Continue,
    Names,
    Wins,
    Vs,
    First,
    Vanish,
    Board,
    Align,
    Puzzle,
    Lang,
    Ascii,
    Plain,
    Ask,
    Words,
    Moves,
    Score,
    Seed,
    Analyse,
    Help,
    Version,
}

/// A flag, the name after its two dashes, what follows the name, and its purpose in the help.
pub type Row = (Flag, &'static str, Takes, Phrase);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    /// A value, which the help writes this way in every language.
    Symbol(&'static str),
    /// A value, which the help names in the user's language.
    Named(Phrase),
}

/// The rows under each heading of the help, the everyday options first.
#[rustfmt::skip]
pub const TABLE: &[(Phrase, &[Row])] = &[
    (Phrase::GameFlags, &[
        (Flag::Continue, "continue", Takes::Nothing, Phrase::ContinueFlag),
        (Flag::Names, "names", Takes::Named(Phrase::NamesValue), Phrase::NamesFlag),
        (Flag::Wins, "wins", Takes::Symbol("N"), Phrase::WinsFlag),
        (Flag::Vs, "vs", Takes::Named(Phrase::LevelValue), Phrase::VsFlag),
        (Flag::First, "first", Takes::Symbol("1|2"), Phrase::FirstFlag),
        (Flag::Vanish, "vanish", Takes::Nothing, Phrase::VanishFlag),
        (Flag::Board, "board", Takes::Named(Phrase::BoardValue), Phrase::BoardFlag),
        (Flag::Align, "align", Takes::Symbol("K"), Phrase::AlignFlag),
        (Flag::Puzzle, "puzzle", Takes::Symbol("N"), Phrase::PuzzleFlag),
    ]),
    (Phrase::DisplayFlags, &[
        (Flag::Lang, "lang", Takes::Symbol("en|fr"), Phrase::LangFlag),
        (Flag::Ascii, "ascii", Takes::Nothing, Phrase::AsciiFlag),
        (Flag::Plain, "plain", Takes::Nothing, Phrase::PlainFlag),
        (Flag::Ask, "ask", Takes::Symbol("row|cell"), Phrase::AskFlag),
        (Flag::Words, "words", Takes::Nothing, Phrase::WordsFlag),
    ]),
    (Phrase::PositionFlags, &[
        (Flag::Moves, "moves", Takes::Named(Phrase::MovesValue), Phrase::MovesFlag),
        (Flag::Score, "score", Takes::Named(Phrase::ScoreValue), Phrase::ScoreFlag),
        (Flag::Seed, "seed", Takes::Symbol("N"), Phrase::SeedFlag),
        (Flag::Analyse, "analyse", Takes::Nothing, Phrase::AnalyseFlag),
    ]),
];

/// The two flags that only print something, each with its short form and its name. The help gives
/// them no row, so that it fits 24 lines.
pub const PRINTING: [(Flag, &str, &str); 2] =
    [(Flag::Help, "-h", "help"), (Flag::Version, "-V", "version")];

impl Flag {
    pub fn all() -> impl Iterator<Item = Self> {
        rows().map(|row| row.0).chain(PRINTING.map(|row| row.0))
    }

    /// The flag that `word` spells, dashes included.
    pub fn spelled(word: &str) -> Option<Self> {
        match word.strip_prefix("--") {
            Some(name) => Self::all().find(|flag| flag.name() == name),
            None => PRINTING.iter().find(|row| row.1 == word).map(|row| row.0),
        }
    }

    /// Whether the flag is part of the game itself, and so cannot go with a saved game.
    pub const fn describes_the_game(self) -> bool {
        use Flag::{Analyse, Ascii, Ask, Continue, Help, Lang, Plain, Version, Words};
        !matches!(
            self,
            Continue | Lang | Ascii | Plain | Ask | Words | Analyse | Help | Version
        )
    }

    pub fn name(self) -> &'static str {
        let listed = rows().map(|(flag, name, ..)| (flag, name));
        let mut names = listed.chain(PRINTING.map(|(flag, _, name)| (flag, name)));
        names
            .find(|row| row.0 == self)
            .expect("every flag has a row")
            .1
    }

    pub fn takes_value(self) -> bool {
        rows().any(|(flag, _, takes, _)| flag == self && takes != Takes::Nothing)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "--{}", self.name())
    }
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.iter().flat_map(|&(_, rows)| rows).copied()
}
