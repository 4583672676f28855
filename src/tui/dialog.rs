//! The boxes that open over the board, and what keys do in them.

use crossterm::event::{KeyCode, KeyEvent};

use super::app::App;
use super::keys::{self, Action, Direction, Effect};
use super::setup::Setup;
use super::view;
use crate::text::Field;

/// In characters: far more than any name.
const LONGEST_PASTE: usize = 200;

#[derive(Clone)]
pub enum Dialog {
    Help {
        scroll: usize,
    },
    Setup(Box<Setup>),
    /// Asks before a round under way is abandoned: for a new set-up, or else for the next round.
    Confirm(Option<Box<Setup>>),
}

impl Dialog {
    /// Whether `key` is a character for a name, and so not a command.
    pub fn takes_as_text(&self, key: KeyEvent) -> bool {
        matches!(self, Self::Setup(setup) if name_character(setup, key).is_some())
    }
}

fn name_character(setup: &Setup, key: KeyEvent) -> Option<char> {
    let character = keys::unmodified(key)?.as_char();
    character.filter(|_| matches!(setup.field, Field::Name(_)))
}

impl App {
    pub(super) fn press_in(&mut self, dialog: Dialog, key: KeyEvent) -> Effect {
        match dialog {
            Dialog::Help { scroll } => self.press_in_help(scroll, key),
            Dialog::Setup(setup) => self.press_in_setup(setup, key),
            Dialog::Confirm(setup) => self.press_in_confirm(setup, key),
        }
    }

    fn press_in_help(&mut self, scroll: usize, key: KeyEvent) -> Effect {
        match (keys::unmodified(key), keys::action(key)) {
            (Some(KeyCode::Esc), _) | (_, Some(Action::Help | Action::Play)) => self.show(None),
            (_, Some(Action::Move(direction))) => {
                let (down, _) = direction.offset();
                let scroll = scroll
                    .min(view::help_overflow(self))
                    .saturating_add_signed(down);
                self.show(Some(Dialog::Help { scroll }))
            }
            _ => Effect::Nothing,
        }
    }

    fn press_in_setup(&mut self, mut setup: Box<Setup>, key: KeyEvent) -> Effect {
        if let Some(character) = name_character(&setup, key) {
            setup.type_in(character);
        } else if let Some(Action::Move(direction)) = keys::action(key) {
            setup.step(direction.offset());
        } else {
            match keys::unmodified(key) {
                Some(KeyCode::Tab) => setup.step(Direction::Down.offset()),
                Some(KeyCode::Backspace) => setup.erase(),
                Some(KeyCode::Enter) => return self.submit(setup),
                Some(KeyCode::Esc) => return self.show(None),
                _ => return Effect::Nothing,
            }
        }
        self.show(Some(Dialog::Setup(setup)))
    }

    /// Takes yes and no in either language.
    fn press_in_confirm(&mut self, setup: Option<Box<Setup>>, key: KeyEvent) -> Effect {
        match keys::unmodified(key).map(keys::lowercase) {
            Some(KeyCode::Enter | KeyCode::Char('y' | 'o')) => {
                match setup {
                    Some(setup) => self.apply(&setup),
                    None => self.next_round(),
                }
                self.show(None)
            }
            Some(KeyCode::Esc | KeyCode::Char('n')) => self.show(setup.map(Dialog::Setup)),
            _ => Effect::Nothing,
        }
    }

    fn show(&mut self, dialog: Option<Dialog>) -> Effect {
        self.dialog = dialog;
        Effect::Draw
    }

    /// Pasted text can be a name, and nothing else.
    pub(super) fn paste(&mut self, text: &str) -> Effect {
        let Some(Dialog::Setup(setup)) = &mut self.dialog else {
            return Effect::Nothing;
        };
        text.chars()
            .take(LONGEST_PASTE)
            .for_each(|character| setup.type_in(character));
        Effect::Draw
    }

    fn submit(&mut self, setup: Box<Setup>) -> Effect {
        if self.series.is_round_under_way() && self.series.would_restart(&setup.settings()) {
            return self.show(Some(Dialog::Confirm(Some(setup))));
        }
        self.apply(&setup);
        self.show(None)
    }

    fn apply(&mut self, setup: &Setup) {
        self.options.lang = setup.lang;
        let restarted = self.series.change(setup.settings());
        if restarted {
            self.forget_last_round();
        }
    }
}
