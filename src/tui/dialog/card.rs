//! The card of how never to lose. It ends the lessons, and heads the help where it serves.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::buttons::{Button, Buttons};
use crate::text::{Phrase, Text, puzzles};
use crate::tui::keys;
use crate::tui::layout::{Popup, wrap, wrap_after};

const WIDTH: u16 = 66;
const BUTTONS: &[Button] = &[
    (&[KeyCode::Char(keys::PLAY_HARD)], Phrase::PlayHard),
    (&[KeyCode::Enter], Phrase::GoOn),
];

/// The card as an ending. Unlike a dialog, it leaves the keys to the game.
pub struct Card {
    pub popup: Popup,
    pub lines: Vec<String>,
    pub buttons: Buttons,
}

impl Card {
    /// The roomiest form of the card that `window` holds.
    pub fn new(text: &dyn Text, window: Rect) -> Self {
        let width = Popup::text_width(window, WIDTH);
        let wrapped = |phrase| wrap(text.phrase(phrase), width);
        let rules = rule_lines(text, width);
        let parts = [
            wrapped(Phrase::CardOpening),
            rules.clone(),
            wrapped(Phrase::CardOffer),
        ];
        let (airy, tight) = (parts.join(&String::new()), parts.concat());
        let packed = [wrapped(Phrase::ShortCardOpening), rules].concat();

        let popup = |lines: &Vec<String>| Popup::new(window, WIDTH, lines.len());
        let fitting = [airy, tight]
            .into_iter()
            .find(|lines| popup(lines).overflow == 0);
        let lines = fitting.unwrap_or(packed);
        Self {
            popup: popup(&lines),
            buttons: Buttons::new(BUTTONS, popup(&lines), text),
            lines,
        }
    }
}

/// The rules, each wrapped beside its number.
pub fn rule_lines(text: &dyn Text, width: u16) -> Vec<String> {
    let wrapped = |(number, rule)| wrap_after([&format!("{number} "), "  "], rule, width);
    (1..)
        .zip(puzzles::card_rules(text))
        .flat_map(wrapped)
        .collect()
}
