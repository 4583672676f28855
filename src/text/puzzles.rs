//! Which sentences go with a puzzle.

use super::{Narrator, Phrase, Text};
use crate::engine::puzzle::{self, Goal};
use crate::series::{Attempt, Notice, Stage};

/// The title of each lesson, and the sentence that teaches it. The last goes on to the top.
const LESSONS: [(Phrase, Phrase); 6] = [
    (Phrase::WinTitle, Phrase::WinLesson),
    (Phrase::BlockTitle, Phrase::BlockLesson),
    (Phrase::ForkTitle, Phrase::ForkLesson),
    (Phrase::HoldTitle, Phrase::HoldLesson),
    (Phrase::PlanTitle, Phrase::PlanLesson),
    (Phrase::FiveTitle, Phrase::FiveLesson),
];

/// "Puzzle 13".
pub fn name(text: &dyn Text, number: u32) -> String {
    format!("{} {number}", text.phrase(Phrase::Puzzle))
}

/// "Puzzle 13: X to play and win in 2."
pub fn goal(text: &dyn Text, attempt: &Attempt) -> String {
    let name = name(text, attempt.number);
    match attempt.trial() {
        Some(trial) => text.labelled(&name, &text.goal(trial.goal())),
        None => name,
    }
}

pub fn title(text: &dyn Text, number: u32) -> &'static str {
    text.phrase(LESSONS[puzzle::lesson(number).min(LESSONS.len() - 1)].0)
}

impl Narrator<'_> {
    /// The sentence that teaches a lesson, if the puzzle opens one.
    pub fn lesson(self) -> Option<String> {
        let number = self.session.attempt()?.number;
        let &(_, sentence) = LESSONS.get(puzzle::lesson(number))?;
        (puzzle::place_in_lesson(number) == 0).then(|| self.phrase(sentence))
    }

    /// What the hint is about, without naming its cell.
    pub fn idea(self) -> Option<String> {
        let answer = &self.session.coach().hint()?.impact;
        Some(self.phrase(match self.session.goal()? {
            _ if !answer.wins.is_empty() => Phrase::WinIdea,
            _ if answer.is_fork() => Phrase::ForkIdea,
            _ if !answer.blocks.is_empty() => Phrase::BlockIdea,
            Goal::NotLose => Phrase::HoldIdea,
            Goal::WinIn(_) => Phrase::PlanIdea,
        }))
    }

    /// That the last try does not work, and why: the reply, and what that does.
    pub fn refutation(self) -> Option<Vec<String>> {
        let Stage::Refuted(_, judgement) = &self.session.attempt()?.stage else {
            return None;
        };
        let (reply, mut sentences) = (&judgement.reply, vec![self.phrase(Phrase::DoesNotWork)]);
        if judgement.reply_wins {
            sentences.push(self.punishment(reply));
        } else {
            sentences.push(self.notice(Notice::Played(reply.player, reply.cell)));
            sentences.extend(self.impact(reply));
            sentences.push(self.phrase(Phrase::TooSlow));
        }
        Some(sentences)
    }
}
