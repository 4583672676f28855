//! The saved games and the solved puzzles of all windows: reading, storing and removing them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::folder::Folder;
use super::format::{Contents, Unloadable};
use super::game_file::GameFile;
use super::{earlier, solved};
use crate::play::{Activity, Progress, Series};
use crate::text::Lang;

/// How many games stay, of those that are not kept for good.
const CAPACITY: usize = 100;

#[derive(Clone)]
pub struct Shelf {
    pub(super) folder: Folder,
    /// The seed for games that were saved without one.
    fresh_seed: u64,
}

#[derive(Clone)]
pub struct SavedGame {
    pub lang: Lang,
    pub activity: Activity,
    /// How long ago the game was saved.
    pub age: Duration,
    pub(super) file: GameFile,
}

impl Shelf {
    pub const fn new(folder: Option<PathBuf>, fresh_seed: u64) -> Self {
        Self {
            folder: Folder(folder),
            fresh_seed,
        }
    }

    /// The games that can be opened, the latest first. Each is read only when it is asked for.
    pub fn games(&self) -> impl Iterator<Item = SavedGame> {
        self.oldest_first()
            .into_iter()
            .rev()
            .flat_map(|file| self.read(&file))
    }

    /// The game played last or, if no file opens, the path of the latest and what is wrong with it.
    pub fn latest(&self) -> Result<SavedGame, (Option<PathBuf>, Unloadable)> {
        if let Some(game) = self.games().next() {
            return Ok(game);
        }
        match self.oldest_first().pop() {
            Some(file) => self.read(&file).map_err(|cause| (Some(file.path), cause)),
            None => Err((self.folder.0.clone(), Unloadable::Missing)),
        }
    }

    /// Every puzzle that was solved on this machine, as far as the files can be read.
    pub fn progress(&self) -> Progress {
        let mut progress = solved::read(&self.folder);
        progress.extend(self.files().flat_map(|file| earlier::solved_by(&file)));
        progress
    }

    /// Makes `contents` the latest game, atomically and in place of the window's `own` file if it
    /// has one. Returns the new file, and its handle for a sync.
    pub(super) fn store(
        &self,
        contents: &str,
        own: Option<&GameFile>,
    ) -> io::Result<(GameFile, File)> {
        let folder = self.folder.created()?;
        let highest = self.files().map(|file| file.serial).max();
        let new = GameFile::new(folder, highest.unwrap_or(0).saturating_add(1));

        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(contents.as_bytes())?;
        let handle = draft.persist(&own.unwrap_or(&new).path)?;
        if let Some(own) = own {
            fs::rename(&own.path, &new.path)?;
        }
        Ok((new, handle))
    }

    pub(super) fn remove(&self, file: &GameFile) -> io::Result<()> {
        earlier::keep_solved(file, &self.folder)?;
        fs::remove_file(&file.path)
    }

    /// Removes the earlier places on the ladder of puzzles, and the games beyond the capacity.
    pub(super) fn tidy(&self) -> io::Result<()> {
        let (mut places, mut others) = (Vec::new(), Vec::new());
        for game in self.games() {
            match &game.activity {
                Activity::Puzzles(_) => places.push(game.file),
                Activity::Rounds(series) if is_kept_for_good(series) => {}
                Activity::Rounds(_) => others.push(game.file),
            }
        }
        let mut needless = places.iter().skip(1).chain(others.iter().skip(CAPACITY));
        needless.try_for_each(|file| self.remove(file))
    }

    fn read(&self, file: &GameFile) -> Result<SavedGame, Unloadable> {
        let contents = earlier::upgrade(Contents::read(&file.path)?);
        Ok(SavedGame {
            activity: contents.activity(self.fresh_seed)?,
            lang: contents.lang,
            age: contents.age,
            file: file.clone(),
        })
    }

    fn files(&self) -> impl Iterator<Item = GameFile> {
        self.folder
            .entries()
            .filter_map(|entry| GameFile::of(&entry))
    }

    fn oldest_first(&self) -> Vec<GameFile> {
        let mut files: Vec<_> = self.files().collect();
        files.sort_by_cached_key(|file| (file.serial, earlier::date(file)));
        files
    }
}

/// Whether only the player may remove this game.
fn is_kept_for_good(series: &Series) -> bool {
    let is_an_unfinished_match = series.settings().wins.is_some() && series.champion().is_none();
    is_an_unfinished_match || series.settings().has_names()
}
