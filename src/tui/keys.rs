//! The tables of keys, which drive the bindings, the key bar and the help.

use crossterm::event::KeyCode;

use super::binding::Binding::{
    self, Arrows, AzertyDigits, Ctrl, Digits, Letter, Paging, Plain, ShiftedArrows, Steering,
};
use super::binding::{Direction, Key, KeyHint};
use crate::game::Rules;
use crate::text::{Control, Text};

/// What a key does to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Jump(Direction),
    Play,
    /// Play the cell with this index in reading order.
    PlayNth(usize),
    Undo,
    Redo,
    NextRound,
    Hint,
    Analyse,
    TryAgain,
    Continue,
    Setup,
    Help,
    /// Stop looking back.
    Close,
}

/// What a key asks of the event loop itself, so that it works in a dialog and in any window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// Draw every cell again.
    Repaint,
    #[cfg(unix)]
    Suspend,
    Quit,
}

type Table<A> = &'static [(Control, &'static [Binding<A>])];

#[rustfmt::skip]
const ACTIONS: Table<Action> = &[
    (Control::Move, &[Arrows(Action::Move), Steering(Action::Move)]),
    (Control::Jump, &[ShiftedArrows(Action::Jump), Paging(Action::Jump)]),
    (Control::Play, &[Plain(KeyCode::Enter, Action::Play), Letter(' ', Action::Play)]),
    (Control::PlayNumber, &[Digits(Action::PlayNth), AzertyDigits(Action::PlayNth)]),
    (Control::Undo, &[Letter('u', Action::Undo)]),
    (Control::Redo, &[Letter('r', Action::Redo)]),
    (Control::NextRound, &[Letter('n', Action::NextRound)]),
    (Control::Hint, &[Letter('i', Action::Hint)]),
    (Control::Analyse, &[Letter('a', Action::Analyse)]),
    (Control::TryAgain, &[Letter('t', Action::TryAgain)]),
    (Control::Setup, &[Letter('m', Action::Setup)]),
    (Control::Help, &[Letter('?', Action::Help), Plain(KeyCode::F(1), Action::Help)]),
    // What the keys above are called once a round is over.
    (Control::GoOn, &[Plain(KeyCode::Enter, Action::Play)]),
    (Control::NewMatch, &[Plain(KeyCode::Enter, Action::Play)]),
    (Control::LookBack, &[Plain(KeyCode::Left, Action::Move(Direction::Left))]),
    (Control::Step, &[Plain(KeyCode::Right, Action::Move(Direction::Right))]),
];

/// Keys that neither the help nor the key bar offers.
const UNLISTED_ACTIONS: &[Binding<Action>] = &[
    Letter('c', Action::Continue),
    Plain(KeyCode::Esc, Action::Close),
];

const INTERRUPTS: Table<Interrupt> = &[(
    Control::Quit,
    &[Letter('q', Interrupt::Quit), Ctrl('c', Interrupt::Quit)],
)];
const UNLISTED_INTERRUPTS: &[Binding<Interrupt>] = &[
    Ctrl('l', Interrupt::Repaint),
    #[cfg(unix)]
    Ctrl('z', Interrupt::Suspend),
];

pub fn action(key: Key) -> Option<Action> {
    key.action(bindings(ACTIONS).chain(UNLISTED_ACTIONS))
}

pub fn interrupt(key: Key) -> Option<Interrupt> {
    key.action(bindings(INTERRUPTS).chain(UNLISTED_INTERRUPTS))
}

/// Whether the cells are numbered, for the digit keys to play them.
pub const fn has_digits(rules: Rules) -> bool {
    rules.cell_count() == 9
}

/// The controls that the help lists for this board.
pub fn controls(rules: Rules) -> [Control; 12] {
    use Control::{
        Analyse, Hint, Jump, Move, NextRound, Play, PlayNumber, Quit, Redo, Setup, Step, TryAgain,
        Undo,
    };
    let shortcut = if has_digits(rules) { PlayNumber } else { Jump };
    [
        Move, Play, shortcut, Undo, Redo, Hint, Analyse, Step, TryAgain, NextRound, Setup, Quit,
    ]
}

/// The usual key for `control`, and its short caption.
pub fn hint(control: Control, text: &dyn Text) -> Option<KeyHint> {
    Some(KeyHint {
        keys: names(control, text).next()?,
        purpose: text.control(control).short,
    })
}

/// The names of the keys for `control`, the usual one first.
pub fn names(control: Control, text: &dyn Text) -> impl Iterator<Item = String> {
    let names = names_in(ACTIONS, control, text).chain(names_in(INTERRUPTS, control, text));
    names.filter(|name| !name.is_empty())
}

fn bindings<A>(table: Table<A>) -> impl Iterator<Item = &'static Binding<A>> {
    table.iter().flat_map(|&(_, bindings)| bindings)
}

fn names_in<A: Copy>(
    table: Table<A>,
    control: Control,
    text: &dyn Text,
) -> impl Iterator<Item = String> {
    let rows = table.iter().filter(move |&&(bound, _)| bound == control);
    rows.flat_map(|&(_, bindings)| bindings)
        .map(|binding| binding.name(text))
}
