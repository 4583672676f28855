//! The saved games and the solved puzzles of all windows: reading, storing and removing them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::iter;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::failure::Failure;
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
    folder: Folder,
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
        let (mut unread, mut seen) = (self.oldest_first(), HashSet::new());
        let mut highest = unread.last().map(|file| file.serial);
        let readings = iter::from_fn(move || {
            let reading = self.read(&unread.pop()?);
            // A file that has gone since the listing has made way for a later save.
            if matches!(reading, Err(Unloadable::Unreadable(ErrorKind::NotFound))) {
                let mut later = self.oldest_first();
                later.retain(|file| Some(file.serial) > highest);
                highest = later.last().map(|file| file.serial).or(highest);
                unread.append(&mut later);
            }
            Some(reading)
        });
        readings
            .flatten()
            .filter(move |game| game.file.id.is_none_or(|id| seen.insert(id)))
    }

    /// The game played last or, if no file opens, the path of the latest and what is wrong with it.
    pub fn latest(&self) -> Result<SavedGame, (Option<PathBuf>, Unloadable)> {
        // A listing that another window's save falls into can miss both its new file and its old.
        let two_looks = (0..2).filter_map(|_| self.games().next());
        if let Some(game) = two_looks.max_by_key(|game| game.file.serial) {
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

    /// Whether the file of solved puzzles lacks any of those in `progress`.
    pub(super) fn lacks_any_of(&self, progress: &Progress) -> bool {
        let listed = solved::read(&self.folder);
        progress.numbers().any(|number| !listed.contains(number))
    }

    /// Adds `progress` to the solved puzzles, and returns what confirms them on the disk.
    pub(super) fn add_progress(
        &self,
        progress: &Progress,
    ) -> Result<impl FnOnce() -> Result<(), Failure> + use<>, Failure> {
        let folder = self.folder.clone();
        let path = folder.0.as_ref().map(|it| it.join(solved::FILE_NAME));
        let failure = move |error| Failure::new(path.clone(), &error);
        let file = solved::add(&folder, progress.numbers()).map_err(&failure)?;
        Ok(move || solved::sync(&folder, &file).map_err(failure))
    }

    /// Writes `contents` as the latest game, whole or not at all, and leaves its `last` save as a
    /// backup. Returns the new file, and its handle for [`confirm`](Self::confirm).
    pub(super) fn store(
        &self,
        contents: &str,
        last: Option<&GameFile>,
    ) -> Result<(GameFile, File), Failure> {
        let highest = self.files().map(|file| file.serial).max();
        let stored = self.folder.path().and_then(|folder| {
            let new = GameFile::next(folder, highest.unwrap_or(0), last);
            self.folder
                .write(&new.path, contents)
                .map(|handle| (new, handle))
        });
        stored.map_err(|error| self.failure(&error))
    }

    /// Writes a `file` again, under its old name and with its old `date`.
    pub(super) fn put_back(
        &self,
        contents: &str,
        file: &GameFile,
        date: Option<SystemTime>,
    ) -> Result<File, Failure> {
        let written = self.folder.write(&file.path, contents);
        let handle = written.map_err(|error| self.failure(&error))?;
        // The date only gives the game's age in a list, so the save is good without it.
        let _ = date.map(|date| handle.set_modified(date));
        Ok(handle)
    }

    /// Waits until a `new` file is on the disk, and only then removes its backups and the `origin`
    /// that its game was continued from. So a power cut always leaves a copy that is whole.
    pub(super) fn confirm(
        &self,
        new: &GameFile,
        handle: &File,
        origin: Option<&GameFile>,
    ) -> Result<(), Failure> {
        let synced = self.folder.sync(handle);
        synced.map_err(|error| self.failure(&error))?;
        // A backup that cannot be removed is no failure: the game's next save removes it too.
        let _ = self.remove_all(|file| {
            file.is_a_backup_of(new) || origin.is_some_and(|it| file.is_or_backs_up(it))
        });
        Ok(())
    }

    /// Deletes a `game`. If another window has played on since it was read, that save stays.
    pub(super) fn delete(&self, game: &SavedGame) -> io::Result<()> {
        self.remove_all(|file| file.is_or_backs_up(&game.file))
    }

    /// Removes abandoned drafts, earlier places in the puzzles, and games beyond the capacity.
    pub(super) fn tidy(&self) -> io::Result<()> {
        self.folder.sweep();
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

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::new(self.folder.0.clone(), error)
    }

    fn remove_all(&self, is_needless: impl FnMut(&GameFile) -> bool) -> io::Result<()> {
        self.files()
            .filter(is_needless)
            .try_for_each(|file| self.remove(&file))
    }

    /// Removes a `file`, unless another window or thread has been quicker.
    fn remove(&self, file: &GameFile) -> io::Result<()> {
        earlier::keep_solved(file, &self.folder)?;
        match fs::remove_file(&file.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_stays_until_a_later_one_is_known_to_be_on_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(Some(folder.path().into()), 0);
        let (first, _) = shelf.store("first", None).unwrap();
        let (second, handle) = shelf.store("second", Some(&first)).unwrap();
        let (third, _) = shelf.store("third", Some(&second)).unwrap();
        assert_eq!(fs::read_to_string(&first.path).unwrap(), "first");

        shelf.confirm(&second, &handle, None).unwrap();
        assert_eq!(
            [first, second, third].map(|file| file.path.exists()),
            [false, true, true]
        );
    }
}
