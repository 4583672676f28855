//! One game as a file.
//!
//! The file has two lines: `morpion saved game` with the version of the format, then the game as
//! the options of the resume command. It is only ever read as data.
//!
//! Earlier versions differ in two ways. Version 1 wrote a label such as "Player 2" for a missing
//! name, which is now blank. In version 2, `--puzzle N` also meant that all before N were solved.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cli::record::{self, Unnamed};
use crate::cli::{Arguments, Flag};
use crate::play::Activity;
use crate::text::{Lang, Phrase, Text};

const HEADING: &str = "morpion saved game";
const VERSION: u32 = 3;
const MAX_BYTES: u64 = 64 * 1024;

#[derive(Clone)]
pub struct SavedGame {
    pub lang: Lang,
    pub activity: Activity,
    /// How long ago the file was written. It is zero if the clock has been put back since.
    pub age: Duration,
    pub(super) file: PathBuf,
    /// The puzzles that a file of version 2 counts as solved.
    pub(super) solved: Range<u32>,
}

/// Why a file gives no game.
#[derive(Debug)]
pub enum Unloadable {
    Missing,
    Unreadable(io::Error),
    Damaged,
    Newer,
    TooLarge,
}

impl From<io::Error> for Unloadable {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl Unloadable {
    pub fn sentence(&self, text: &dyn Text) -> String {
        let phrase = match self {
            Self::Missing => Phrase::NoSavedGame,
            Self::Damaged => Phrase::SaveDamaged,
            Self::Newer => Phrase::SaveNewer,
            Self::TooLarge => Phrase::SaveTooLarge,
            Self::Unreadable(error) => {
                let cause = text.cause(error.kind()) + ".";
                return text.labelled(text.phrase(Phrase::SaveUnreadable), &cause);
            }
        };
        text.phrase(phrase).into()
    }
}

pub fn write(lang: Lang, activity: &Activity) -> String {
    let arguments = Arguments::default().with(Flag::Lang, Some(lang));
    let game = record::write(arguments, activity, Unnamed::BLANK).write();
    format!("{HEADING} {VERSION}\n{game}\n")
}

/// The bytes of `file`, and its age.
pub fn load(file: &Path) -> Result<(Vec<u8>, Duration), Unloadable> {
    let metadata = fs::metadata(file)?;
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(Unloadable::Damaged);
    }
    let mut bytes = Vec::new();
    let length = File::open(file)?
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if length as u64 > MAX_BYTES {
        return Err(Unloadable::TooLarge);
    }
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    Ok((bytes, age))
}

/// The game in `file`, with `fresh_seed` unless it was saved with a seed.
pub fn read(file: &Path, fresh_seed: u64) -> Result<SavedGame, Unloadable> {
    let (bytes, age) = load(file)?;
    let contents = str::from_utf8(&bytes).or(Err(Unloadable::Damaged))?;
    let contents = contents.trim_start_matches('\u{feff}').trim();
    let (heading, game) = contents.split_once('\n').unwrap_or((contents, ""));
    let version = heading.strip_prefix(HEADING).map(str::trim);
    let version = match version.and_then(|version| version.parse().ok()) {
        Some(version @ 1..=VERSION) => version,
        Some(0) | None => return Err(Unloadable::Damaged),
        Some(_) => return Err(Unloadable::Newer),
    };
    let (lang, activity) =
        read_game(game.trim(), version, fresh_seed).ok_or(Unloadable::Damaged)?;
    let solved = match activity {
        Activity::Puzzles(place) if version <= 2 => 1..place,
        _ => Range::default(),
    };
    Ok(SavedGame {
        solved,
        lang,
        activity,
        age,
        file: file.into(),
    })
}

fn read_game(line: &str, version: u32, fresh_seed: u64) -> Option<(Lang, Activity)> {
    let (arguments, None) = Arguments::read(shlex::split(line)?) else {
        return None;
    };
    let lang = arguments.get(Flag::Lang).ok()??;
    let unnamed = match version {
        1 => Unnamed::in_words(lang),
        _ => Unnamed::BLANK,
    };
    let activity = record::read(&arguments, unnamed, fresh_seed).ok()?;
    // The moves are written last, so a file that was cut short has none.
    (arguments.has(Flag::Moves) || arguments.has(Flag::Puzzle)).then_some((lang, activity))
}
