//! The folder of saved games, a file each, and which of them make room for a new one.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::format::{self, SavedGame, Unloadable};
use crate::series::{Activity, Score, Series};

const CAPACITY: usize = 9;
/// The single file of format 1. No new game ever pushes it out.
const FIRST_FORMAT: &str = "game.txt";

#[derive(Clone)]
pub struct Shelf {
    /// The folder is `None` on a machine with no home folder.
    pub folder: Option<PathBuf>,
    /// The seed for games that were saved without one.
    pub fresh_seed: u64,
}

/// A game, and the file that it was read from.
pub struct Entry {
    pub game: SavedGame,
    pub(super) source: Source,
}

/// A file as it was when it was read.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Source {
    pub file: PathBuf,
    contents: String,
}

/// What the loss of a game would cost, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    AnonymousRound,
    NamesOrScore,
    UnfinishedMatch,
}

/// The game's folder within the platform's state folder, or its data folder where it has none.
pub fn default_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("morpion"))
}

impl Shelf {
    /// The games that can be opened, the latest first. Each is read only when it is asked for.
    pub fn games(&self) -> impl Iterator<Item = Entry> {
        self.files().into_iter().flat_map(|file| self.read(file))
    }

    /// The game played last or, if no file opens, what is wrong with the latest and where it is.
    pub fn latest(&self) -> Result<Entry, (Option<PathBuf>, Unloadable)> {
        let mut files = self.files().into_iter();
        let Some(file) = files.next() else {
            return Err((self.folder.clone(), Unloadable::Missing));
        };
        self.read(file.clone()).or_else(|cause| {
            let older = files.find_map(|older| self.read(older).ok());
            older.ok_or((Some(file), cause))
        })
    }

    /// Replaces the file `name` atomically. The game in it goes on from `origin`, which is removed
    /// unless another window has played on in it.
    pub(super) fn store(
        &self,
        name: &str,
        contents: &str,
        origin: Option<&Source>,
    ) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;

        let (file, mut draft) = (folder.join(name), NamedTempFile::new_in(folder)?);
        let is_new = !file.exists();
        draft.write_all(contents.as_bytes())?;
        // The system's own stamp is too coarse to order two saves in a row.
        draft.as_file().set_modified(SystemTime::now())?;
        draft.persist(&file)?;

        if let Some(Source { file, contents }) = origin
            && format::contents_of(file).is_ok_and(|now| now == *contents)
        {
            let _ = fs::remove_file(file);
        }
        if is_new {
            self.make_room_for(&file);
        }
        Ok(())
    }

    /// Removes games beyond the capacity: those worth least, and of those the unnamed and the
    /// oldest. A game that is worth more than the newcomer stays, even as a tenth. The place on
    /// the ladder counts apart: only its latest file stays.
    fn make_room_for(&self, newcomer: &Path) {
        let (mut games, mut ladders, mut limit) = (Vec::new(), Vec::new(), None);
        for Entry { game, source } in self.games() {
            match game.activity {
                Activity::Rounds(series) if source.file == newcomer => limit = Some(worth(&series)),
                Activity::Rounds(series) => {
                    games.push((worth(&series), series.settings().has_names(), source.file));
                }
                Activity::Puzzles(_) => ladders.push(source.file),
            }
        }
        let excess = (games.len() + 1).saturating_sub(CAPACITY);
        games.retain(|(worth, _, file)| Some(*worth) <= limit && !file.ends_with(FIRST_FORMAT));
        games.reverse();
        games.sort_by_key(|&(worth, has_names, _)| (worth, has_names));
        let games = games.into_iter().take(excess).map(|(.., file)| file);
        for file in games.chain(ladders.into_iter().skip(1)) {
            // If it cannot be removed, the next new game tries again.
            let _ = fs::remove_file(file);
        }
    }

    /// The files that are named like a saved game, the latest first.
    fn files(&self) -> Vec<PathBuf> {
        let listing = self.folder.iter().flat_map(fs::read_dir).flatten();
        let mut files: Vec<PathBuf> = listing
            .flatten()
            .filter(|file| file.file_name().to_string_lossy().starts_with("game"))
            .map(|file| file.path())
            .filter(|file| file.extension().is_some_and(|extension| extension == "txt"))
            .collect();
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|file| file.modified()).ok())
        });
        files
    }

    fn read(&self, file: PathBuf) -> Result<Entry, Unloadable> {
        let contents = format::contents_of(&file)?;
        Ok(Entry {
            game: format::read(&contents, self.fresh_seed)?,
            source: Source { file, contents },
        })
    }
}

fn worth(series: &Series) -> Worth {
    if series.settings().wins.is_some() && series.champion().is_none() {
        Worth::UnfinishedMatch
    } else if series.settings().has_names() || series.earlier_rounds != Score::default() {
        Worth::NamesOrScore
    } else {
        Worth::AnonymousRound
    }
}
