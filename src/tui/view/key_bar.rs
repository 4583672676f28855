//! The bottom line: the keys that are most useful just now.

use ratatui::prelude::*;

use super::centred::Centred;
use super::theme::{FAINT, STRONG};
use crate::play::{Attempt, Phase};
use crate::text::{Phrase, Text};
use crate::tui::app::App;
use crate::tui::binding::Direction::{Down, Left, Right, Up};
use crate::tui::binding::KeyLabel;
use crate::tui::keys::{self, Action};
use crate::tui::layout::{KEY_GAP, line_columns};

/// The actions whose keys are shown together, and what the bar calls them.
type Item = (&'static [Action], Phrase);

const ARROWS: &[Action] = &[
    Action::Move(Left),
    Action::Move(Up),
    Action::Move(Down),
    Action::Move(Right),
];
const MOVE: Item = (ARROWS, Phrase::Move);
const PLAY: Item = (&[Action::Play], Phrase::Play);
const UNDO: Item = (&[Action::Undo], Phrase::Undo);
const HINT: Item = (&[Action::Hint], Phrase::Hint);
const ANALYSE: Item = (&[Action::Analyse], Phrase::Analyse);
const LOOK_BACK: Item = (&[Action::Move(Left)], Phrase::LookBack);
const STEP: Item = (keys::STEP, Phrase::Step);
const PRACTISE: Item = (&[Action::Practise], Phrase::Practise);
const NEXT_ROUND: Item = (&[Action::Play], Phrase::NextRound);
const NEW_MATCH: Item = (&[Action::Play], Phrase::NewMatch);
const SEE_THE_FINALE: Item = (&[Action::Play], Phrase::GoOn);
const RETURN: Item = (&[Action::Close], Phrase::Return);
const FINISH: Item = (&[Action::Play], Phrase::Return);
const SKIP: Item = (&[Action::NextRound], Phrase::Skip);
const BACK: Item = (&[Action::Undo], Phrase::Back);
const NEXT_PUZZLE: Item = (&[Action::Play], Phrase::NextPuzzle);
const THE_CARD: Item = (&[Action::Play], Phrase::YourCard);
const TRY_AGAIN: Item = (&[Action::Play], Phrase::TryAgain);
const SETUP: Item = (&[Action::Setup], Phrase::Setup);
const CONTINUE: Item = (&[Action::Continue], Phrase::Continue);
const HELP: Item = (&[Action::Help], Phrase::Help);
const QUIT: Item = (&[keys::QUIT], Phrase::Quit);

pub struct KeyBar {
    /// Each item has a rank. A narrow window drops the highest ranks first.
    items: Vec<(Item, u8)>,
    text: &'static dyn Text,
}

impl KeyBar {
    #[rustfmt::skip]
    pub fn new(app: &App) -> Self {
        let (session, text) = (app.session(), app.text());
        let go_on = match (session.series().phase(), app.phase()) {
            (Phase::Finale, Phase::Result) => SEE_THE_FINALE,
            (Phase::Finale, _) => NEW_MATCH,
            _ => NEXT_ROUND,
        };
        let has_card = session.attempt().is_some_and(Attempt::has_earned_the_card);
        let climb = if has_card { THE_CARD } else { NEXT_PUZZLE };
        let items = match app.phase() {
            Phase::Playing if app.offer.is_some() => {
                vec![(MOVE, 3), (PLAY, 3), (CONTINUE, 2), (SETUP, 4), (HELP, 0), (QUIT, 1)]
            }
            Phase::Playing if session.shown().moves().is_empty() => {
                vec![(MOVE, 2), (PLAY, 2), (SETUP, 3), (HELP, 0), (QUIT, 1)]
            }
            Phase::Playing => vec![(MOVE, 2), (PLAY, 2), (UNDO, 3), (HINT, 4), (HELP, 0), (QUIT, 1)],
            Phase::Result | Phase::Finale => {
                vec![(go_on, 0), (LOOK_BACK, 3), (ANALYSE, 4), (SETUP, 2), (HELP, 5), (QUIT, 1)]
            }
            Phase::LookingBack(_) => {
                vec![(STEP, 0), (PRACTISE, 1), (ANALYSE, 4), (go_on, 2), (HELP, 0), (QUIT, 3)]
            }
            Phase::Practice => {
                vec![(MOVE, 5), (PLAY, 5), (UNDO, 3), (HINT, 4), (RETURN, 0), (HELP, 1), (QUIT, 2)]
            }
            Phase::PracticeOver => vec![(FINISH, 0), (UNDO, 3), (HELP, 1), (QUIT, 2)],
            Phase::Composing | Phase::Puzzle => {
                vec![(MOVE, 4), (PLAY, 4), (HINT, 1), (SKIP, 3), (BACK, 5), (HELP, 0), (QUIT, 2)]
            }
            Phase::Refuted => vec![(TRY_AGAIN, 0), (SKIP, 3), (HELP, 1), (QUIT, 2)],
            Phase::Solved | Phase::Card => vec![(climb, 0), (SETUP, 3), (HELP, 1), (QUIT, 2)],
        };
        Self { items, text }
    }

    /// The ways out while the board does not fit.
    pub fn without_a_board(app: &App) -> Self {
        let mut items = vec![(SETUP, 0), (QUIT, 1)];
        if app.phase().is_of_a_puzzle() {
            items.insert(0, (BACK, 0));
        }
        Self {
            items,
            text: app.text(),
        }
    }

    fn up_to(&self, last_rank: u8) -> Line<'static> {
        let shown = self.items.iter().filter(|&&(_, rank)| rank <= last_rank);
        key_line(shown.map(|&((actions, purpose), _)| KeyLabel {
            keys: keys::name(actions, self.text),
            purpose: self.text.phrase(purpose),
        }))
    }
}

impl Widget for KeyBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let last_rank = self.items.iter().map(|&(_, rank)| rank).max();
        let mut lines = (0..=last_rank.unwrap_or(0))
            .rev()
            .map(|rank| self.up_to(rank));
        let fitting = lines.find(|line| line_columns(line) <= area.width.into());
        fitting.map(Centred).render(area, buffer);
    }
}

/// A centred line of keys, each with what it does.
pub fn key_line(labels: impl IntoIterator<Item = KeyLabel>) -> Line<'static> {
    let spans = labels.into_iter().flat_map(|KeyLabel { keys, purpose }| {
        [
            Span::raw(KEY_GAP),
            Span::styled(keys, STRONG),
            Span::raw(" "),
            Span::styled(purpose, FAINT),
        ]
    });
    spans.skip(1).collect::<Line>().centered()
}
