//! The question that comes before a round is dropped, a match left or a game deleted.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Outcome;
use super::buttons::Button;
use super::games::GameList;
use super::setup::Setup;
use crate::play::{Change, Plan, Score};
use crate::text::{self, Lang, Phrase, Text, Word};
use crate::tui::binding::Binding::{self, Initial, Plain};
use crate::tui::binding::Key;
use crate::tui::layout::{Popup, balance, columns};

const KEYS: &[Binding<Outcome>] = &[
    Plain(KeyCode::Enter, Outcome::Accepted),
    Initial(Word::Yes, Outcome::Accepted),
    Plain(KeyCode::Esc, Outcome::Cancelled),
    Initial(Word::No, Outcome::Cancelled),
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
    /// What becomes of the match that a yes would leave, as far as the disk has told.
    pub fate: Phrase,
}

/// What a yes leads to.
pub enum OnYes {
    NextRound,
    Apply(Box<Setup>, Box<Plan>),
    Delete(GameList),
}

impl Confirm {
    pub const fn new(on_yes: OnYes, lang: Lang) -> Self {
        Self {
            on_yes,
            lang,
            fate: Phrase::StaysSaved,
        }
    }

    /// Whether the board stays on show behind the question.
    pub const fn is_about_the_board(&self) -> bool {
        !matches!(self.on_yes, OnYes::Delete(_))
    }

    /// The score of the match that a yes would leave.
    pub fn match_at_stake(&self) -> Option<Score> {
        match &self.on_yes {
            OnYes::Apply(_, plan) => plan.match_at_stake,
            OnYes::NextRound | OnYes::Delete(_) => None,
        }
    }

    pub fn buttons(&self) -> &'static [Button] {
        &BUTTONS[..2 + usize::from(self.correction().is_some())]
    }

    /// [`KEEP`] is a yes to the plan's correction, in place of its change.
    pub fn press(&mut self, key: Key) -> Outcome {
        if let (Some(KEEP), OnYes::Apply(_, plan)) = (key.character(), &mut self.on_yes)
            && let Some(correction) = plan.correction.take()
        {
            plan.change = correction;
            return Outcome::Accepted;
        }
        key.action(KEYS).unwrap_or(Outcome::Ignored)
    }

    fn correction(&self) -> Option<&Change> {
        match &self.on_yes {
            OnYes::Apply(_, plan) => plan.correction.as_ref(),
            OnYes::NextRound | OnYes::Delete(_) => None,
        }
    }

    /// The lines of the question, and the box that `window` gives them.
    pub fn page(&self, window: Rect) -> (Popup, Vec<String>) {
        let width = Popup::text_width(window, WIDTH);
        let mut question = self.question();
        if let Some(correction) = self.correction() {
            question = format!(
                "{question}\n\n{}",
                offer(self.lang.text(), correction, width)
            );
        }
        let wrapped = |sentence| balance(sentence, width);
        let lines: Vec<String> = question.lines().flat_map(wrapped).collect();
        (Popup::new(window, WIDTH, lines.len()), lines)
    }

    /// The question, then what comes of a yes, a line each.
    fn question(&self) -> String {
        let text = self.lang.text();
        if let OnYes::Delete(list) = &self.on_yes {
            return text::deletion_question(text, &list.chosen().activity, list.chosen().age);
        }
        let Some(score) = self.match_at_stake() else {
            return text.phrase(Phrase::AbandonQuestion).into();
        };
        let [question, fate] = [Phrase::NewMatchQuestion, self.fate].map(|it| text.phrase(it));
        format!("{question}\n{fate}\n{}", text.score(score))
    }
}

/// How the `correction` reads the new names, and the score that it leaves. If that is wider than
/// `width`, each player gets a line, so that no name is parted from its points.
fn offer(text: &dyn Text, correction: &Change, width: u16) -> String {
    let (series, key) = (&correction.series, text.phrase(Phrase::GoOnWith));
    let guess = text.phrase(if correction.swaps_sides {
        Phrase::ChangingSides
    } else {
        Phrase::FixingAName
    });
    let sides = text::sides(text, text::players(text, series.settings()), series.score());
    let fits_a_line = columns(&sides.join(", ")) < width.into();
    let score = sides.join(if fits_a_line { ", " } else { ",\n" });
    format!("{guess}\n{key}\n{score}.")
}
