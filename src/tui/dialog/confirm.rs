//! The question that comes before something is lost.

use crossterm::event::KeyCode;

use super::outcome::{Button, Outcome};
use super::setup::Setup;
use crate::text::{Phrase, Word};
use crate::tui::binding::Binding::{self, Initial, Plain};
use crate::tui::binding::Key;

const KEYS: &[Binding<Outcome>] = &[
    Plain(KeyCode::Enter, Outcome::Accepted),
    Initial(Word::Yes, Outcome::Accepted),
    Plain(KeyCode::Esc, Outcome::Cancelled),
    Initial(Word::No, Outcome::Cancelled),
];

/// What a yes leads to.
pub enum Confirm {
    NextRound,
    Setup(Box<Setup>),
}

impl Confirm {
    pub const WIDTH: u16 = 36;
    pub const BUTTONS: [Button; 2] = [(KeyCode::Enter, Phrase::Yes), (KeyCode::Esc, Phrase::No)];

    pub fn press(key: Key) -> Outcome {
        key.action(KEYS).unwrap_or(Outcome::Ignored)
    }
}
