//! The question that comes before a round is dropped, a match left or a game deleted.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Outcome;
use super::buttons::Button;
use super::games::GameList;
use super::setup::Setup;
use crate::play::Stakes;
use crate::text::{self, Lang, Phrase, Word};
use crate::tui::binding::Binding::{self, Initial, Letter, Plain};
use crate::tui::binding::Key;
use crate::tui::layout::{Popup, balance};

const KEYS: &[Binding<Outcome>] = &[
    Plain(KeyCode::Enter, Outcome::Accepted),
    Initial(Word::Yes, Outcome::Accepted),
    Plain(KeyCode::Esc, Outcome::Cancelled),
    Initial(Word::No, Outcome::Cancelled),
    Letter(KEEP, Outcome::Renamed),
];
/// The key that keeps the score under new names. It is no letter, so that the rest of a name that
/// is typed into the question cannot hand a match to other people.
const KEEP: char = '=';
const BUTTONS: &[Button] = &[
    (&[KeyCode::Enter], Phrase::Yes),
    (&[KeyCode::Esc], Phrase::No),
    (&[KeyCode::Char(KEEP)], Phrase::Keep),
];

const WIDTH: u16 = 40;

pub struct Confirm {
    pub on_yes: OnYes,
    pub lang: Lang,
    /// Whether the match that a yes would leave has failed to reach the disk.
    pub is_unsaved: bool,
}

/// What a yes leads to.
pub enum OnYes {
    NextRound,
    Apply(Box<Setup>, Stakes),
    Delete(GameList),
}

impl Confirm {
    pub const fn new(on_yes: OnYes, lang: Lang) -> Self {
        Self {
            on_yes,
            lang,
            is_unsaved: false,
        }
    }

    /// Whether the board stays on show behind the question.
    pub const fn is_about_the_board(&self) -> bool {
        !matches!(self.on_yes, OnYes::Delete(_))
    }

    /// Whether a yes leaves a match, so that the question says if that stays saved.
    pub const fn leaves_a_match(&self) -> bool {
        matches!(
            self.on_yes,
            OnYes::Apply(_, Stakes::Match(_) | Stakes::Players(_))
        )
    }

    pub fn buttons(&self) -> &'static [Button] {
        &BUTTONS[..2 + usize::from(self.offers_to_keep())]
    }

    pub fn press(&self, key: Key) -> Outcome {
        let is_offered = |&outcome: &Outcome| outcome != Outcome::Renamed || self.offers_to_keep();
        key.action(KEYS)
            .filter(is_offered)
            .unwrap_or(Outcome::Ignored)
    }

    const fn offers_to_keep(&self) -> bool {
        matches!(self.on_yes, OnYes::Apply(_, Stakes::Players(_)))
    }

    /// The lines of the question, and the box that `window` gives them.
    pub fn page(&self, window: Rect) -> (Popup, Vec<String>) {
        let question = self.question();
        let wrapped = |sentence| balance(sentence, Popup::text_width(window, WIDTH));
        let lines: Vec<String> = question.lines().flat_map(wrapped).collect();
        (Popup::new(window, WIDTH, lines.len()), lines)
    }

    /// The question, then what comes of a yes, a line each.
    fn question(&self) -> String {
        let text = self.lang.text();
        let about = |stakes| text.question(stakes, self.is_unsaved);
        match &self.on_yes {
            OnYes::NextRound => about(Stakes::Round),
            OnYes::Apply(_, stakes @ Stakes::Players(_)) => {
                format!("{}\n\n{}", about(*stakes), text.only_a_typo(KEEP))
            }
            OnYes::Apply(_, stakes) => about(*stakes),
            OnYes::Delete(list) => {
                let game = list.chosen();
                text::deletion_question(text, &game.activity, game.age)
            }
        }
    }
}
