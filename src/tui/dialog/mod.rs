//! The boxes that open over the board. Each owns its state, and answers a key with an [`Outcome`].

mod confirm;
mod help;
mod outcome;
mod setup;

use ratatui::layout::Rect;

use super::binding::Key;
pub use confirm::Confirm;
pub use help::{Help, HelpLine};
pub use outcome::{Button, Outcome};
pub use setup::Setup;

pub enum Dialog {
    Help(Help),
    Setup(Box<Setup>),
    Confirm(Confirm),
}

impl Dialog {
    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        match self {
            Self::Help(help) => help.press(key, window),
            Self::Setup(setup) => setup.press(key),
            Self::Confirm(_) => Confirm::press(key),
        }
    }

    /// Pasted text can be a name, and nothing else.
    pub fn paste(&mut self, text: &str) -> Outcome {
        match self {
            Self::Setup(setup) => setup.type_in(text),
            Self::Help(_) | Self::Confirm(_) => Outcome::Ignored,
        }
    }
}
