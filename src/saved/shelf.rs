//! The folder of saved games, a file each.
//!
//! Every save gives its file a new name, `game-SERIAL-RANDOM.txt`, with a serial number above all
//! the others. So the names tell the order of play whatever the clock does, and removing a file by
//! the name that it was read under cannot take moves that another window has made since.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::format::{self, SavedGame, Unloadable};
use crate::play::{Activity, Series};

/// How many games stay, of those that are not kept for good.
const CAPACITY: usize = 100;

#[derive(Clone)]
pub struct Shelf {
    /// The folder is `None` on a machine with no home folder.
    pub folder: Option<PathBuf>,
    /// The seed for games that were saved without one.
    pub fresh_seed: u64,
}

/// The game's folder within the platform's state folder, or its data folder where it has none.
pub fn default_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("morpion"))
}

impl Shelf {
    /// The games that can be opened, the latest first. Each is read only when it is asked for.
    pub fn games(&self) -> impl Iterator<Item = SavedGame> {
        self.latest_first()
            .flat_map(|file| format::read(&file, self.fresh_seed))
    }

    /// The games whose files have no serial number. Finding them opens no other file.
    pub(super) fn games_of_earlier_releases(&self) -> impl Iterator<Item = SavedGame> {
        let files = self.files().filter(|&(serial, _)| serial == 0);
        files.flat_map(|(_, file)| format::read(&file.path(), self.fresh_seed))
    }

    /// The game played last or, if no file opens, what is wrong with the latest and where it is.
    pub fn latest(&self) -> Result<SavedGame, (Option<PathBuf>, Unloadable)> {
        let mut files = self.latest_first();
        let Some(file) = files.next() else {
            return Err((self.folder.clone(), Unloadable::Missing));
        };
        format::read(&file, self.fresh_seed).or_else(|cause| {
            let older = files.find_map(|older| format::read(&older, self.fresh_seed).ok());
            older.ok_or((Some(file), cause))
        })
    }

    /// Makes `contents` the latest game, atomically and in place of the window's `own` file if it
    /// has one. Returns the new path, and the open file for a sync.
    pub(super) fn store(&self, contents: &str, own: Option<&Path>) -> io::Result<(PathBuf, File)> {
        let folder = self.created_folder()?;
        let highest = self.files().map(|(serial, _)| serial).max();
        let serial = highest.unwrap_or(0).saturating_add(1);
        let path = folder.join(format!("game-{serial}-{:08x}.txt", fastrand::u32(..)));

        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(contents.as_bytes())?;
        let file = draft.persist(own.unwrap_or(&path))?;
        if let Some(own) = own {
            fs::rename(own, &path)?;
        }
        Ok((path, file))
    }

    /// Removes a game's `file`, once the solved puzzles that only it tells of are safe elsewhere.
    pub(super) fn remove(&self, file: &Path) -> io::Result<()> {
        if let Ok(game) = format::read(file, self.fresh_seed)
            && !game.solved.is_empty()
            && let Some(solved) = self.add_solved(game.solved)?
        {
            solved.sync_all()?;
        }
        fs::remove_file(file)
    }

    /// Waits until a `new` game is on the disk, and only then removes what it makes needless: the
    /// file of its `origin`, earlier places on the ladder, and games beyond the capacity.
    pub(super) fn tidy(&self, new: &File, origin: Option<&Path>) -> io::Result<()> {
        new.sync_all()?;
        // The new name is a part of the folder. Some systems cannot sync one, and need not.
        let _ = File::open(self.created_folder()?).and_then(|folder| folder.sync_all());
        let _ = origin.map(|origin| self.remove(origin));

        let (mut places, mut others) = (Vec::new(), Vec::new());
        for game in self.games() {
            match &game.activity {
                Activity::Puzzles(_) => places.push(game),
                Activity::Rounds(series) if is_kept_for_good(series) => {}
                Activity::Rounds(_) => others.push(game),
            }
        }
        let mut needless = places.iter().skip(1).chain(others.iter().skip(CAPACITY));
        needless.try_for_each(|game| self.remove(&game.file))
    }

    pub(super) fn created_folder(&self) -> io::Result<&Path> {
        let folder = self.folder.as_deref().ok_or(ErrorKind::NotFound)?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map(|()| folder)
    }

    /// The files that are named like a saved game, each with its serial number.
    fn files(&self) -> impl Iterator<Item = (u64, DirEntry)> {
        let listing = self.folder.iter().flat_map(fs::read_dir).flatten();
        listing
            .flatten()
            .filter_map(|file| Some((serial(file.file_name().to_str()?)?, file)))
    }

    fn latest_first(&self) -> impl Iterator<Item = PathBuf> {
        let mut files: Vec<_> = self.files().collect();
        // Only the files without a serial number cost a look at their date.
        files.sort_by_cached_key(|(serial, file)| match serial {
            0 => Reverse((0, file.metadata().and_then(|it| it.modified()).ok())),
            &serial => Reverse((serial, None)),
        });
        files.into_iter().map(|(_, file)| file.path())
    }
}

/// The serial number in a file's `name`: 0 for the files of earlier releases, which have none, and
/// `None` if the name is not that of a game.
fn serial(name: &str) -> Option<u64> {
    let middle = name.strip_prefix("game")?.strip_suffix(".txt")?;
    match middle.split('-').collect::<Vec<_>>()[..] {
        ["", digits, _random] => Some(digits.parse().unwrap_or(0)),
        _ => Some(0),
    }
}

/// Whether only the player may remove this game.
fn is_kept_for_good(series: &Series) -> bool {
    let is_an_unfinished_match = series.settings().wins.is_some() && series.champion().is_none();
    is_an_unfinished_match || series.settings().has_names()
}
