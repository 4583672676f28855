//! The name of a saved game's file: `game-SERIAL-RANDOM.txt`.
//!
//! Each save takes a serial number above all the others, so the names tell the order of play
//! whatever the clock does.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Eq)]
pub struct GameFile {
    pub path: PathBuf,
    /// The serial number, or 0 for a name that has none.
    pub serial: u64,
}

impl GameFile {
    pub fn new(folder: &Path, serial: u64) -> Self {
        let path = folder.join(format!("game-{serial}-{:08x}.txt", fastrand::u32(..)));
        Self { path, serial }
    }

    /// The file of `entry`, if it is named like a saved game.
    pub fn of(entry: &DirEntry) -> Option<Self> {
        let name = entry.file_name();
        let middle = name.to_str()?.strip_prefix("game")?.strip_suffix(".txt")?;
        let serial = match middle.split('-').collect::<Vec<_>>()[..] {
            ["", serial, _] => serial.parse().unwrap_or(0),
            _ => 0,
        };
        Some(Self {
            path: entry.path(),
            serial,
        })
    }
}
