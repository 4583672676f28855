//! What there is to say, as data. Each language turns it into words.

use crate::series::NameError;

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
    Yes,
    No,
    Scroll,
    Close,
}

/// Something that keys do in the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move,
    Play,
    PlayNumber,
    Undo,
    Redo,
    NextRound,
    Help,
    Quit,
}

/// A control in a word or two for the key bar, and in full for the help.
pub struct Caption {
    pub short: &'static str,
    pub long: &'static str,
}

/// A command-line option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Names,
    Wins,
    First,
    Seed,
    Lang,
    Ascii,
    Help,
    Version,
}

/// What is wrong with an option's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// Carries the accepted values.
    NotAmong(&'static str),
    NotInRange(u64, u64),
    NameCount,
    Name(NameError),
}
