//! What one window writes, and when.
//!
//! Each game of a window has a file that no other window writes. A continued game moves to such a
//! file with its first change, so two windows that continue one game end up with one each.

use std::io::ErrorKind;
use std::process;
use std::time::UNIX_EPOCH;

use super::format::{self, SavedGame};
use super::shelf::{Entry, Shelf, Source};
use crate::cli::{Options, resume};
use crate::series::Series;
use crate::text::{Lang, Phrase};

#[derive(Clone)]
pub struct Saver {
    /// `None` where nobody plays at a terminal, and nothing is saved.
    shelf: Option<Shelf>,
    /// The language that the command line chose, which a continued game takes on.
    chosen_lang: Option<Lang>,
    current: Slot,
    /// The games that this window has left, until they are written.
    left: Vec<Slot>,
    failure: Option<ErrorKind>,
}

/// One game's place on the shelf.
#[derive(Clone)]
struct Slot {
    name: String,
    /// The file that the game was continued from, until it has its own.
    origin: Option<Source>,
    opening_lang: Lang,
    /// The latest state of the game. `None` while there is nothing worth saving.
    contents: Option<String>,
    is_unwritten: bool,
}

impl Saver {
    pub fn new(shelf: Option<Shelf>, lang: Lang, chosen_lang: Option<Lang>) -> Self {
        Self {
            shelf,
            chosen_lang,
            current: Slot::new(lang),
            left: Vec::new(),
            failure: None,
        }
    }

    pub const fn is_on(&self) -> bool {
        self.shelf.is_some()
    }

    /// Whether the game of this window is one of the saved ones.
    pub const fn has_game(&self) -> bool {
        self.is_on() && self.current.contents.is_some()
    }

    /// Writes whatever has changed, or failed to be written before. A new game is left alone until
    /// a person has played in it or changed a setting.
    pub fn save(&mut self, lang: Lang, series: &Series) {
        self.current.update(lang, series, false);
        self.write();
    }

    /// Lets `series` stay on the shelf as it is, and takes a new place for the game that follows.
    pub fn set_aside(&mut self, lang: Lang, series: &Series) {
        self.current.update(lang, series, series.has_progress());
        self.left
            .push(std::mem::replace(&mut self.current, Slot::new(lang)));
    }

    /// The saved games but this window's own, the latest first.
    pub fn other_games(&self) -> impl Iterator<Item = Entry> {
        let Slot { name, origin, .. } = &self.current;
        let games = self.shelf.iter().flat_map(Shelf::games);
        games.filter(move |Entry { source, .. }| {
            !source.file.ends_with(name) && Some(source) != origin.as_ref()
        })
    }

    /// Makes `entry` the game of this window.
    pub fn take_up(&mut self, Entry { mut game, source }: Entry) -> SavedGame {
        game.lang = self.chosen_lang.unwrap_or(game.lang);
        self.current.origin = Some(source);
        self.current.contents = Some(format::write(game.lang, &game.series));
        game
    }

    /// Tries a failed save once more. Returns the way back to `series`, and a warning if need be.
    pub fn last_words(mut self, options: &Options, series: &Series) -> Vec<String> {
        self.write();
        let text = options.lang.text();
        let warning = |cause| text.labelled(text.phrase(Phrase::NotSaved), &[format!("{cause}.")]);
        let way_back = resume::offer(options, series).into_iter();
        way_back.chain(self.failure.map(warning)).collect()
    }

    fn write(&mut self) {
        let Some(disk) = &self.shelf else { return };
        self.failure = None;
        for slot in self.left.iter_mut().chain([&mut self.current]) {
            if let (Some(contents), true) = (&slot.contents, slot.is_unwritten) {
                match disk.store(&slot.name, contents, slot.origin.as_ref()) {
                    Ok(()) => (slot.is_unwritten, slot.origin) = (false, None),
                    Err(error) => self.failure = Some(error.kind()),
                }
            }
        }
        self.left.retain(|slot| slot.is_unwritten);
    }
}

impl Slot {
    /// The time and the process give it a name that no other slot has.
    fn new(lang: Lang) -> Self {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        Self {
            name: format!("game-{:x}-{}.txt", now.as_nanos(), process::id()),
            origin: None,
            opening_lang: lang,
            contents: None,
            is_unwritten: false,
        }
    }

    fn update(&mut self, lang: Lang, series: &Series, even_untouched: bool) {
        let is_touched = series.is_touched || lang != self.opening_lang;
        if self.contents.is_some() || is_touched || even_untouched {
            let contents = Some(format::write(lang, series));
            self.is_unwritten |= self.contents != contents;
            self.contents = contents;
        }
    }
}
