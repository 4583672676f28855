//! Which sentences go with a puzzle, for both front ends and in any language.

use super::{Naming, Phrase, Text, coaching};
use crate::engine::coach::Impact;
use crate::engine::puzzle::{self, Goal, Judgement, PER_LESSON};
use crate::series::{Attempt, Notice, Session};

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
    attempt.goal.map_or(name.clone(), |goal| {
        text.labelled(&name, &[text.goal(goal)])
    })
}

pub fn title(text: &dyn Text, number: u32) -> &'static str {
    text.phrase(LESSONS[puzzle::lesson(number).min(LESSONS.len() - 1)].0)
}

/// The sentence that teaches a lesson, if this puzzle opens one.
pub fn lesson(text: &dyn Text, number: u32) -> Option<String> {
    let &(_, sentence) = LESSONS.get(puzzle::lesson(number))?;
    (number % PER_LESSON == 1).then(|| text.phrase(sentence).into())
}

/// What to look for, without naming the cell of the `answer`.
pub fn idea(text: &dyn Text, answer: &Impact, goal: Option<Goal>) -> String {
    let idea = match goal {
        _ if !answer.wins.is_empty() => Phrase::WinIdea,
        _ if answer.is_fork() => Phrase::ForkIdea,
        _ if !answer.blocks.is_empty() => Phrase::BlockIdea,
        Some(Goal::NotLose) => Phrase::HoldIdea,
        _ => Phrase::PlanIdea,
    };
    text.phrase(idea).into()
}

/// Why a move does not work: the reply, and what it does.
pub fn refutation(
    text: &dyn Text,
    naming: Naming,
    session: &Session,
    judgement: &Judgement,
) -> Vec<String> {
    let reply = &judgement.reply;
    if judgement.reply_wins {
        return vec![coaching::punishment(text, naming, reply)];
    }
    let played = Notice::Played(reply.player, reply.cell);
    let mut sentences = vec![text.notice(session.settings(), played, naming)];
    sentences.extend(coaching::impact(text, naming, reply));
    sentences.push(text.phrase(Phrase::TooSlow).into());
    sentences
}
