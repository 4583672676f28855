//! From an event of the terminal to the dialog or the action that it is for.

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{App, Effect};
use crate::tui::binding::{self, Key};
use crate::tui::dialog::Dialog;
use crate::tui::enter_guard::Press;
use crate::tui::keys::{self, Action};
use crate::tui::layout::Screen;

impl App {
    pub fn handle(&mut self, event: &Event) -> Effect {
        let had_a_warning_on_show = self.warns_of_a_failed_save && self.dialog.is_none();
        let effect = match *event {
            Event::Key(event) => self.key_event(event),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    self.press(Press::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => self.scroll(KeyCode::Up),
                MouseEventKind::ScrollDown => self.scroll(KeyCode::Down),
                _ => Effect::Nothing,
            },
            Event::Paste(ref text) => self.in_dialog(|dialog, _| dialog.paste(text)),
            Event::Resize(width, height) => {
                self.window = Rect::new(0, 0, width, height);
                Effect::Draw
            }
            _ => Effect::Nothing,
        };
        if had_a_warning_on_show && effect == Effect::Draw && !event.is_resize() {
            self.warns_of_a_failed_save = false;
        }
        self.follow_up();
        effect.max(self.catch_up())
    }

    /// Presses the key of `event`, or the two keys if it may be Esc and then another. In a name
    /// those are Alt with a key: if they closed the set-up, the rest of it would run as commands.
    fn key_event(&mut self, event: KeyEvent) -> Effect {
        let is_in_a_name = matches!(&self.dialog, Some(Dialog::Setup(form)) if form.is_in_a_name());
        let key = match binding::after_escape(event) {
            None => Key::of(event),
            Some(second) if is_in_a_name => Key::of(second).map(Key::with_alt),
            Some(second) => return self.escape_then(second),
        };
        key.map_or(Effect::Nothing, |key| self.press(Press::Key(key)))
    }

    fn escape_then(&mut self, second: KeyEvent) -> Effect {
        let escape = self.press(Press::Key(Key::ESC));
        // The two may also be an Alt chord, meant for a window manager. So the second key only
        // counts if the Esc had something to close, and never plays a cell or closes any more.
        let counts = |&key: &Key| match keys::action(key) {
            Some(Action::Play | Action::PlayNth(_) | Action::Close) => false,
            _ => escape != Effect::Nothing || key == Key::Ctrl('c'),
        };
        match Key::of(second).filter(counts) {
            Some(key) => escape.max(self.press(Press::Key(key))),
            None => escape,
        }
    }

    /// The wheel stands for an `arrow` in the dialogs that scroll.
    fn scroll(&mut self, arrow: KeyCode) -> Effect {
        match self.dialog {
            Some(Dialog::Games(_) | Dialog::Help(_)) => self.dispatch(Key::Plain(arrow)),
            _ => Effect::Nothing,
        }
    }

    /// Acts on a key or a click, as soon as the guard can tell that it was meant.
    fn press(&mut self, press: Press) -> Effect {
        let meant = self.enter_guard.admit(press, self.pace.now);
        let effects = meant.into_iter().map(|press| self.carry_out(press));
        effects.max().unwrap_or(Effect::Nothing)
    }

    pub(super) fn carry_out(&mut self, press: Press) -> Effect {
        match press {
            Press::Key(key) => self.dispatch(key),
            Press::Click(position) => self.click(position),
        }
    }

    /// Hands a key to the open dialog, or else acts on it.
    pub(super) fn dispatch(&mut self, key: Key) -> Effect {
        let action = keys::action(key);
        let effect = match action {
            _ if self.dialog.is_some() => {
                self.in_dialog(|dialog, window| dialog.press(key, window))
            }
            Some(action) if self.screen().is_some() || self.leads_off_a_large_board(action) => {
                self.act_or_wait(action)
            }
            _ => Effect::Nothing,
        };
        self.follow_up();
        match action {
            Some(Action::Interrupt(interrupt)) if effect == Effect::Nothing => {
                Effect::Interrupt(interrupt)
            }
            _ => effect,
        }
    }

    /// Whether `action` is a way back from a board that the window does not hold.
    fn leads_off_a_large_board(&self, action: Action) -> bool {
        let is_a_way_back = match action {
            Action::Undo => self.phase().is_of_a_puzzle(),
            _ => matches!(action, Action::Setup | Action::Continue),
        };
        is_a_way_back && Screen::holds_dialogs(self.window)
    }
}
