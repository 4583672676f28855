//! The keys in the bottom edge of a box, which a click presses.

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use crate::text::{Phrase, Text};
use crate::tui::binding::{Key, KeyLabel, key_names};
use crate::tui::layout::{Popup, columns, length};

/// Keys that are named together, and what they do. A click presses the last of them.
pub type Button = (&'static [KeyCode], Phrase);

pub struct Buttons {
    offered: &'static [Button],
    popup: Popup,
    pub labels: Vec<KeyLabel>,
}

impl Buttons {
    /// As many of the `offered` buttons as fit, from the first.
    pub fn new(offered: &'static [Button], popup: Popup, text: &dyn Text) -> Self {
        let label = |&(codes, purpose): &Button| KeyLabel {
            keys: key_names(codes.iter().copied(), text),
            purpose: text.phrase(purpose),
        };
        let mut labels: Vec<_> = offered.iter().map(label).collect();
        labels.truncate(popup.buttons_that_fit(&widths(&labels)));
        Self {
            offered,
            popup,
            labels,
        }
    }

    pub fn key_at(&self, position: Position) -> Option<Key> {
        let (codes, _) = self.offered[self.popup.button_at(position, &widths(&self.labels))?];
        codes.last().copied().map(Key::Plain)
    }
}

fn widths(labels: &[KeyLabel]) -> Vec<u16> {
    let width = |label: &KeyLabel| length(columns(&label.keys) + 1 + columns(label.purpose));
    labels.iter().map(width).collect()
}
