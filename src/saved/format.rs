//! One game as a file.
//!
//! The file has two lines: `morpion saved game` with the version of the format, then the game as
//! the options of the resume command. It is only ever read as data. Version 2 leaves a missing name
//! blank, where version 1 wrote a label such as "Player 2".

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cli::record::{self, Unnamed};
use crate::cli::{Arguments, Flag};
use crate::series::Activity;
use crate::text::{Lang, Phrase, Text};

const HEADING: &str = "morpion saved game";
const VERSION: u32 = 2;
const MAX_BYTES: u64 = 64 * 1024;

pub struct SavedGame {
    pub lang: Lang,
    pub activity: Activity,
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

impl Unloadable {
    pub fn sentence(&self, text: &dyn Text) -> String {
        let phrase = match self {
            Self::Missing => Phrase::NoSavedGame,
            Self::Damaged => Phrase::SaveDamaged,
            Self::Newer => Phrase::SaveNewer,
            Self::TooLarge => Phrase::SaveTooLarge,
            Self::Unreadable(error) => {
                return text.labelled(text.phrase(Phrase::SaveUnreadable), &format!("{error}."));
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

pub fn contents_of(file: &Path) -> Result<String, Unloadable> {
    let mut bytes = Vec::new();
    match File::open(file).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_BYTES => Err(Unloadable::TooLarge),
        Ok(_) => String::from_utf8(bytes).or(Err(Unloadable::Damaged)),
        Err(error) => Err(Unloadable::Unreadable(error)),
    }
}

/// The game in `contents`, with `fresh_seed` unless it was saved with a seed.
pub fn read(contents: &str, fresh_seed: u64) -> Result<SavedGame, Unloadable> {
    let contents = contents.trim_start_matches('\u{feff}').trim();
    let (heading, game) = contents.split_once('\n').unwrap_or((contents, ""));
    let version = heading.strip_prefix(HEADING).map(str::trim);
    match version.and_then(|version| version.parse().ok()) {
        Some(version @ 1..=VERSION) => {
            read_game(game.trim(), version, fresh_seed).ok_or(Unloadable::Damaged)
        }
        Some(0) | None => Err(Unloadable::Damaged),
        Some(_) => Err(Unloadable::Newer),
    }
}

fn read_game(line: &str, version: u32, fresh_seed: u64) -> Option<SavedGame> {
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
    (arguments.has(Flag::Moves) || arguments.has(Flag::Puzzle))
        .then_some(SavedGame { lang, activity })
}
