//! The tables of keys, which drive the bindings, the key bar and the help.

use crossterm::event::KeyCode;

use super::binding::Binding::{self, Arrows, Ctrl, Letter, Plain, Row, ShiftedArrows, Steering};
use super::binding::{DIGITS, Direction, Key};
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
    Setup,
    Help,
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

/// The digit keys of a French keyboard, without Shift.
const FRENCH_TOP_ROW: &str = "&é\"'(-è_ç";

#[rustfmt::skip]
const ACTIONS: Table<Action> = &[
    (Control::Move, &[Arrows(Action::Move), Steering(Action::Move)]),
    (Control::Jump, &[ShiftedArrows(Action::Jump)]),
    (Control::Play, &[Plain(KeyCode::Enter, Action::Play), Letter(' ', Action::Play)]),
    (Control::PlayNumber, &[Row(DIGITS, Action::PlayNth), Row(FRENCH_TOP_ROW, Action::PlayNth)]),
    (Control::Undo, &[Letter('u', Action::Undo)]),
    (Control::Redo, &[Letter('r', Action::Redo)]),
    (Control::NextRound, &[Letter('n', Action::NextRound)]),
    (Control::Hint, &[Letter('i', Action::Hint)]),
    (Control::Analyse, &[Letter('a', Action::Analyse)]),
    (Control::TryAgain, &[Letter('t', Action::TryAgain)]),
    (Control::Setup, &[Letter('m', Action::Setup)]),
    (Control::Help, &[Letter('?', Action::Help), Plain(KeyCode::F(1), Action::Help)]),
];

#[rustfmt::skip]
const INTERRUPTS: Table<Interrupt> = &[
    (Control::Repaint, &[Ctrl('l', Interrupt::Repaint)]),
    #[cfg(unix)]
    (Control::Suspend, &[Ctrl('z', Interrupt::Suspend)]),
    (Control::Quit, &[Letter('q', Interrupt::Quit), Ctrl('c', Interrupt::Quit)]),
];

pub fn action(key: Key) -> Option<Action> {
    look_up(ACTIONS, key)
}

pub fn interrupt(key: Key) -> Option<Interrupt> {
    look_up(INTERRUPTS, key)
}

/// The controls that are of use on this board, in the order of the help.
pub fn controls(rules: Rules) -> impl Iterator<Item = Control> {
    let useless = if rules == Rules::CLASSIC {
        Control::Jump
    } else {
        Control::PlayNumber
    };
    let all = ACTIONS
        .iter()
        .map(|row| row.0)
        .chain(INTERRUPTS.iter().map(|row| row.0));
    all.filter(move |&control| control != useless)
}

/// The names of the keys for `control`, the usual one first.
pub fn names(control: Control, text: &dyn Text) -> impl Iterator<Item = String> {
    names_in(ACTIONS, control, text).chain(names_in(INTERRUPTS, control, text))
}

fn look_up<A: Copy>(table: Table<A>, key: Key) -> Option<A> {
    key.action(table.iter().flat_map(|&(_, bindings)| bindings))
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
