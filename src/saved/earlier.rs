//! All that only the files of formats 1 and 2 need.
//!
//! - Their names have no serial number, so their dates put them in order.
//! - Format 1 wrote a label such as "Player 2" for a missing name, which is now blank.
//! - In format 2, `--puzzle N` also meant that every puzzle before N was solved.

use std::io;
use std::ops::Range;
use std::time::SystemTime;

use super::folder::Folder;
use super::format::Contents;
use super::game_file::GameFile;
use super::solved;
use crate::cli::Arguments;
use crate::cli::record::{self, Unnamed};
use crate::play::Activity;

/// The `contents` as today's format would put them.
pub fn upgrade(mut contents: Contents) -> Contents {
    if contents.version == 1
        && let Ok(game) = record::read(&contents.arguments, Unnamed::in_words(contents.lang), 0)
    {
        contents.arguments = record::write(Arguments::default(), &game, Unnamed::BLANK);
    }
    contents
}

/// When an earlier `file` was written. Today's files cost no look at their date.
pub fn date(file: &GameFile) -> Option<SystemTime> {
    is_earlier(file).then(|| file.path.metadata().ok()?.modified().ok())?
}

/// The puzzles that `file` counts as solved. Today's files count none, and are not opened.
pub fn solved_by(file: &GameFile) -> Range<u32> {
    let contents = is_earlier(file)
        .then(|| Contents::read(&file.path).ok())
        .flatten();
    match contents
        .filter(|it| it.version <= 2)
        .map(|it| it.activity(0))
    {
        Some(Ok(Activity::Puzzles(place))) => 1..place,
        _ => Range::default(),
    }
}

/// Makes the puzzles that only `file` tells of safe elsewhere, so that it can be removed.
pub fn keep_solved(file: &GameFile, folder: &Folder) -> io::Result<()> {
    let numbers = solved_by(file);
    if !numbers.is_empty() {
        solved::sync(folder, &solved::add(folder, numbers)?)?;
    }
    Ok(())
}

const fn is_earlier(file: &GameFile) -> bool {
    file.serial == 0
}
