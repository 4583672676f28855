//! The boxes that open over the board, and what keys do in them.

use crossterm::event::{KeyCode, KeyEvent};

use super::app::App;
use super::keys::{self, Action, Effect};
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
        let is_character = matches!(keys::unmodified(key), Some(KeyCode::Char(_)));
        is_character && matches!(self, Self::Setup(setup) if matches!(setup.field, Field::Name(_)))
    }
}

impl App {
    pub(super) fn press_in(&mut self, dialog: Dialog, key: KeyEvent) -> Effect {
        let typed = keys::unmodified(key)
            .and_then(|code| code.as_char())
            .filter(|_| dialog.takes_as_text(key));
        let code = keys::unmodified(key).map(keys::lowercase);
        self.dialog = match (dialog, code, keys::action(key)) {
            (Dialog::Help { .. } | Dialog::Setup(_), Some(KeyCode::Esc), _)
            | (Dialog::Help { .. }, _, Some(Action::Help | Action::Play)) => None,
            (Dialog::Help { scroll }, _, Some(Action::Move(direction))) => {
                let shown = scroll.min(view::help_overflow(self));
                Some(Dialog::Help {
                    scroll: shown.saturating_add_signed(direction.offset().0),
                })
            }

            (Dialog::Setup(setup), Some(KeyCode::Enter), _) => self.submit(setup),
            (Dialog::Setup(mut setup), _, action) => {
                match (typed, code, action) {
                    (Some(character), ..) => setup.type_in(character),
                    (_, Some(KeyCode::Backspace), _) => setup.erase(),
                    (_, Some(KeyCode::Tab), _) => setup.step((1, 0)),
                    (.., Some(Action::Move(direction))) => setup.step(direction.offset()),
                    _ => return Effect::Nothing,
                }
                Some(Dialog::Setup(setup))
            }

            (Dialog::Confirm(setup), Some(KeyCode::Esc | KeyCode::Char('n')), _) => {
                setup.map(Dialog::Setup)
            }
            (Dialog::Confirm(setup), Some(KeyCode::Enter | KeyCode::Char('y' | 'o')), _) => {
                match setup {
                    Some(setup) => self.apply(&setup),
                    None => self.next_round(),
                }
                None
            }
            _ => return Effect::Nothing,
        };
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

    fn submit(&mut self, setup: Box<Setup>) -> Option<Dialog> {
        if self.series.is_round_under_way() && self.series.would_restart(&setup.settings()) {
            return Some(Dialog::Confirm(Some(setup)));
        }
        self.apply(&setup);
        None
    }

    fn apply(&mut self, setup: &Setup) {
        let settings = setup.settings();
        let restarts = self.series.would_restart(&settings);
        self.options.lang = setup.lang;
        self.series.change(settings);
        if restarts {
            self.greet_round();
        }
    }
}
