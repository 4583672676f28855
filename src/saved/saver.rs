//! What one window writes, and when.

use std::sync::Arc;
use std::{io, mem};

use super::failure::Failure;
use super::shelf::{SavedGame, Shelf};
use super::slot::{Fate, Slot};
use super::syncs::{Alert, Syncs};
use crate::exit;
use crate::play::{Activity, Progress, Series, Session};
use crate::text::Lang;

#[derive(Clone)]
pub struct Saver {
    shelf: Shelf,
    /// Whether anybody plays at a terminal. If not, nothing is written and no game is listed.
    is_on: bool,
    /// The language at the last save. A change of it is worth saving, like any other setting.
    lang: Lang,
    /// The language in which the series was last on show. It keeps that one while it waits.
    series_lang: Lang,
    game: Slot,
    /// The place on the ladder of puzzles, which is kept beside the game.
    place: Slot,
    /// The games that this window has left, until they are on the disk.
    left: Vec<Slot>,
    /// The number of solved puzzles at the last save. The set only grows, so a count will do.
    solved_count: usize,
    solved_syncs: Syncs,
    alert: Alert,
    /// The failure at the last save, which the player has been told of.
    told: Option<Failure>,
}

impl Saver {
    pub fn new(shelf: Shelf, is_on: bool, lang: Lang) -> Self {
        Self {
            shelf,
            is_on,
            lang,
            series_lang: lang,
            game: Slot::default(),
            place: Slot::default(),
            left: Vec::new(),
            solved_count: 0,
            solved_syncs: Syncs::default(),
            alert: Arc::new(|| {}),
            told: None,
        }
    }

    pub const fn is_on(&self) -> bool {
        self.is_on
    }

    /// Has `alert` called, on another thread, when a sync finds that saving fails or works again.
    pub fn on_news_of_the_disk(&mut self, alert: impl Fn() + Send + Sync + 'static) {
        self.alert = Arc::new(alert);
    }

    /// Writes whatever has changed or has failed, and returns a failure that is news to the player.
    /// A new game is left alone until a person has played in it or changed a setting.
    pub fn save(&mut self, lang: Lang, session: &Session) -> Option<Failure> {
        let (series, activity) = (session.series(), session.activity());
        let has_new_lang = mem::replace(&mut self.lang, lang) != lang;
        if let Some(attempt) = session.attempt() {
            self.note_if_played(series);
            self.place
                .update(lang, &activity, attempt.is_touched || has_new_lang);
        } else {
            self.series_lang = lang;
            self.game
                .update(lang, &activity, series.is_touched || has_new_lang);
            // The place in the puzzles is let go, so that a return to them writes it again and
            // makes it the latest saved game.
            self.left.push(mem::take(&mut self.place));
        }
        // A failure that has passed is forgotten, so that it does not silence the next.
        let old_news = self.told.take().filter(|_| self.failure().is_some());
        self.write(&session.progress);
        self.told = self.failure();
        self.told.clone().filter(|_| self.told != old_news)
    }

    /// A window's last save. It learns how the earlier ones went, writes again what has failed or
    /// has gone from the disk, and waits to learn how that went.
    pub fn finish(&mut self, progress: &Progress) {
        exit::finish_chores();
        self.game.check_file();
        self.place.check_file();
        self.write(progress);
        exit::finish_chores();
    }

    /// Whether the `activity` that the window shows is among the saved games, as it stands.
    pub fn has_saved(&self, activity: &Activity) -> bool {
        let slot = match activity {
            Activity::Rounds(_) => &self.game,
            Activity::Puzzles(_) => &self.place,
        };
        self.is_on && slot.is_saved()
    }

    pub fn fate_of_the_series(&self) -> Fate {
        self.game.fate()
    }

    /// Has the next save write `series` as it is, unless its file holds that already.
    pub fn keep(&mut self, series: &Series) {
        self.note_if_played(series);
        self.game.check_file();
    }

    /// Leaves `series` saved as it is. The game that follows gets another file.
    pub fn set_aside(&mut self, series: &Series) {
        self.keep(series);
        self.left.push(mem::take(&mut self.game));
    }

    /// Takes up the file of a `saved` game, which goes on in `lang`.
    pub fn follow(&mut self, saved: &SavedGame, lang: Lang) {
        let slot = match saved.activity {
            Activity::Rounds(_) => {
                self.series_lang = lang;
                &mut self.game
            }
            Activity::Puzzles(_) => &mut self.place,
        };
        *slot = Slot::continuing(saved, lang);
        self.lang = lang;
    }

    /// The saved games, the latest first. None are listed where nothing is saved.
    pub fn games(&self) -> impl Iterator<Item = SavedGame> {
        // Only the latest place on the ladder counts, even if an earlier one is not tidied yet.
        let mut has_place = false;
        let games = self.is_on.then(|| self.shelf.games()).into_iter().flatten();
        games.filter(move |game| match game.activity {
            Activity::Puzzles(_) => !mem::replace(&mut has_place, true),
            Activity::Rounds(_) => true,
        })
    }

    /// Whether `game` is the series of this window, or its place in the puzzles.
    pub fn holds(&self, game: &SavedGame) -> bool {
        self.game.holds(&game.file) || self.place.holds(&game.file)
    }

    /// Deletes `game`, and lets go of it if the window holds it.
    pub fn delete(&mut self, game: &SavedGame) -> io::Result<()> {
        self.shelf.delete(game)?;
        self.left.retain(|slot| !slot.holds(&game.file));
        for slot in [&mut self.game, &mut self.place] {
            if slot.holds(&game.file) {
                *slot = Slot::default();
            }
        }
        Ok(())
    }

    /// The puzzles that were solved before this launch, or in another window.
    pub fn progress(&self) -> Progress {
        self.shelf.progress()
    }

    /// Why a game or a solved puzzle has not reached the disk, as far as the syncs have told.
    pub fn failure(&self) -> Option<Failure> {
        let slots = self.left.iter().chain([&self.game, &self.place]);
        let mut syncs = slots.map(|slot| &slot.syncs).chain([&self.solved_syncs]);
        syncs.find_map(Syncs::failure)
    }

    /// Notes the state of a `series` that the window leaves, if it has a move or a score to lose.
    fn note_if_played(&mut self, series: &Series) {
        if series.is_touched || series.has_progress() {
            self.game
                .update(self.series_lang, &Activity::Rounds(series.clone()), true);
        }
    }

    fn write(&mut self, progress: &Progress) {
        if !self.is_on {
            self.left.clear();
            return;
        }
        let open = [&mut self.game, &mut self.place];
        for slot in self.left.iter_mut().chain(open) {
            slot.save(&self.shelf, &self.alert);
        }
        self.left.retain(|slot| !slot.is_settled());

        let count = progress.numbers().len();
        let has_grown = mem::replace(&mut self.solved_count, count) < count;
        if has_grown && self.shelf.lacks_any_of(progress) || self.solved_syncs.have_failed() {
            let written = self.shelf.add_progress(progress);
            self.solved_syncs.follow(written, &self.alert);
        }
    }
}
