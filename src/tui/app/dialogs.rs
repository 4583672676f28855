//! Opening the dialogs, and acting on how they close.

use ratatui::layout::Rect;

use super::{App, Effect};
use crate::keeper::Keeper;
use crate::play::{Command, Refusal, Stakes};
use crate::saved::SavedGame;
use crate::text::Lang;
use crate::tui::cursor::Cursor;
use crate::tui::dialog::{Confirm, Dialog, GameList, Help, OnYes, Outcome, Setup};
use crate::tui::layout::Screen;

impl App {
    pub(super) fn open_help(&mut self) -> Effect {
        self.open(Dialog::Help(Help::new(
            self.session(),
            self.keeper.options().lang,
        )))
    }

    pub(super) fn open_setup(&mut self) -> Effect {
        self.keeper.recall_progress();
        let setup = Setup::new(self.session(), self.keeper.options().lang);
        self.open(Dialog::Setup(Box::new(setup)))
    }

    pub(super) fn ask_to_abandon(&mut self) -> Effect {
        self.open(Dialog::Confirm(Confirm {
            question: self.text().question(Stakes::Round),
            on_yes: OnYes::NextRound,
            lang: self.keeper.options().lang,
        }))
    }

    /// Lists the saved games or, before the first move, continues the only one.
    pub(super) fn continue_saved_game(&mut self) -> Effect {
        self.save();
        let games = self.keeper.listed_games();
        if let ([only], true) = (&games[..], self.is_before_first_move) {
            return self.continue_with(only);
        }
        match GameList::new(games, self.keeper.options().lang) {
            Some(list) => self.open(Dialog::Games(list)),
            None => self.refuse(Refusal::NoOtherGame),
        }
    }

    /// Hands an input to the dialog that shows, and follows up its outcome.
    pub(super) fn in_dialog(&mut self, input: impl FnOnce(&mut Dialog, Rect) -> Outcome) -> Effect {
        let outcome = match &mut self.dialog {
            Some(dialog) if Screen::holds_dialogs(self.window) => input(dialog, self.window),
            _ => Outcome::Ignored,
        };
        match outcome {
            Outcome::Ignored => return Effect::Nothing,
            Outcome::Edited => {
                self.enter_guard.allow_repeat();
                return Effect::Draw;
            }
            Outcome::MovedOn => return Effect::Draw,
            Outcome::Accepted | Outcome::Cancelled | Outcome::DeletionAsked => {}
        }
        match (self.dialog.take(), outcome) {
            (Some(Dialog::Setup(setup)), Outcome::Accepted) => self.submit(setup),
            (Some(Dialog::Games(list)), Outcome::Accepted) => self.continue_with(list.chosen()),
            (Some(Dialog::Games(list)), Outcome::DeletionAsked) => {
                self.open(Dialog::Confirm(Confirm {
                    question: list.question(),
                    lang: list.lang,
                    on_yes: OnYes::Delete(list),
                }))
            }
            (Some(Dialog::Confirm(confirm)), _) => match (confirm.on_yes, outcome) {
                (OnYes::Apply(setup), Outcome::Accepted) => self.apply_setup(&setup),
                (OnYes::Apply(setup), _) => self.open(Dialog::Setup(setup)),
                (OnYes::NextRound, Outcome::Accepted) => self.turn_to(Keeper::next_round),
                (OnYes::NextRound, _) => Effect::Draw,
                (OnYes::Delete(list), Outcome::Accepted) => self.delete_from(&list),
                (OnYes::Delete(list), _) => self.open(Dialog::Games(list)),
            },
            _ => Effect::Draw,
        }
    }

    fn continue_with(&mut self, saved: &SavedGame) -> Effect {
        self.keeper.continue_with(saved);
        (self.offer, self.is_before_first_move) = (None, false);
        self.cursor = Cursor::new(self.session());
        Effect::Draw
    }

    /// Deletes the chosen game, and lists what is left.
    fn delete_from(&mut self, list: &GameList) -> Effect {
        if self.keeper.delete(list.chosen()).is_err() {
            return self.refuse(Refusal::NotDeleted);
        }
        let games: Vec<SavedGame> = self.keeper.other_games().collect();
        self.offer = self
            .offer
            .take()
            .and(games.first().map(|latest| latest.activity.clone()));
        self.dialog = GameList::new(games, list.lang).map(|mut rest| {
            rest.select(list.selected);
            Dialog::Games(rest)
        });
        Effect::Draw
    }

    fn open(&mut self, dialog: Dialog) -> Effect {
        self.dialog = Some(dialog);
        Effect::Draw
    }

    /// Takes up the set-up, after a question if it would end a round or a match.
    fn submit(&mut self, setup: Box<Setup>) -> Effect {
        if let Some(number) = setup.puzzle {
            return self.open_puzzle(number, setup.lang);
        }
        let series = self.session().series();
        match series.stakes(&setup.settings(), setup.starter) {
            Some(stakes) => self.open(Dialog::Confirm(Confirm {
                question: setup.lang.text().question(stakes),
                lang: setup.lang,
                on_yes: OnYes::Apply(setup),
            })),
            None => self.apply_setup(&setup),
        }
    }

    /// Opens a puzzle, unless it is on show. The real round waits, so nothing is at stake.
    fn open_puzzle(&mut self, number: u32, lang: Lang) -> Effect {
        self.keeper.speak(lang);
        if self.session().puzzle_number() == Some(number) {
            return Effect::Draw;
        }
        self.obey(Command::GoToPuzzle(number))
    }

    fn apply_setup(&mut self, setup: &Setup) -> Effect {
        self.keeper.speak(setup.lang);
        self.turn_to(|keeper| keeper.change(setup.settings(), setup.starter))
    }
}
