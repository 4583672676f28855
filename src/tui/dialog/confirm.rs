//! The question that comes before a round is dropped, a match left or a game deleted.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Outcome;
use super::buttons::{Button, Buttons};
use super::games::GameList;
use super::setup::Setup;
use crate::play::{AtStake, Change, Plan};
use crate::saved::Fate;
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
/// [`KEEP`] comes first: after "no" or "yes", it would read as "no = keep".
const BUTTONS: &[Button] = &[
    (&[KeyCode::Char(KEEP)], Phrase::Keep),
    (&[KeyCode::Enter], Phrase::Yes),
    (&[KeyCode::Esc], Phrase::No),
];

const WIDTH: u16 = 40;

pub struct Confirm {
    pub on_yes: OnYes,
    pub lang: Lang,
    /// What becomes of the match that a yes would leave.
    pub fate: Fate,
}

/// What a yes leads to.
pub enum OnYes {
    NextRound,
    Apply(Box<Setup>, Box<Plan>),
    Delete(GameList),
}

impl Confirm {
    /// Whether the board stays on show behind the question.
    pub const fn is_about_the_board(&self) -> bool {
        !matches!(self.on_yes, OnYes::Delete(_))
    }

    /// The plan of the set-up that the question is about, if it is about one.
    fn plan(&self) -> Option<&Plan> {
        match &self.on_yes {
            OnYes::Apply(_, plan) => Some(plan),
            OnYes::NextRound | OnYes::Delete(_) => None,
        }
    }

    pub fn leaves_a_match(&self) -> bool {
        matches!(self.plan().map(|it| it.at_stake), Some(AtStake::Match(_)))
    }

    /// [`KEEP`] is the button that a narrow `popup` goes without, since the text names its key.
    pub fn buttons(&self, popup: Popup) -> &'static [Button] {
        let offers_to_keep = self.plan().is_some_and(|it| it.correction.is_some());
        let that_fit = || Buttons::new(BUTTONS, popup, self.lang.text()).labels;
        if offers_to_keep && that_fit().len() == BUTTONS.len() {
            BUTTONS
        } else {
            &BUTTONS[1..]
        }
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

    /// The lines of the question, and the box that `window` gives them.
    pub fn page(&self, window: Rect) -> (Popup, Vec<String>) {
        let (text, width) = (self.lang.text(), Popup::text_width(window, WIDTH));
        let question = match &self.on_yes {
            OnYes::NextRound => text.phrase(Phrase::AbandonQuestion).into(),
            OnYes::Apply(_, plan) => self.read_out(plan, width),
            OnYes::Delete(list) => {
                text::deletion_question(text, &list.chosen().activity, list.chosen().age)
            }
        };
        let wrapped = |sentence| balance(sentence, width);
        let lines: Vec<String> = question.lines().flat_map(wrapped).collect();
        (Popup::new(window, WIDTH, lines.len()), lines)
    }

    /// The question on a `plan`, what comes of a yes, and then the offer of its correction.
    fn read_out(&self, plan: &Plan, width: u16) -> String {
        let text = self.lang.text();
        let AtStake::Match(score) = plan.at_stake else {
            return text.phrase(Phrase::AbandonQuestion).into();
        };
        let fate = match self.fate {
            Fate::Saved => Phrase::StaysSaved,
            Fate::Unsaved => Phrase::CouldNotBeSaved,
            Fate::Gone => Phrase::ChangedElsewhere,
        };
        let [question, fate] = [Phrase::NewMatchQuestion, fate].map(|it| text.phrase(it));
        let offer = plan.correction.as_ref().map(|it| offer(text, it, width));
        format!("{question}\n{fate}\n{}", text.score(score)) + &offer.unwrap_or_default()
    }
}

/// A new paragraph on how the `correction` reads the names, and the score that it leaves. If that
/// is wider than `width`, each player gets a line, so that no name is parted from its points.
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
    format!("\n\n{guess}\n{key}\n{score}.")
}
