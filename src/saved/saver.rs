//! What one window writes, and when.
//!
//! Each game of a window has a file that no other window writes. A continued game moves to such a
//! file with its first change, so two windows that continue one game end up with one each.

use std::io::ErrorKind;

use super::format;
use super::shelf::{Entry, Shelf, Source};
use crate::cli::{Options, resume};
use crate::series::{Activity, Series, Session};
use crate::text::{Lang, Phrase};

#[derive(Clone)]
pub struct Saver {
    /// The shelf is `None` where nobody plays at a terminal, and nothing is saved.
    shelf: Option<Shelf>,
    /// The language that the command line chose, which a continued game takes on.
    chosen_lang: Option<Lang>,
    current: Slot,
    /// The place on the ladder, which is kept beside the game.
    ladder: Slot,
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
            ladder: Slot::new(lang),
            left: Vec::new(),
            failure: None,
        }
    }

    pub const fn is_on(&self) -> bool {
        self.shelf.is_some()
    }

    /// Whether what this window plays is among the saved games.
    pub const fn has_game(&self) -> bool {
        self.is_on() && (self.current.contents.is_some() || self.ladder.contents.is_some())
    }

    /// Writes whatever has changed, or failed to be written before. A new game is left alone until
    /// a person has played in it or changed a setting.
    pub fn save(&mut self, lang: Lang, session: &Session) {
        let (series, activity) = (session.series(), session.activity());
        if let Some(attempt) = session.attempt() {
            self.note_if_played(lang, series);
            self.ladder.update(lang, &activity, attempt.is_touched);
        } else {
            self.current.update(lang, &activity, series.is_touched);
            // The next visit to the ladder is saved again, and so counts as played last.
            self.ladder.contents.take_if(|_| !self.ladder.is_unwritten);
        }
        self.write();
    }

    /// Lets `series` stay on the shelf as it is, and takes a new place for the game that follows.
    pub fn set_aside(&mut self, lang: Lang, series: &Series) {
        self.note_if_played(lang, series);
        self.left
            .push(std::mem::replace(&mut self.current, Slot::new(lang)));
    }

    /// The saved games but the one that `session` shows, the latest first.
    pub fn other_games(&self, session: &Session) -> impl Iterator<Item = Entry> {
        let Slot { name, origin, .. } = &self.current;
        let is_in_a_puzzle = session.attempt().is_some();
        let games = self.shelf.iter().flat_map(Shelf::games);
        games.filter(move |Entry { game, source }| match game.activity {
            Activity::Puzzles(_) => !is_in_a_puzzle,
            Activity::Rounds(_) => {
                is_in_a_puzzle || !source.file.ends_with(name) && Some(source) != origin.as_ref()
            }
        })
    }

    /// The puzzle reached last, in this window or another.
    pub fn place_on_the_ladder(&self) -> Option<u32> {
        let mut games = self.shelf.iter().flat_map(Shelf::games);
        games.find_map(|entry| match entry.game.activity {
            Activity::Puzzles(number) => Some(number),
            Activity::Rounds(_) => None,
        })
    }

    /// Goes on with `entry` in `session`, whose game stays saved. `lang` follows the new game.
    pub fn take_up(&mut self, entry: Entry, session: &mut Session, lang: &mut Lang) {
        let Entry { game, source } = entry;
        let slot = match game.activity {
            Activity::Puzzles(_) => &mut self.ladder,
            Activity::Rounds(_) => {
                self.set_aside(*lang, session.series());
                self.current.origin = Some(source);
                &mut self.current
            }
        };
        *lang = self.chosen_lang.unwrap_or(game.lang);
        slot.contents = Some(format::write(*lang, &game.activity));
        session.open(game.activity);
    }

    /// Tries a failed save once more. Returns the way back to `activity`, and a warning if need be.
    pub fn last_words(mut self, options: &Options, activity: &Activity) -> Vec<String> {
        self.write();
        let text = options.lang.text();
        let warning = |cause| text.labelled(text.phrase(Phrase::NotSaved), &format!("{cause}."));
        let by_continue = cfg!(windows) && self.has_game() && self.failure.is_none();
        let way_back = resume::offer(options, activity, by_continue).into_iter();
        way_back.chain(self.failure.map(warning)).collect()
    }

    /// A game that is left is saved even if nobody has touched it, as long as there is one to lose.
    fn note_if_played(&mut self, lang: Lang, series: &Series) {
        if series.is_touched || series.has_progress() {
            self.current
                .update(lang, &Activity::Rounds(series.clone()), true);
        }
    }

    fn write(&mut self) {
        let Some(disk) = &self.shelf else { return };
        self.failure = None;
        let in_use = [&mut self.current, &mut self.ladder];
        for slot in self.left.iter_mut().chain(in_use) {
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
    /// A slot with a random name, so that no other slot has it, in any window.
    fn new(lang: Lang) -> Self {
        Self {
            name: format!("game-{:016x}.txt", fastrand::u64(..)),
            origin: None,
            opening_lang: lang,
            contents: None,
            is_unwritten: false,
        }
    }

    fn update(&mut self, lang: Lang, activity: &Activity, is_touched: bool) {
        if self.contents.is_some() || is_touched || lang != self.opening_lang {
            let contents = Some(format::write(lang, activity));
            self.is_unwritten |= self.contents != contents;
            self.contents = contents;
        }
    }
}
