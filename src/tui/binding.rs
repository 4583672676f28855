//! How a key press is matched with a table of bindings, and how bindings are named.

use std::iter::zip;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::{Phrase, Text, Word};

/// A key press, whichever way the terminal spelled it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// An arrow with Shift. With a letter, Shift just gives a plain capital.
    Shifted(KeyCode),
    Ctrl(char),
    /// A key with Alt, or one that types nothing with Ctrl. Only a name has a use for these.
    Chord(KeyCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// Keys that go by one name, and the action `A` that each stands for.
#[derive(Clone, Copy)]
pub enum Binding<A> {
    Plain(KeyCode, A),
    Letter(char, A),
    Ctrl(char, A),
    /// The letter that stands for a word, in any language.
    Initial(Word, A),
    Arrows(fn(Direction) -> A),
    ShiftedArrows(fn(Direction) -> A),
    /// `h`, `j`, `k` and `l`.
    Steering(fn(Direction) -> A),
    /// Home, Page Down, Page Up and End.
    Paging(fn(Direction) -> A),
    /// `1` to `9`, each of which stands for its index.
    Digits(fn(usize) -> A),
    /// The digit keys of a French or a Belgian keyboard, without Shift.
    AzertyDigits(fn(usize) -> A),
}

/// The name of a key, and what it does in a word or two.
pub struct KeyLabel {
    pub keys: String,
    pub purpose: &'static str,
}

const DIGITS: &str = "123456789";
/// The top row of a French PC keyboard, then that of a French Mac or a Belgian keyboard.
const AZERTY_ROWS: [&str; 2] = ["&é\"'(-è_ç", "&é\"'(§è!ç"];
/// The directions of the keys in `ARROWS`, `PAGING` and `STEERING`, in their order.
const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Down,
    Direction::Up,
    Direction::Right,
];
const ARROWS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];
const PAGING: [KeyCode; 4] = [
    KeyCode::Home,
    KeyCode::PageDown,
    KeyCode::PageUp,
    KeyCode::End,
];
const STEERING: [char; 4] = ['h', 'j', 'k', 'l'];

impl Key {
    pub const ENTER: Self = Self::Plain(KeyCode::Enter);
    pub const SPACE: Self = Self::Plain(KeyCode::Char(' '));
    pub const ESC: Self = Self::Plain(KeyCode::Esc);

    /// The key that `event` presses, or `None` for a release.
    pub fn of(event: KeyEvent) -> Option<Self> {
        let held = event.modifiers - KeyModifiers::SHIFT;
        // Windows reports AltGr as Ctrl with Alt, and what it types is a plain character.
        let is_plain = held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        match event.code {
            _ if !event.is_press() => None,
            KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
                Some(match letter.to_ascii_lowercase() {
                    // A line feed, as tmux sends for the keypad's Enter.
                    'j' | 'm' => Self::ENTER,
                    'h' => Self::Plain(KeyCode::Backspace),
                    letter => Self::Ctrl(letter),
                })
            }
            code if !is_plain => Some(Self::Chord(code)),
            arrow if is_shifted && ARROWS.contains(&arrow) => Some(Self::Shifted(arrow)),
            code => Some(Self::Plain(code)),
        }
    }

    /// This key with Alt held down. Ctrl-C stays what it is, so that it always quits.
    pub const fn with_alt(self) -> Self {
        match self {
            Self::Plain(code) => Self::Chord(code),
            other => other,
        }
    }

    pub fn character(self) -> Option<char> {
        match self {
            Self::Plain(code) => code.as_char(),
            Self::Shifted(_) | Self::Ctrl(_) | Self::Chord(_) => None,
        }
    }

    /// The action of the first of `bindings` that has this key.
    pub fn action<'a, A: Copy + 'a>(
        self,
        bindings: impl IntoIterator<Item = &'a Binding<A>>,
    ) -> Option<A> {
        // Caps Lock must break no key.
        let lowercase = self.character().and_then(|it| it.to_lowercase().next());
        let key = lowercase.map_or(self, |letter| Self::Plain(KeyCode::Char(letter)));
        bindings.into_iter().find_map(|binding| binding.action(key))
    }
}

impl<A: Copy + PartialEq> Binding<A> {
    /// The one key of this binding that stands for `wanted`, if it has such a key.
    pub fn key_for(self, wanted: A) -> Option<KeyCode> {
        match self {
            Self::Plain(code, action) => (action == wanted).then_some(code),
            Self::Letter(letter, action) => (action == wanted).then_some(KeyCode::Char(letter)),
            Self::Arrows(action) => zip(ARROWS, DIRECTIONS)
                .find_map(|(arrow, direction)| (action(direction) == wanted).then_some(arrow)),
            _ => None,
        }
    }
}

impl<A: Copy> Binding<A> {
    fn action(self, key: Key) -> Option<A> {
        let direction =
            |keys: [Key; 4]| Some(DIRECTIONS[keys.iter().position(|&bound| bound == key)?]);
        let index_in = |row: &str| row.chars().position(|bound| key.character() == Some(bound));
        match self {
            Self::Plain(code, action) => (key == Key::Plain(code)).then_some(action),
            Self::Letter(letter, action) => (key.character()? == letter).then_some(action),
            Self::Ctrl(letter, action) => (key == Key::Ctrl(letter)).then_some(action),
            Self::Initial(word, action) => word.is(&key.character()?.to_string()).then_some(action),
            Self::Arrows(action) => direction(ARROWS.map(Key::Plain)).map(action),
            Self::ShiftedArrows(action) => direction(ARROWS.map(Key::Shifted)).map(action),
            Self::Steering(action) => {
                direction(STEERING.map(KeyCode::Char).map(Key::Plain)).map(action)
            }
            Self::Paging(action) => direction(PAGING.map(Key::Plain)).map(action),
            Self::Digits(action) => index_in(DIGITS).map(action),
            Self::AzertyDigits(action) => AZERTY_ROWS.into_iter().find_map(index_in).map(action),
        }
    }

    /// The name of these keys in the help. It is empty if that language has no such keys.
    pub fn name(self, text: &dyn Text) -> String {
        match self {
            Self::Plain(code, _) => key_name(code, text),
            Self::Letter(letter, _) => key_name(KeyCode::Char(letter), text),
            Self::Ctrl(letter, _) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Initial(word, _) => word.spelling(text).into(),
            Self::Arrows(_) => "←↑↓→".into(),
            Self::ShiftedArrows(_) => format!("{}-←↑↓→", text.phrase(Phrase::ShiftKey)),
            Self::Steering(_) => String::from_iter(STEERING),
            Self::Paging(_) => text.phrase(Phrase::PagingKeys).into(),
            Self::Digits(_) => "1-9".into(),
            Self::AzertyDigits(_) => text.phrase(Phrase::AzertyDigits).into(),
        }
    }
}

/// The key that came right after an Esc, if `event` may be those two. A Unix terminal sends the
/// same bytes for Alt with a key, except with the keys that have a sequence of their own.
pub fn after_escape(mut event: KeyEvent) -> Option<KeyEvent> {
    use KeyCode::{Backspace, Char, Enter, Esc, Tab};
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);
    event.modifiers -= KeyModifiers::ALT;
    let has_no_sequence = matches!(event.code, Char(_) | Enter | Tab | Backspace | Esc);
    (cfg!(unix) && has_alt && has_no_sequence).then_some(event)
}

/// The names of `codes` run together, as in "↑↓".
pub fn key_names(codes: impl IntoIterator<Item = KeyCode>, text: &dyn Text) -> String {
    codes.into_iter().map(|code| key_name(code, text)).collect()
}

fn key_name(code: KeyCode, text: &dyn Text) -> String {
    match code {
        KeyCode::Enter => text.phrase(Phrase::EnterKey).into(),
        KeyCode::Esc => text.phrase(Phrase::EscapeKey).into(),
        KeyCode::Delete => text.phrase(Phrase::DeleteKey).into(),
        KeyCode::Char(' ') => text.phrase(Phrase::SpaceKey).into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        _ => code.to_string(),
    }
}

impl Direction {
    /// One step this way, in rows down and columns to the right.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
        }
    }
}
