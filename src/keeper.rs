//! The one owner of a window's game, its options and its files.
//!
//! A front end can look at the session, but can only change it through the [`Keeper`]. So whatever
//! puts one game in the place of another also leaves the first one saved.

use std::io;

use crate::cli::{Options, resume};
use crate::notation::moves::{self, Move};
use crate::play::{Activity, Answer, Change, Command, Refusal, Seed, Session};
use crate::saved::{Failure, SavedGame, Saver};
use crate::text::{Complaint, Lang, Naming, Phrase, Text};

pub struct Keeper {
    options: Options,
    session: Session,
    saver: Saver,
}

impl Keeper {
    /// The keeper of a new `activity`. Beside a puzzle waits a round that is made from `seed`.
    pub fn new(options: Options, saver: Saver, activity: Activity, seed: Seed) -> Self {
        let mut keeper = Self {
            options,
            session: Session::new(activity, seed),
            saver,
        };
        if keeper.session.phase().is_of_a_puzzle() {
            keeper.recall_progress();
        }
        keeper
    }

    /// The keeper of a saved `game`.
    pub fn continuing(options: Options, saver: Saver, game: &SavedGame, seed: Seed) -> Self {
        let mut keeper = Self::new(options, saver, game.activity.clone(), seed);
        keeper.follow(game);
        keeper
    }

    pub const fn options(&self) -> &Options {
        &self.options
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn saver(&self) -> &Saver {
        &self.saver
    }

    pub const fn lang(&self) -> Lang {
        self.options.lang
    }

    pub const fn text(&self) -> &'static dyn Text {
        self.options.lang.text()
    }

    // What stays within one game.

    pub fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        self.session.obey(command)
    }

    /// Plays a `list` of moves for both sides: all of them, or none if one is illegal.
    pub fn play_all(&mut self, list: &[Move], naming: Naming) -> Result<(), Complaint> {
        self.session
            .in_real_round(|round| moves::play(list, round, naming))
    }

    /// Takes in the engine's `answer`, and tells whether it was still of use.
    pub fn accept(&mut self, answer: Answer) -> bool {
        self.session.accept(answer)
    }

    /// Runs the engine's next job, if there is one, on this thread.
    pub fn think(&mut self) {
        self.session.think();
    }

    pub const fn speak(&mut self, lang: Lang) {
        self.options.lang = lang;
    }

    /// Adds the puzzles that were solved before this launch, or in another window.
    pub fn recall_progress(&mut self) {
        self.session
            .progress
            .extend(self.saver.progress().numbers());
    }

    // What may put one game in the place of another.

    /// Starts the next round or, once the match is won, a new match.
    pub fn next_round(&mut self) {
        if self.session.series().champion().is_some() {
            self.set_aside();
        }
        self.session.next_round();
    }

    /// Takes the card's offer, in place of the game that waited beside the puzzles.
    pub fn play_hard(&mut self) {
        self.set_aside();
        self.session.play_hard();
    }

    pub fn apply(&mut self, change: Change) {
        if change.leaves_the_game {
            self.set_aside();
        }
        self.session.apply(change);
    }

    pub fn continue_with(&mut self, saved: &SavedGame) {
        match saved.activity {
            Activity::Rounds(_) => self.set_aside(),
            // The series waits beside the puzzles, and so keeps its file.
            Activity::Puzzles(_) => self.recall_progress(),
        }
        self.follow(saved);
        self.session.open(saved.activity.clone());
    }

    /// Deletes a saved `game`. If it is this window's own, a fresh board takes its place.
    pub fn delete(&mut self, game: &SavedGame) -> io::Result<()> {
        let is_own = self.saver.holds(game);
        self.saver.delete(game)?;
        match game.activity {
            _ if !is_own => {}
            Activity::Rounds(_) => self.session.start_afresh(),
            Activity::Puzzles(_) => _ = self.session.obey(Command::ShowResult),
        }
        Ok(())
    }

    // The files.

    /// Saves, and returns a failure that is news to the player.
    pub fn save(&mut self) -> Option<Failure> {
        self.saver.save(self.options.lang, &self.session)
    }

    /// Has the next save make sure of the series, even if nobody has played in it here.
    pub fn keep_the_series(&mut self) {
        self.saver.keep(self.session.series());
    }

    pub fn on_news_of_the_disk(&mut self, alert: impl Fn() + Send + Sync + 'static) {
        self.saver.on_news_of_the_disk(alert);
    }

    /// The saved games but the one on show, the latest first.
    pub fn other_games(&self) -> impl Iterator<Item = SavedGame> {
        let is_in_a_puzzle = self.session.phase().is_of_a_puzzle();
        self.saver.games().filter(move |game| match game.activity {
            Activity::Puzzles(_) => !is_in_a_puzzle,
            Activity::Rounds(_) => is_in_a_puzzle || !self.saver.holds(game),
        })
    }

    /// The games to list: the other saved games or, if there is none, the one on show, which could
    /// not be deleted otherwise.
    pub fn listed_games(&self) -> Vec<SavedGame> {
        let others: Vec<_> = self.other_games().collect();
        if others.is_empty() {
            self.saver.games().collect()
        } else {
            others
        }
    }

    /// What to do on the way out, which a signal may start on any thread: a last save, then the
    /// lines that say how it went, with the `advice` on a saved game, and the resume command.
    /// Sentences pass through `fit`, and the command does not.
    pub fn way_out(
        &self,
        advice: fn(&Options) -> String,
        fit: fn(&str) -> String,
    ) -> impl FnOnce() -> Vec<String> + use<> {
        let (options, activity) = (self.options.clone(), self.session.activity());
        let (mut saver, progress) = (self.saver.clone(), self.session.progress.clone());
        move || {
            saver.finish(&progress);
            let (text, is_saved) = (options.lang.text(), saver.has_saved(&activity));
            let sentences = match saver.failure() {
                Some(failure) => failure.in_full(text),
                None if is_saved => {
                    vec![[text.phrase(Phrase::ItIsSaved), &advice(&options)].join(" ")]
                }
                None => Vec::new(),
            };
            // The resume command comes last, where scripts look for it.
            let offer = resume::offer(&options, &activity, is_saved && cfg!(windows));
            sentences.iter().map(|it| fit(it)).chain(offer).collect()
        }
    }

    fn set_aside(&mut self) {
        self.saver.set_aside(self.session.series());
    }

    /// Takes up the language and the file of a `saved` game.
    fn follow(&mut self, saved: &SavedGame) {
        self.options.follow_saved(saved.lang);
        self.saver.follow(saved, self.options.lang);
    }
}
