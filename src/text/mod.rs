//! Everything that the game says.
//!
//! `phrase`, `tips`, `en` and `fr` hold the wording. A [`Narrator`] chooses which sentences fit a
//! session, in any language and for both front ends.

mod brief;
mod coaching;
mod complaint;
mod en;
mod fr;
mod fr_names;
mod namesakes;
mod naming;
mod narrator;
mod phrase;
pub mod printout;
pub mod puzzles;
mod spoken;
mod tips;
mod word;

use std::io::ErrorKind;

use crate::engine::coach::{Fault, Impact, Reason, Summary};
use crate::engine::puzzle::{Goal, Tip};
use crate::engine::{Level, Verdict};
use crate::game::{Cell, Player, Rules, Status};
use crate::play::{self, LineName, Refusal, Score, Who};
pub use brief::{Period, deletion_question, glance, last_played, sides, size};
pub use coaching::{summary, verdict_label};
pub use complaint::{BadLine, Complaint};
pub use namesakes::players;
pub use naming::{Naming, number};
pub use narrator::{Narrator, match_result};
pub use phrase::Phrase;
pub use word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    French,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// The language of a tag such as `FR`, `fr@euro` or `fr_CA.UTF-8`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.tag().eq_ignore_ascii_case(code))
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    pub const fn text(self) -> &'static dyn Text {
        match self {
            Self::English => &en::English,
            Self::French => &fr::French,
        }
    }
}

/// One language. No method has a default, so a missing translation does not compile.
pub trait Text: Sync {
    // Words and parts of sentences.

    fn phrase(&self, phrase: Phrase) -> &'static str;
    /// The ways to type `word`, the usual one first.
    fn spellings(&self, word: Word) -> &'static [&'static str];
    /// A player outside any sentence, as in the score.
    fn label(&self, who: Who) -> String;
    /// "label: value", with the language's own spaces around the colon.
    fn labelled(&self, label: &str, value: &str) -> String;
    /// A cell in words, counted from 1.
    fn row_and_column(&self, cell: Cell) -> String;
    /// Puts "cell" or "cells" before `numbers`, a list such as "4 and 8" that names `count` cells.
    /// A language may leave the word out where this `naming` makes a bare number clear.
    fn cell_numbers(&self, numbers: &str, count: usize, naming: Naming) -> String;

    // A round and a match.

    fn banner(&self, players: [Who; 2], status: Status) -> String;
    fn won_toss(&self, who: Who) -> String;
    fn starts(&self, who: Who) -> String;
    /// A person's move.
    fn played(&self, who: Who, cell: &str) -> String;
    /// The computer's move, which is news and so in the present tense.
    fn plays(&self, who: Who, cell: &str) -> String;
    fn refusal(&self, refusal: Refusal, naming: Naming) -> String;
    fn winning_lines(&self, lines: &[LineName]) -> String;
    /// Why a round is a draw.
    fn draw(&self, rules: Rules) -> String;
    fn moves_left(&self, moves: usize) -> String;
    fn match_point(&self, who: Who) -> String;
    fn champion(&self, who: Who, won: u32, lost: u32) -> String;
    /// That a row has no mark. Its `number` counts from 1.
    fn empty_row(&self, number: usize) -> String;
    fn rules(&self, rules: Rules) -> String;
    /// Mentions a saved `game`, and the `key` that continues it.
    fn offer(&self, key: &str, game: &str) -> String;

    // Puzzles.

    fn goal(&self, goal: Goal) -> String;
    fn tip(&self, tip: Tip) -> &'static str;
    /// How many puzzles are solved, in a few words.
    fn solved_count(&self, count: usize, total: Option<usize>) -> String;
    /// A move that is only supposed, in a refutation.
    fn takes(&self, player: Player, cell: &str) -> String;
    /// O's reply to a move that misses the goal without losing.
    fn replies(&self, cell: Cell, naming: Naming) -> String;
    fn must_block(&self, player: Player, cell: &str) -> String;

    // Hints: what a move does, and what other moves would allow.

    /// Why a hint suggests its move.
    fn reason(&self, reason: Reason) -> &'static str;
    /// Where best play leads, under a hint.
    fn outlook(&self, verdict: Option<Verdict>) -> String;
    fn blocks(&self, blocked: Player, also_forks: bool) -> String;
    fn threatens(&self, player: Player, cells: &str) -> String;
    fn would_threaten(&self, player: Player, cells: &str) -> String;
    /// "Playing cell 3 loses", with no full stop: the reason follows.
    fn loses(&self, cells: &str) -> String;
    /// "after 3", which leads to the reply that this move allows.
    fn after(&self, cell: Cell, naming: Naming) -> String;
    /// A clause such as "X forks at 7".
    fn winning_reply(&self, reply: &Impact, naming: Naming) -> String;

    // The analysis, and looking back.

    /// A verdict for the player to move, in at most 11 characters, for line mode.
    fn verdict(&self, verdict: Verdict) -> String;
    /// A verdict that names its winner, in at most 13 characters.
    fn wins_in(&self, winner: Player, moves: Option<u8>) -> String;
    /// The same verdict in a sentence, with no full stop.
    fn will_win(&self, winner: Player, moves: Option<u8>) -> String;
    fn summary(&self, summary: Summary, to_move: Option<Player>) -> String;
    fn move_of(&self, shown: usize, moves: usize) -> String;
    fn to_play(&self, player: Player) -> String;
    fn reviewing(&self, checked: usize, moves: usize) -> String;
    fn mistake(&self, who: Who, cell: &str, fault: Fault) -> String;
    fn better_move(&self, cell: &str, leads_to: Option<Verdict>) -> String;

    // Dialogs, and the size of the window.

    fn opponent(&self, level: Option<Level>) -> &'static str;
    /// What wins, in a few words.
    fn rule(&self, rules: Rules) -> String;
    fn match_length(&self, wins: Option<u32>) -> String;
    fn moves(&self, count: usize) -> String;
    fn ago(&self, count: u64, period: Period) -> String;
    /// "4 to 3, with 2 draws."
    fn score(&self, score: Score) -> String;
    fn board_too_big(&self, columns: u16, rows: u16) -> String;
    fn size_needed(&self, columns: u16, rows: u16) -> String;

    // Typed text that the game cannot use.

    fn bad_line(&self, bad_line: BadLine) -> String;
    fn unknown_argument(&self, word: &str, similar: Option<String>) -> String;
    fn complaint(&self, complaint: &Complaint) -> String;
}

/// Why a file cannot be read or written, with no full stop.
pub fn cause(text: &dyn Text, error: ErrorKind) -> &'static str {
    text.phrase(match error {
        ErrorKind::PermissionDenied => Phrase::AccessDenied,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Phrase::DiskFull,
        ErrorKind::ReadOnlyFilesystem => Phrase::DiskReadOnly,
        ErrorKind::NotFound => Phrase::FileMissing,
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Phrase::FileForFolder,
        ErrorKind::IsADirectory => Phrase::FolderForFile,
        ErrorKind::FileTooLarge => Phrase::FileTooLarge,
        ErrorKind::InvalidData => Phrase::FileUnusable,
        _ => Phrase::SystemError,
    })
}

/// What a user typed, with its control characters spelled out, so that it is safe to print.
pub fn printable(typed: &str) -> String {
    let spell = |character: char| {
        if play::is_control(character) {
            character.escape_debug().to_string()
        } else {
            character.into()
        }
    };
    typed.chars().map(spell).collect()
}

/// "a, b and c", with the language's own `and`.
fn enumerate(items: impl IntoIterator<Item = String>, and: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {and} {last}", items.join(", ")),
        alone => alone.unwrap_or_default(),
    }
}
