//! One game of a window, and its file.
//!
//! No other window writes that file. A continued game gets a file of its own with its first change,
//! so two windows that continue one game end up with one each.

use std::io;

use super::format;
use super::game_file::GameFile;
use super::shelf::{SavedGame, Shelf};
use crate::exit;
use crate::play::Activity;
use crate::text::Lang;

#[derive(Default)]
pub struct Slot {
    file: Option<GameFile>,
    /// The file that the game was continued from, if it was.
    origin: Option<GameFile>,
    /// The latest state of the game. `None` while there is nothing worth saving.
    contents: Option<String>,
    pub is_unwritten: bool,
}

impl Slot {
    /// The slot of a saved `game` that goes on in `lang`. Nothing is written until that changes.
    pub fn continuing(game: &SavedGame, lang: Lang) -> Self {
        Self {
            origin: Some(game.file.clone()),
            contents: Some(format::write(lang, &game.activity)),
            ..Self::default()
        }
    }

    pub const fn has_game(&self) -> bool {
        self.contents.is_some()
    }

    pub fn holds(&self, file: &GameFile) -> bool {
        [&self.file, &self.origin]
            .iter()
            .any(|own| own.as_ref() == Some(file))
    }

    /// Notes the state of the game, if it `is_worth_saving` or has been so before.
    pub fn update(&mut self, lang: Lang, activity: &Activity, is_worth_saving: bool) {
        if is_worth_saving || self.has_game() {
            let contents = Some(format::write(lang, activity));
            self.is_unwritten |= self.contents != contents;
            self.contents = contents;
        }
    }

    /// Writes what has changed. A new file has the shelf tidied on another thread, so that no move
    /// waits for the disk to sync.
    pub fn write(&mut self, disk: &Shelf) -> io::Result<()> {
        let (Some(contents), true) = (&self.contents, self.is_unwritten) else {
            return Ok(());
        };
        let (path, file) = disk.store(contents, self.file.as_ref())?;
        self.is_unwritten = false;
        if self.file.replace(path).is_none() {
            let (disk, origin) = (disk.clone(), self.origin.clone());
            // What cannot be tidied stays, and the next new game tries again.
            exit::start_chore(move || {
                if disk.folder.sync(&file).is_ok() {
                    let _ = origin.map(|origin| disk.remove(&origin));
                    let _ = disk.tidy();
                }
            });
        }
        Ok(())
    }
}
