//! The boxes that open over the board. Each owns its state, and answers a key with an [`Outcome`].

mod confirm;
mod games;
mod help;
mod setup;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::binding::{Key, KeyLabel, key_names};
use super::layout::{Popup, length};
use crate::text::{Phrase, Text};
pub use confirm::{Confirm, OnYes};
pub use games::Games;
pub use help::{Help, HelpLine};
pub use setup::{Field, Setup};

pub enum Dialog {
    Help(Help),
    Setup(Box<Setup>),
    Confirm(Confirm),
    Games(Games),
}

/// What a key or a click did to a dialog.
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
type Button = (&'static [KeyCode], Phrase);

impl Dialog {
    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        match self {
            Self::Help(help) => help.press(key, window),
            Self::Setup(setup) => setup.press(key),
            Self::Confirm(_) => Confirm::press(key),
            Self::Games(games) => games.press(key),
        }
    }

    /// A click on a key in the bottom edge presses it.
    pub fn click(&mut self, position: Position, window: Rect) -> Outcome {
        let popup = self.popup(window);
        let buttons = self.buttons(popup);
        match (popup.button_at(position, &widths(&buttons)), self) {
            (Some(index), dialog) => dialog.press(buttons[index].0, window),
            (None, Self::Setup(setup)) => setup.click(position, popup),
            (None, Self::Games(games)) => games.click(position, window),
            (None, _) => Outcome::Ignored,
        }
    }

    /// Pasted text can be a name, and nothing else.
    pub fn paste(&mut self, text: &str) -> Outcome {
        match self {
            Self::Setup(setup) => setup.type_in(text),
            Self::Help(_) | Self::Confirm(_) | Self::Games(_) => Outcome::Ignored,
        }
    }

    /// The set-up, and its question, speak the language that it has chosen.
    fn text(&self) -> &'static dyn Text {
        match self {
            Self::Help(help) => help.lang.text(),
            Self::Setup(setup) => setup.lang.text(),
            Self::Confirm(confirm) => confirm.lang.text(),
            Self::Games(games) => games.lang.text(),
        }
    }

    pub fn title(&self) -> Option<&'static str> {
        Some(self.text().phrase(match self {
            Self::Help(_) => Phrase::HelpTitle,
            Self::Setup(_) => Phrase::SetupTitle,
            Self::Games(_) => Phrase::GamesTitle,
            Self::Confirm(_) => return None,
        }))
    }

    pub fn popup(&self, window: Rect) -> Popup {
        match self {
            Self::Help(help) => help.page(window).0,
            Self::Setup(_) => Setup::popup(window),
            Self::Confirm(confirm) => confirm.page(window).0,
            Self::Games(games) => games.page(window).0,
        }
    }

    /// The keys in the bottom edge, as many as fit.
    pub fn buttons(&self, popup: Popup) -> Vec<(Key, KeyLabel)> {
        let offered = match self {
            Self::Help(_) => Help::buttons(popup),
            Self::Setup(_) => Setup::BUTTONS,
            Self::Confirm(_) => Confirm::BUTTONS,
            Self::Games(_) => Games::BUTTONS,
        };
        let text = self.text();
        let named = |&(codes, purpose): &Button| {
            let (keys, purpose) = (key_names(codes.iter().copied(), text), text.phrase(purpose));
            Some((Key::Plain(*codes.last()?), KeyLabel { keys, purpose }))
        };
        let mut buttons: Vec<_> = offered.iter().filter_map(named).collect();
        buttons.truncate(popup.buttons_that_fit(&widths(&buttons)));
        buttons
    }
}

fn widths(buttons: &[(Key, KeyLabel)]) -> Vec<u16> {
    let width = |label: &KeyLabel| length(label.keys.width() + 1 + label.purpose.width());
    buttons.iter().map(|(_, label)| width(label)).collect()
}
