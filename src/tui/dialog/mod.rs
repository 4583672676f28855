//! The boxes that open over the board. Each owns its state, and answers a key with an [`Outcome`].

mod buttons;
mod card;
mod confirm;
mod games;
mod help;
mod name_field;
mod setup;

use ratatui::layout::{Position, Rect};

use super::binding::Key;
use super::layout::Popup;
use crate::text::Text;
pub use buttons::Buttons;
pub use card::Card;
pub use confirm::{Confirm, OnYes};
pub use games::{Entry, GameList, Page};
pub use help::{Help, HelpLine};
pub use name_field::NameField;
pub use setup::{Field, Setup};

pub enum Dialog {
    Help(Help),
    Setup(Box<Setup>),
    Confirm(Confirm),
    Games(GameList),
}

/// What a key or a click did to a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The key means nothing here.
    Ignored,
    /// The dialog stays open, and the same press may be repeated freely.
    Edited,
    /// The dialog stays open, and the same press would now close it.
    MovedOn,
    Accepted,
    Cancelled,
    /// The selected game is to be deleted, after a question.
    DeletionAsked,
}

impl Dialog {
    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        match self {
            Self::Help(help) => help.press(key, window),
            Self::Setup(setup) => setup.press(key),
            Self::Confirm(confirm) => confirm.press(key),
            Self::Games(games) => games.press(key, window),
        }
    }

    /// A click on a key in the bottom edge presses it.
    pub fn click(&mut self, position: Position, window: Rect) -> Outcome {
        let popup = self.popup(window);
        match (self.buttons(popup).key_at(position), self) {
            (Some(key), dialog) => dialog.press(key, window),
            (None, Self::Setup(setup)) => setup.click(position, popup),
            (None, Self::Games(games)) => games.click(position, window),
            (None, _) => Outcome::Ignored,
        }
    }

    /// Pasted text can be a name, and nothing else.
    pub fn paste(&mut self, text: &str) -> Outcome {
        match self {
            Self::Setup(setup) => setup.paste(text),
            Self::Help(_) | Self::Confirm(_) | Self::Games(_) => Outcome::Ignored,
        }
    }

    /// The dialog's language. The set-up and its question use the one chosen in the form.
    pub fn text(&self) -> &'static dyn Text {
        match self {
            Self::Help(help) => help.lang.text(),
            Self::Setup(setup) => setup.lang.text(),
            Self::Confirm(confirm) => confirm.lang.text(),
            Self::Games(games) => games.lang.text(),
        }
    }

    fn popup(&self, window: Rect) -> Popup {
        match self {
            Self::Help(help) => help.page(window).0,
            Self::Setup(_) => Setup::popup(window),
            Self::Confirm(confirm) => confirm.page(window).0,
            Self::Games(games) => games.page(window).popup,
        }
    }

    /// The keys in the bottom edge, as many as fit.
    pub fn buttons(&self, popup: Popup) -> Buttons {
        let offered = match self {
            Self::Help(_) => Help::buttons(popup),
            Self::Setup(setup) => setup.buttons(),
            Self::Confirm(confirm) => confirm.buttons(popup),
            Self::Games(_) => GameList::BUTTONS,
        };
        Buttons::new(offered, popup, self.text())
    }
}
