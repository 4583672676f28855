//! The rules and the keys, on a page that scrolls where it must.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Outcome;
use super::buttons::Button;
use super::card;
use crate::game::Rules;
use crate::play::Session;
use crate::text::{Lang, Phrase};
use crate::tui::binding::Binding::{self, Arrows, Letter, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::keys;
use crate::tui::layout::{Popup, indent, length, widest, wrap};

#[derive(Clone, Copy)]
enum HelpAction {
    Scroll(Direction),
    Close,
}

const KEYS: &[Binding<HelpAction>] = &[
    Arrows(HelpAction::Scroll),
    Steering(HelpAction::Scroll),
    Plain(KeyCode::Esc, HelpAction::Close),
    Plain(KeyCode::Enter, HelpAction::Close),
    Plain(KeyCode::F(1), HelpAction::Close),
    Letter(' ', HelpAction::Close),
    Letter('?', HelpAction::Close),
];
const WIDTH: u16 = 78;

pub struct Help {
    rules: Rules,
    is_in_a_puzzle: bool,
    has_the_card: bool,
    pub lang: Lang,
    scroll: u16,
}

/// The names of keys, then plain words. Either may be empty.
pub struct HelpLine {
    pub keys: String,
    pub words: String,
}

impl Help {
    pub fn new(session: &Session, lang: Lang) -> Self {
        let is_in_a_puzzle = session.phase().is_of_a_puzzle();
        Self {
            rules: session.rules(),
            is_in_a_puzzle,
            has_the_card: is_in_a_puzzle || session.series().settings().is_the_cards_game(),
            lang,
            scroll: 0,
        }
    }

    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        match key.action(KEYS) {
            Some(HelpAction::Scroll(direction)) => {
                let scroll = usize::from(self.scroll(self.page(window).0));
                self.scroll = length(scroll.saturating_add_signed(direction.offset().0));
                Outcome::Edited
            }
            Some(HelpAction::Close) => Outcome::Cancelled,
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

    /// What comes before the keys: the card where it serves, or else the rules of the game.
    fn introduction(&self, width: u16) -> Vec<String> {
        let text = self.lang.text();
        let wrapped = |phrase| wrap(text.phrase(phrase), width);
        let rules = wrap(&text.rules(self.rules), width);
        if !self.has_the_card {
            return [rules, wrapped(Phrase::AboutPuzzles)].concat();
        }
        let mut lines = [wrapped(Phrase::CardOpening), card::rule_lines(text, width)].concat();
        if self.rules != Rules::CLASSIC {
            lines.extend([wrapped(Phrase::CardIsFor3x3), rules].join(&String::new()));
        }
        lines
    }

    /// The introduction, then the keys. In a narrow window, what a key does goes under it.
    fn lines(&self, width: u16) -> Vec<HelpLine> {
        let text = self.lang.text();
        let rows = keys::help(self.rules, self.is_in_a_puzzle, text);
        let column = widest(rows.iter().map(|(keys, _)| keys)) + 3;
        let side_by_side = column + widest(rows.iter().map(|(_, it)| it)) <= width.into();

        let mut lines = Vec::new();
        let mut add = |keys, words| lines.push(HelpLine { keys, words });
        if self.has_the_card {
            add(text.phrase(Phrase::CardTitle).into(), String::new());
        }
        for words in self.introduction(width) {
            add(String::new(), words);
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
