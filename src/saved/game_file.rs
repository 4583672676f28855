//! The name of a saved game's file: `game-SERIAL-ID.txt`.
//!
//! No file ever changes its name or its contents. Each save is a new file, with a serial number
//! above all the others, so the names tell the order of play whatever the clock does. The saves of
//! one game by one window share an id: the latest that opens is the game, and the others are its
//! backups.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

/// The hexadecimal digits of an id. A name with any other ending stands alone.
const ID_DIGITS: usize = 16;

#[derive(Clone)]
pub struct GameFile {
    pub path: PathBuf,
    /// The serial number, or 0 for a name that has none.
    pub serial: u64,
    pub id: Option<u64>,
}

impl GameFile {
    /// The file that comes after the `highest` serial number, and after the game's `last` save.
    pub fn next(folder: &Path, highest: u64, last: Option<&Self>) -> Self {
        let serial = last
            .map_or(highest, |last| last.serial.max(highest))
            .saturating_add(1);
        let id = last
            .and_then(|last| last.id)
            .unwrap_or_else(|| fastrand::u64(..));
        Self {
            path: folder.join(format!("game-{serial}-{id:0ID_DIGITS$x}.txt")),
            serial,
            id: Some(id),
        }
    }

    /// The file of `entry`, if it is named like a saved game.
    pub fn of(entry: &DirEntry) -> Option<Self> {
        let name = entry.file_name();
        let middle = name.to_str()?.strip_prefix("game")?.strip_suffix(".txt")?;
        let numbers = middle.strip_prefix('-').and_then(|it| it.split_once('-'));
        let (serial, id) = numbers.unwrap_or_default();
        Some(Self {
            path: entry.path(),
            serial: serial.parse().unwrap_or(0),
            id: u64::from_str_radix(id, 16)
                .ok()
                .filter(|_| id.len() == ID_DIGITS),
        })
    }

    pub fn is_a_backup_of(&self, later: &Self) -> bool {
        self.id.is_some() && self.id == later.id && self.serial < later.serial
    }

    pub fn is_or_backs_up(&self, other: &Self) -> bool {
        self.path == other.path || self.is_a_backup_of(other)
    }
}
