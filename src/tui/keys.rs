//! One table of keys, which drives the bindings, the key bar and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::game::Rules;
use crate::text::{Control, Phrase, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Jump(Direction),
    Play,
    /// Play the cell at this place in reading order, from 0.
    PlayNth(usize),
    Undo,
    Redo,
    NextRound,
    Hint,
    Analyse,
    TryAgain,
    Setup,
    Help,
    /// For the event loop itself, so it works in a dialog and in any window.
    Loop(Effect),
}

/// What the event loop must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Draw,
    /// Draw every cell again.
    Repaint,
    #[cfg(unix)]
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// Keys that the help shows under one name.
#[derive(Clone, Copy)]
enum Keys {
    Arrows,
    ShiftedArrows,
    /// Four letters, in the order of [`DIRECTIONS`].
    Steering(&'static str),
    /// Nine characters, one a cell.
    Cells(&'static str),
    Plain(KeyCode, Action),
    Ctrl(char, Action),
}

const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Down,
    Direction::Up,
    Direction::Right,
];
const ARROWS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Down, KeyCode::Up, KeyCode::Right];
const DIGITS: &str = "123456789";
/// The digit keys of a French keyboard, without Shift.
const FRENCH_TOP_ROW: &str = "&é\"'(-è_ç";

const fn letter(letter: char, action: Action) -> Keys {
    Keys::Plain(KeyCode::Char(letter), action)
}

const BINDINGS: &[(Control, &[Keys])] = &[
    (Control::Move, &[Keys::Arrows, Keys::Steering("hjkl")]),
    (Control::Jump, &[Keys::ShiftedArrows]),
    (
        Control::Play,
        &[
            Keys::Plain(KeyCode::Enter, Action::Play),
            letter(' ', Action::Play),
        ],
    ),
    (
        Control::PlayNumber,
        &[Keys::Cells(DIGITS), Keys::Cells(FRENCH_TOP_ROW)],
    ),
    (Control::Undo, &[letter('u', Action::Undo)]),
    (Control::Redo, &[letter('r', Action::Redo)]),
    (Control::NextRound, &[letter('n', Action::NextRound)]),
    (Control::Hint, &[letter('i', Action::Hint)]),
    (Control::Analyse, &[letter('a', Action::Analyse)]),
    (Control::TryAgain, &[letter('t', Action::TryAgain)]),
    (Control::Setup, &[letter('m', Action::Setup)]),
    (
        Control::Help,
        &[
            letter('?', Action::Help),
            Keys::Plain(KeyCode::F(1), Action::Help),
        ],
    ),
    (
        Control::Repaint,
        &[Keys::Ctrl('l', Action::Loop(Effect::Repaint))],
    ),
    #[cfg(unix)]
    (
        Control::Suspend,
        &[Keys::Ctrl('z', Action::Loop(Effect::Suspend))],
    ),
    (
        Control::Quit,
        &[
            letter('q', Action::Loop(Effect::Quit)),
            Keys::Ctrl('c', Action::Loop(Effect::Quit)),
        ],
    ),
];

pub fn action(key: KeyEvent) -> Option<Action> {
    BINDINGS
        .iter()
        .flat_map(|(_, keys)| *keys)
        .find_map(|keys| keys.action(key))
}

/// The controls that are of use on this board, in the order of the help.
pub fn controls(rules: Rules) -> impl Iterator<Item = Control> {
    let useless = if rules == Rules::CLASSIC {
        Control::Jump
    } else {
        Control::PlayNumber
    };
    BINDINGS
        .iter()
        .map(|&(control, _)| control)
        .filter(move |&control| control != useless)
}

/// The names of the keys for `control`, the usual one first.
pub fn names(control: Control, text: &dyn Text) -> impl Iterator<Item = String> {
    let bound = BINDINGS
        .iter()
        .filter(move |&&(candidate, _)| candidate == control);
    bound
        .flat_map(|(_, keys)| *keys)
        .map(|keys| keys.name(text))
}

/// The key, unless Ctrl or Alt makes it another one. Windows reports `AltGr` as both at once.
pub fn unmodified(key: KeyEvent) -> Option<KeyCode> {
    let held = key.modifiers - KeyModifiers::SHIFT;
    (held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT).then_some(key.code)
}

/// Caps Lock must break no key.
pub fn lowercase(code: KeyCode) -> KeyCode {
    code.as_char()
        .and_then(|typed| typed.to_lowercase().next())
        .map_or(code, KeyCode::Char)
}

impl Keys {
    fn action(self, key: KeyEvent) -> Option<Action> {
        let plain = unmodified(key).map(lowercase);
        let arrow = ARROWS
            .iter()
            .position(|&arrow| plain == Some(arrow))
            .map(|place| DIRECTIONS[place]);
        let shifted = key.modifiers.contains(KeyModifiers::SHIFT);
        let place_in = |row: &str| row.chars().position(|c| plain == Some(KeyCode::Char(c)));
        match self {
            Self::Arrows => arrow.filter(|_| !shifted).map(Action::Move),
            Self::ShiftedArrows => arrow.filter(|_| shifted).map(Action::Jump),
            Self::Steering(letters) => Some(Action::Move(DIRECTIONS[place_in(letters)?])),
            Self::Cells(row) => place_in(row).map(Action::PlayNth),
            Self::Plain(code, action) => (plain == Some(code)).then_some(action),
            Self::Ctrl(letter, action) => {
                let with_ctrl = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
                (with_ctrl && lowercase(key.code).is_char(letter)).then_some(action)
            }
        }
    }

    fn name(self, text: &dyn Text) -> String {
        match self {
            Self::Arrows => "←↑↓→".into(),
            Self::ShiftedArrows => format!("{}-←↑↓→", text.phrase(Phrase::ShiftKey)),
            Self::Cells(DIGITS) => "1-9".into(),
            Self::Steering(row) | Self::Cells(row) => row.into(),
            Self::Plain(KeyCode::Enter, _) => text.phrase(Phrase::EnterKey).into(),
            Self::Plain(KeyCode::Char(' '), _) => text.phrase(Phrase::SpaceKey).into(),
            Self::Plain(code, _) => code.to_string(),
            Self::Ctrl(letter, _) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
        }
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
