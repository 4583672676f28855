//! The table of keys, which drives the bindings, the key bar and the help.
//!
//! To add a key, give it an [`Action`] and a row here, and say in `app` what the action does.

use crossterm::event::KeyCode;

use super::binding::Binding::{
    self, Arrows, AzertyDigits, Ctrl, Digits, Letter, Paging, Plain, ShiftedArrows, Steering,
};
use super::binding::{Direction, Key, key_names};
use crate::game::Rules;
use crate::text::{Naming, Phrase, Text};

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Jump(Direction),
    Play,
    /// Play the cell with this index in reading order.
    PlayNth(usize),
    Undo,
    Redo,
    Hint,
    Analyse,
    Practise,
    NextRound,
    Setup,
    Continue,
    Help,
    /// Take the offer on the card that ends the lessons.
    PlayHard,
    /// Return to the real round.
    Close,
    Interrupt(Interrupt),
}

/// An action for the event loop itself, which works in a dialog and in a window of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interrupt {
    /// Draw every cell again.
    Repaint,
    #[cfg(unix)]
    Suspend,
    Quit,
}

pub const QUIT: Action = Action::Interrupt(Interrupt::Quit);
/// The key of [`Action::PlayHard`], which only the card names.
pub const PLAY_HARD: char = 'p';
/// The actions that step through a finished round.
pub const STEP: &[Action] = &[
    Action::Move(Direction::Left),
    Action::Move(Direction::Right),
];

/// Keys that do the same thing, the usual one first, and their line in the help if they have one.
#[rustfmt::skip]
const TABLE: &[(&[Binding<Action>], Option<Phrase>)] = &[
    (&[Arrows(Action::Move), Steering(Action::Move)], Some(Phrase::MoveHelp)),
    (&[Plain(KeyCode::Enter, Action::Play), Letter(' ', Action::Play)], Some(Phrase::PlayHelp)),
    (&[Digits(Action::PlayNth), AzertyDigits(Action::PlayNth)], Some(Phrase::DigitsHelp)),
    (&[ShiftedArrows(Action::Jump), Paging(Action::Jump)], Some(Phrase::JumpHelp)),
    (&[Letter('u', Action::Undo)], Some(Phrase::UndoHelp)),
    (&[Letter('r', Action::Redo)], Some(Phrase::RedoHelp)),
    (&[Letter('i', Action::Hint)], Some(Phrase::HintHelp)),
    (&[Letter('a', Action::Analyse)], Some(Phrase::AnalyseHelp)),
    (&[Letter('t', Action::Practise)], Some(Phrase::PractiseHelp)),
    (&[Letter('n', Action::NextRound)], Some(Phrase::NextRoundHelp)),
    (&[Letter('m', Action::Setup)], Some(Phrase::SetupHelp)),
    (&[Letter('c', Action::Continue)], Some(Phrase::ContinueHelp)),
    (&[Letter('q', QUIT), Ctrl('c', QUIT)], Some(Phrase::QuitHelp)),
    (&[Letter('?', Action::Help), Plain(KeyCode::F(1), Action::Help)], None),
    (&[Letter(PLAY_HARD, Action::PlayHard)], None),
    (&[Plain(KeyCode::Esc, Action::Close)], None),
    (&[Ctrl('l', Action::Interrupt(Interrupt::Repaint))], None),
    #[cfg(unix)]
    (&[Ctrl('z', Action::Interrupt(Interrupt::Suspend))], None),
];

pub fn action(key: Key) -> Option<Action> {
    key.action(bindings())
}

/// The usual key of each of `actions`, in one word such as "←→".
pub fn name(actions: &[Action], text: &dyn Text) -> String {
    let usual_key = |&action| bindings().find_map(|binding| binding.key_for(action));
    key_names(actions.iter().filter_map(usual_key), text)
}

/// Whether the cells are numbered, for the digit keys to play them.
pub const fn has_digits(rules: Rules) -> bool {
    matches!(Naming::on_screen(rules), Naming::Digit)
}

/// The lines of the help for this board: the names of some keys, and what they do.
pub fn help(rules: Rules, is_in_a_puzzle: bool, text: &dyn Text) -> Vec<(String, &'static str)> {
    let useless = if has_digits(rules) {
        Phrase::JumpHelp
    } else {
        Phrase::DigitsHelp
    };
    let mut lines = Vec::new();
    for &(bindings, purpose) in TABLE {
        // The line on looking back goes just before the one on practice. A puzzle has neither.
        if purpose == Some(Phrase::PractiseHelp) {
            if is_in_a_puzzle {
                continue;
            }
            lines.push((name(STEP, text), text.phrase(Phrase::StepHelp)));
        }
        if let Some(purpose) = purpose.filter(|&purpose| purpose != useless) {
            let names: Vec<String> = bindings.iter().map(|binding| binding.name(text)).collect();
            lines.push((names.join("  ").trim_end().into(), text.phrase(purpose)));
        }
    }
    lines
}

fn bindings() -> impl Iterator<Item = &'static Binding<Action>> {
    TABLE.iter().flat_map(|&(bindings, _)| bindings)
}
