//! Which sentences go with a puzzle.

use super::{Narrator, Phrase, Text};
use crate::engine::puzzle::{Goal, Lesson, Outline, Place, Title};
use crate::series::{Attempt, Notice, Stage};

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

pub fn title(text: &dyn Text, lesson: &Lesson) -> &'static str {
    text.phrase(match lesson.title {
        Title::Winning => Phrase::WinTitle,
        Title::Blocking => Phrase::BlockTitle,
        Title::Forks => Phrase::ForkTitle,
        Title::Holding => Phrase::HoldTitle,
        Title::WinningIn3 => Phrase::PlanTitle,
        Title::FiveInARow => Phrase::FiveTitle,
    })
}

impl Narrator<'_> {
    /// What the puzzle teaches. The sentence is about the given position, so it goes with a move.
    pub fn tip(self) -> Option<String> {
        let attempt = self.session.attempt()?;
        let is_at_the_start = attempt.trial()?.tried().is_empty();
        is_at_the_start.then(|| self.text.tip(Outline::of(attempt.number).tip).into())
    }

    /// What the hint is about and, on 3x3, the kind of its cell, without naming the cell.
    pub fn idea(self) -> Option<Vec<String>> {
        let answer = &self.session.coach().hint()?.impact;
        let place = Place::of(answer.cell, self.game.rules());
        let idea = match self.session.goal()? {
            _ if !answer.wins.is_empty() => Phrase::WinIdea,
            _ if place.is_none() && !answer.threats.is_empty() => Phrase::FoursIdea,
            _ if answer.is_fork() => Phrase::ForkIdea,
            _ if !answer.blocks.is_empty() => Phrase::BlockIdea,
            Goal::NotLose => Phrase::HoldIdea,
            Goal::WinIn(_) if answer.threats.is_empty() => Phrase::QuietIdea,
            Goal::WinIn(_) => Phrase::PlanIdea,
        };
        let look = place.map(|place| match place {
            Place::Centre => Phrase::LookAtTheCentre,
            Place::Corner => Phrase::LookAtTheCorners,
            Place::Side => Phrase::LookAtTheSides,
        });
        let phrases = [idea].into_iter().chain(look);
        Some(phrases.map(|phrase| self.phrase(phrase)).collect())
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
