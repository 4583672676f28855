//! The question that comes before a round is dropped or a match is left.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Outcome;
use super::buttons::Button;
use super::setup::Setup;
use crate::series::Stakes;
use crate::text::{Lang, Phrase, Word};
use crate::tui::binding::Binding::{self, Initial, Plain};
use crate::tui::binding::Key;
use crate::tui::layout::{Popup, balance};

const KEYS: &[Binding<Outcome>] = &[
    Plain(KeyCode::Enter, Outcome::Accepted),
    Initial(Word::Yes, Outcome::Accepted),
    Plain(KeyCode::Esc, Outcome::Cancelled),
    Initial(Word::No, Outcome::Cancelled),
];

const WIDTH: u16 = 40;

pub struct Confirm {
    pub stakes: Stakes,
    pub on_yes: OnYes,
    pub lang: Lang,
}

/// What a yes leads to.
pub enum OnYes {
    NextRound,
    Apply(Box<Setup>),
}

impl Confirm {
    pub const BUTTONS: &[Button] = &[
        (&[KeyCode::Enter], Phrase::Yes),
        (&[KeyCode::Esc], Phrase::No),
    ];

    pub fn press(key: Key) -> Outcome {
        key.action(KEYS).unwrap_or(Outcome::Ignored)
    }

    /// The lines of the question, and the box that `window` gives them.
    pub fn page(&self, window: Rect) -> (Popup, Vec<String>) {
        let question = self.lang.text().question(self.stakes);
        let wrapped = |sentence| balance(sentence, Popup::text_width(window, WIDTH));
        let lines: Vec<String> = question.lines().flat_map(wrapped).collect();
        (Popup::new(window, WIDTH, lines.len()), lines)
    }
}
