//! What there is to say, as data. Each language turns it into words.

use crate::game::Player;
use crate::series::{NameError, Refusal};

/// Words that never vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    About,
    Usage,
    Options,
    Draws,
    HelpTitle,
    AbandonRound,
    WindowTooSmall,
    EnterKey,
    SpaceKey,
    EscapeKey,
    ShiftKey,
    Yes,
    No,
    Scroll,
    Close,
    ToResume,
    RowPrompt,
    ColumnPrompt,
    CellPrompt,
    HowToTypeAMove,
    HowToTypeACell,
    Commands,
    InputEnded,
    Thinking,
    Legend,
    ToTryAgain,
    SetupTitle,
    Apply,
    Cancel,
    LanguageName,
}

/// Something that keys do in the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move,
    Jump,
    Play,
    PlayNumber,
    Undo,
    Redo,
    NextRound,
    Hint,
    Analyse,
    TryAgain,
    Setup,
    Help,
    Repaint,
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    Quit,
}

/// A control in a word or two for the key bar, and in full for the help.
pub struct Caption {
    pub short: &'static str,
    pub long: &'static str,
}

/// A row of the set-up form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Opponent,
    Board,
    Match,
    Name(Player),
    Language,
}

/// What is wrong with an option's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// Carries the accepted values.
    NotAmong(&'static str),
    NotInRange(u64, u64),
    MalformedBoard,
    NameCount,
    Name(NameError),
    /// Carries the highest count.
    MalformedScore(u32),
    MatchAlreadyWon,
    /// Carries the place of the move in the list, from 1.
    MalformedMove(usize),
    IllegalMove(usize, Refusal),
}

/// What is wrong with a typed line. A number is the limit that it passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NotUnderstood,
    NoSuchRow(usize),
    NoSuchColumn(usize),
    NoSuchCell(usize),
    TooManyNumbers,
    SeveralCells,
    NotUtf8,
    TooLong(u16),
}
