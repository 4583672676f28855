//! What line mode says before the first position, so that the players know what is being played.

use super::report::Report;
use crate::engine::puzzle::{Lesson, set_of};
use crate::game::Rules;
use crate::play::Notice;
use crate::text::{Phrase, Word, printout, puzzles};

impl Report<'_> {
    /// What comes before the first position of a game, which `is_continued` from a save or not, and
    /// takes the place of the `last_puzzle` if there was one.
    pub fn opening(&self, is_continued: bool, last_puzzle: Option<u32>) -> Vec<String> {
        // The puzzles of a set share a board and players, so a step within a set repeats neither.
        let step = last_puzzle.zip(self.session.puzzle_number());
        let is_new = step.is_none_or(|(from, to)| set_of(from) != set_of(to));
        let heading = |number| {
            let lesson = puzzles::title(self.text, Lesson::of(number));
            format!("{} ({lesson})", puzzles::name(self.text, number))
        };
        let mut lines = Vec::from_iter(self.session.puzzle_number().map(heading));
        if self.options.words && is_new {
            lines.extend(self.narrator().introduction());
        } else if self.game.rules() != Rules::CLASSIC && is_new {
            lines.push(self.narrator().board());
        }
        lines.extend(self.level());
        lines.extend(self.match_opening(is_continued));
        lines.extend(self.narrator().tip());
        if let Some(Notice::WonToss(_)) = self.session.notice() {
            lines.extend(self.notice());
        } else if self.options.words && !self.game.moves().is_empty() {
            lines.extend(self.narrator().marks());
        }
        lines
    }

    /// How well the computer plays, in a round against it.
    fn level(&self) -> Option<String> {
        let Self { session, text, .. } = *self;
        let level = session.series().settings().opponent?;
        let name = Word::Level(level).spelling(text);
        let sentence = text.labelled(text.phrase(Phrase::ComputersLevel), name) + ".";
        session.attempt().is_none().then_some(sentence)
    }

    /// The goal of a match, after its score if it is under way.
    fn match_opening(&self, is_continued: bool) -> Vec<String> {
        let Some(goal) = self.goal() else {
            return Vec::new();
        };
        let series = self.session.series();
        let is_under_way = is_continued || series.has_progress();
        // A round that is over has the score after its result.
        let has_score = is_under_way && !series.round.is_over();
        let score = has_score.then(|| printout::score(self.text, series));
        score.into_iter().chain([goal]).collect()
    }
}
