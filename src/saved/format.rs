//! One game as a file.
//!
//! The file has two lines: `morpion saved game` with the version of the format, then the game as
//! the options of the resume command. It is only ever read as data.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::folder;
use crate::cli::record::{self, Unnamed};
use crate::cli::{Arguments, Flag};
use crate::play::Activity;
use crate::text::{Lang, Phrase, Text, cause};

const HEADING: &str = "morpion saved game";
const VERSION: u32 = 3;

/// What a file says, before its options are made into a game.
pub struct Contents {
    pub version: u32,
    pub lang: Lang,
    pub arguments: Arguments,
    pub age: Duration,
}

/// Why a file gives no game.
#[derive(Debug)]
pub enum Unloadable {
    Missing,
    Unreadable(ErrorKind),
    Damaged,
    Newer,
    TooLarge,
}

impl From<io::Error> for Unloadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::FileTooLarge => Self::TooLarge,
            ErrorKind::InvalidData | ErrorKind::IsADirectory => Self::Damaged,
            kind => Self::Unreadable(kind),
        }
    }
}

impl Unloadable {
    pub fn sentence(&self, text: &dyn Text) -> String {
        let phrase = match *self {
            Self::Missing => Phrase::NoSavedGame,
            Self::Damaged => Phrase::SaveDamaged,
            Self::Newer => Phrase::SaveNewer,
            Self::TooLarge => Phrase::SaveTooLarge,
            Self::Unreadable(kind) => {
                return text.labelled(text.phrase(Phrase::SaveUnreadable), cause(text, kind)) + ".";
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

impl Contents {
    pub fn read(file: &Path) -> Result<Self, Unloadable> {
        let (bytes, age) = folder::read(file)?;
        let text = str::from_utf8(&bytes).or(Err(Unloadable::Damaged))?;
        let text = text.trim_start_matches('\u{feff}').trim();
        let (heading, game) = text.split_once('\n').unwrap_or((text, ""));
        let version = heading.strip_prefix(HEADING).map(str::trim);
        let version = match version.and_then(|version| version.parse().ok()) {
            Some(version @ 1..=VERSION) => version,
            Some(0) | None => return Err(Unloadable::Damaged),
            Some(_) => return Err(Unloadable::Newer),
        };
        let (lang, arguments) = read_options(game.trim()).ok_or(Unloadable::Damaged)?;
        Ok(Self {
            version,
            lang,
            arguments,
            age,
        })
    }

    /// The game, with `fresh_seed` unless it was saved with a seed.
    pub fn activity(&self, fresh_seed: u64) -> Result<Activity, Unloadable> {
        record::read(&self.arguments, Unnamed::BLANK, fresh_seed).or(Err(Unloadable::Damaged))
    }
}

fn read_options(line: &str) -> Option<(Lang, Arguments)> {
    let (arguments, None) = Arguments::read(shlex::split(line)?) else {
        return None;
    };
    let lang = arguments.get(Flag::Lang).ok()??;
    // The moves are written last, so a file that was cut short has none.
    (arguments.has(Flag::Moves) || arguments.has(Flag::Puzzle)).then_some((lang, arguments))
}
