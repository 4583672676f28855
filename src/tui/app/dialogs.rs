//! Opening the dialogs, and acting on how they close.

use ratatui::layout::Rect;

use super::{App, Effect};
use crate::keeper::Keeper;
use crate::play::{AtStake, Change, Command, Refusal};
use crate::saved::{Fate, SavedGame};
use crate::text::Lang;
use crate::tui::cursor::Cursor;
use crate::tui::dialog::{Confirm, Dialog, GameList, Help, OnYes, Outcome, Setup};
use crate::tui::layout::Screen;

impl App {
    pub(super) fn open_help(&mut self) -> Effect {
        self.open(Dialog::Help(Help::new(self.session(), self.keeper.lang())))
    }

    pub(super) fn open_setup(&mut self) -> Effect {
        self.keeper.recall_progress();
        let setup = Setup::new(self.session(), self.keeper.lang());
        self.open(Dialog::Setup(Box::new(setup)))
    }

    pub(super) fn ask_to_abandon(&mut self) -> Effect {
        self.ask(self.keeper.lang(), OnYes::NextRound)
    }

    /// Lists the saved games or, before the first move, continues the only one.
    pub(super) fn open_games(&mut self) -> Effect {
        self.save();
        let games = self.keeper.listed_games();
        if let ([only], true) = (&games[..], self.is_before_first_move) {
            return self.continue_with(only);
        }
        match GameList::new(games, self.keeper.lang()) {
            Some(list) => self.open(Dialog::Games(list)),
            None => self.refuse(Refusal::NoOtherGame),
        }
    }

    /// Hands an input to the dialog that shows, and follows up its outcome.
    pub(super) fn in_dialog(&mut self, input: impl FnOnce(&mut Dialog, Rect) -> Outcome) -> Effect {
        let Some(mut dialog) = self.dialog.take_if(|_| Screen::holds_dialogs(self.window)) else {
            return Effect::Nothing;
        };
        match (input(&mut dialog, self.window), dialog) {
            (Outcome::Ignored, dialog) => {
                self.dialog = Some(dialog);
                Effect::Nothing
            }
            (Outcome::Edited, dialog) => {
                self.enter_guard.allow_repeat();
                self.open(dialog)
            }
            (Outcome::MovedOn, dialog) => self.open(dialog),
            (Outcome::Accepted, Dialog::Setup(setup)) => self.submit(setup),
            (Outcome::Accepted, Dialog::Games(list)) => self.continue_with(list.chosen()),
            (Outcome::DeletionAsked, Dialog::Games(list)) => {
                self.ask(list.lang, OnYes::Delete(list))
            }
            (Outcome::Accepted, Dialog::Confirm(confirm)) => match confirm.on_yes {
                OnYes::NextRound => self.turn_to(Keeper::next_round),
                OnYes::Apply(setup, plan) => self.apply(&setup, plan.change),
                OnYes::Delete(list) => self.delete_from(&list),
            },
            // A no goes back to where the question came from.
            (Outcome::Cancelled, Dialog::Confirm(confirm)) => match confirm.on_yes {
                OnYes::NextRound => Effect::Draw,
                OnYes::Apply(setup, _) => self.open(Dialog::Setup(setup)),
                OnYes::Delete(list) => self.open(Dialog::Games(list)),
            },
            _ => Effect::Draw,
        }
    }

    fn open(&mut self, dialog: Dialog) -> Effect {
        self.dialog = Some(dialog);
        Effect::Draw
    }

    fn ask(&mut self, lang: Lang, on_yes: OnYes) -> Effect {
        let fate = Fate::Saved;
        let confirm = Confirm { on_yes, lang, fate };
        let leaves_a_match = confirm.leaves_a_match();
        self.dialog = Some(Dialog::Confirm(confirm));
        // Only a try tells whether the match stays saved, if nobody has played in this window yet.
        if leaves_a_match {
            self.keeper.keep_the_series();
            self.save();
        }
        Effect::Draw
    }

    fn continue_with(&mut self, saved: &SavedGame) -> Effect {
        self.keeper.continue_with(saved);
        (self.offer, self.is_before_first_move) = (None, false);
        self.cursor = Cursor::new(self.session());
        Effect::Draw
    }

    /// Deletes the chosen game, and lists the others that are left.
    fn delete_from(&mut self, list: &GameList) -> Effect {
        if self.keeper.delete(list.chosen()).is_err() {
            return self.refuse(Refusal::NotDeleted);
        }
        let games: Vec<SavedGame> = self.keeper.other_games().collect();
        if self.offer.is_some() {
            self.offer = games.first().map(|latest| latest.activity.clone());
        }
        self.dialog = GameList::new(games, list.lang).map(|mut rest| {
            rest.select(list.selected);
            Dialog::Games(rest)
        });
        Effect::Draw
    }

    /// Takes up the set-up, after a question if it would end a round or a match. For a puzzle the
    /// real round waits, so nothing is at stake.
    fn submit(&mut self, setup: Box<Setup>) -> Effect {
        let plan = setup.plan();
        if setup.puzzle.is_some() || plan.at_stake == AtStake::Nothing {
            return self.apply(&setup, plan.change);
        }
        self.ask(setup.lang, OnYes::Apply(setup, Box::new(plan)))
    }

    fn apply(&mut self, setup: &Setup, change: Change) -> Effect {
        self.keeper.speak(setup.lang);
        match setup.puzzle {
            None => self.turn_to(|keeper| keeper.apply(change)),
            Some(_) if setup.puzzle == self.session().puzzle_number() => Effect::Draw,
            Some(number) => self.obey(Command::GoToPuzzle(number)),
        }
    }
}
