//! One game of a window, and its file.
//!
//! A continued game gets files of its own with its first change, so two windows that continue one
//! game end up with one each.

use std::time::SystemTime;

use super::failure::Failure;
use super::format;
use super::game_file::GameFile;
use super::shelf::{SavedGame, Shelf};
use super::syncs::{Alert, Syncs};
use crate::play::Activity;
use crate::text::Lang;

#[derive(Clone, Default)]
pub struct Slot {
    /// The last save of the game by this window.
    file: Option<GameFile>,
    /// The file that the game was continued from, if it was.
    origin: Option<GameFile>,
    /// The latest state of the game. Empty while there is nothing worth saving.
    contents: String,
    /// When `file` was first written.
    saved_at: Option<SystemTime>,
    due: Due,
    pub syncs: Syncs,
}

/// The write that a game still needs, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    #[default]
    Nothing,
    /// The last save once more. Nobody has played, so it keeps its place in the order of play.
    SameFile,
    NewFile,
}

/// What becomes of a game if its window leaves it, as far as the disk has told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Saved,
    Unsaved,
    /// The window only looked, and the file has gone. Another window may have played on, or not.
    Gone,
}

impl Slot {
    /// The slot of a saved `game` that goes on in `lang`. Nothing is written until that changes.
    pub fn continuing(game: &SavedGame, lang: Lang) -> Self {
        Self {
            origin: Some(game.file.clone()),
            contents: format::write(lang, &game.activity),
            ..Self::default()
        }
    }

    /// Whether the latest state of the game is known to be on the disk.
    pub fn is_saved(&self) -> bool {
        let file = self.file.as_ref().or(self.origin.as_ref());
        self.is_settled() && file.is_some_and(|file| file.path.exists())
    }

    /// Whether the game has no write to come, and no sync that still runs or has failed.
    pub fn is_settled(&self) -> bool {
        self.due == Due::Nothing && self.syncs.have_succeeded()
    }

    pub fn fate(&self) -> Fate {
        match (&self.file, &self.origin) {
            _ if self.syncs.failure().is_some() => Fate::Unsaved,
            (None, Some(origin)) if !origin.path.exists() => Fate::Gone,
            _ => Fate::Saved,
        }
    }

    pub fn holds(&self, file: &GameFile) -> bool {
        let mut own = self.file.iter().chain(&self.origin);
        own.any(|own| file.is_or_backs_up(own))
    }

    /// Notes the state of the game, if it `is_worth_saving` or has been so before.
    pub fn update(&mut self, lang: Lang, activity: &Activity, is_worth_saving: bool) {
        if is_worth_saving || !self.contents.is_empty() {
            let contents = format::write(lang, activity);
            if self.contents != contents {
                (self.contents, self.due) = (contents, Due::NewFile);
            }
        }
    }

    /// Asks for the last save to be put back if it has gone, as when another window continued the
    /// game. A window that has changed nothing has nothing of its own to lose.
    pub fn check_file(&mut self) {
        if self.file.as_ref().is_some_and(|file| !file.path.exists()) {
            self.due = self.due.max(Due::SameFile);
        }
    }

    /// Writes what has changed or has failed, and starts its sync.
    pub fn save(&mut self, disk: &Shelf, alert: &Alert) {
        if self.due != Due::Nothing || self.syncs.have_failed() {
            let written = self.write(disk);
            self.syncs.follow(written, alert);
        }
    }

    /// Writes the game, and returns what confirms it on the disk.
    fn write(
        &mut self,
        disk: &Shelf,
    ) -> Result<impl FnOnce() -> Result<(), Failure> + use<>, Failure> {
        let contents = &self.contents;
        let (file, handle) = match &self.file {
            Some(last) if self.due != Due::NewFile => {
                (last.clone(), disk.put_back(contents, last, self.saved_at)?)
            }
            last => {
                self.saved_at = Some(SystemTime::now());
                disk.store(contents, last.as_ref())?
            }
        };
        self.due = Due::Nothing;
        let is_new = self.file.replace(file.clone()).is_none();
        let (disk, origin) = (disk.clone(), self.origin.clone());
        Ok(move || {
            disk.confirm(&file, &handle, origin.as_ref())?;
            if is_new {
                // The game is safe by now. An old file that cannot be removed only takes up room.
                let _ = disk.tidy();
            }
            Ok(())
        })
    }
}
