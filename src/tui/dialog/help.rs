//! The rules and the keys, on a page that scrolls where it must.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Button, Outcome};
use crate::game::Rules;
use crate::text::{Lang, Phrase};
use crate::tui::binding::Binding::{self, Arrows, Letter, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::keys;
use crate::tui::layout::{Popup, indent, length, widest, wrap};

#[derive(Clone, Copy)]
enum Action {
    Scroll(Direction),
    Close,
}

const KEYS: &[Binding<Action>] = &[
    Arrows(Action::Scroll),
    Steering(Action::Scroll),
    Plain(KeyCode::Esc, Action::Close),
    Plain(KeyCode::Enter, Action::Close),
    Plain(KeyCode::F(1), Action::Close),
    Letter(' ', Action::Close),
    Letter('?', Action::Close),
];
const WIDTH: u16 = 78;

pub struct Help {
    rules: Rules,
    pub lang: Lang,
    scroll: u16,
}

/// The names of keys, then plain words. Either may be empty.
pub struct HelpLine {
    pub keys: String,
    pub words: String,
}

impl Help {
    pub const fn new(rules: Rules, lang: Lang) -> Self {
        Self {
            rules,
            lang,
            scroll: 0,
        }
    }

    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        match key.action(KEYS) {
            Some(Action::Scroll(direction)) => {
                let scroll = usize::from(self.scroll(self.page(window).0));
                self.scroll = length(scroll.saturating_add_signed(direction.offset().0));
                Outcome::Edited
            }
            Some(Action::Close) => Outcome::Cancelled,
            None => Outcome::Ignored,
        }
    }

    /// The lines of the page, and the box that `window` gives them.
    pub fn page(&self, window: Rect) -> (Popup, Vec<HelpLine>) {
        let lines = self.lines(Popup::text_width(window, WIDTH));
        (Popup::new(window, WIDTH, lines.len()), lines)
    }

    pub fn scroll(&self, popup: Popup) -> u16 {
        self.scroll.min(popup.overflow)
    }

    pub const fn buttons(popup: Popup) -> &'static [Button] {
        const CLOSE: Button = (&[KeyCode::Esc], Phrase::Close);
        if popup.overflow > 0 {
            &[(&[KeyCode::Up, KeyCode::Down], Phrase::Scroll), CLOSE]
        } else {
            &[CLOSE]
        }
    }

    /// The rules, then the keys. What a key does stands beside it, or under it in a narrow window.
    fn lines(&self, width: u16) -> Vec<HelpLine> {
        let text = self.lang.text();
        let rows = keys::help(self.rules, text);
        let column = widest(rows.iter().map(|(keys, _)| keys)) + 3;
        let side_by_side = column + widest(rows.iter().map(|(_, it)| it)) <= width.into();

        let mut lines = Vec::new();
        let mut add = |keys, words| lines.push(HelpLine { keys, words });
        for paragraph in [&text.rules(self.rules), text.phrase(Phrase::AboutPuzzles)] {
            for words in wrap(paragraph, width) {
                add(String::new(), words);
            }
        }
        add(String::new(), String::new());
        for (keys, purpose) in rows {
            if side_by_side {
                add(format!("{keys:column$}"), purpose.into());
                continue;
            }
            for keys in wrap(&keys, width) {
                add(keys, String::new());
            }
            for words in indent(purpose, width) {
                add(String::new(), words);
            }
        }
        lines
    }
}
