//! What all dialogs share: the keys that they offer, and how they answer one.

use crossterm::event::KeyCode;

use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The key means nothing here.
    Ignored,
    /// The dialog stays open.
    Edited,
    Accepted,
    Cancelled,
}

/// Keys in a dialog's bottom edge, and what they do. A click presses the last of them.
pub type Button = (&'static [KeyCode], Phrase);
