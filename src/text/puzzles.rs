//! Which sentences go with a puzzle.

use super::{Narrator, Phrase, Text};
use crate::engine::coach::{Impact, Reason};
use crate::engine::puzzle::{CellKind, Flaw, Goal, Lack, Lesson, Outline, Title};
use crate::game::Player;
use crate::play::{Attempt, Progress};

/// The sentences that show a move to be wrong, in the order in which they are said.
pub struct Rebuttal {
    /// The sentence that X had a win in one, if X had.
    pub missed: Option<String>,
    /// A sentence for each move that leads up to the conclusion.
    pub steps: Vec<String>,
    /// What a move that only draws lacks.
    pub lack: Option<String>,
    pub conclusion: String,
}

/// "Puzzle 13".
pub fn name(text: &dyn Text, number: u32) -> String {
    format!("{} {number}", text.phrase(Phrase::Puzzle))
}

/// "Puzzle 13: X to play and win in 2."
pub fn goal(text: &dyn Text, attempt: &Attempt) -> String {
    let name = name(text, attempt.number);
    match attempt.board() {
        Some(board) => text.labelled(&name, &text.goal(board.goal_on_show())),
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

/// "Forks, 4 of 6". The last lesson has thousands of puzzles, so no total is given for it.
pub fn lesson_progress(text: &dyn Text, lesson: &Lesson, progress: &Progress) -> String {
    let total = lesson.is_on_3x3().then(|| lesson.numbers.clone().count());
    format!(
        "{}, {}",
        title(text, lesson),
        text.solved_count(progress.count_in(lesson), total)
    )
}

/// "Solved puzzles: 1 to 4, 7."
pub fn solved_numbers(text: &dyn Text, progress: &Progress) -> String {
    let numbers: Vec<u32> = progress.numbers().collect();
    let mut runs = Vec::new();
    for run in numbers.chunk_by(|number, next| number + 1 == *next) {
        match run {
            [first, _, .., last] => {
                runs.push(format!("{first} {} {last}", text.phrase(Phrase::To)));
            }
            _ => runs.extend(run.iter().map(u32::to_string)),
        }
    }
    if runs.is_empty() {
        runs.push(text.phrase(Phrase::None).into());
    }
    text.labelled(text.phrase(Phrase::SolvedPuzzles), &runs.join(", ")) + "."
}

/// The rules of the card, in their order: each is a question that a child can answer by looking at
/// the board, then an action. A player who follows them from the first move never loses, whoever
/// starts. They do not hold from every position, and none can be left out.
pub fn card_rules(text: &dyn Text) -> [&'static str; 6] {
    use Phrase::{AnyCellRule, BlockRule, CentreRule, CornerRule, SideRule, WinRule};
    [
        WinRule,
        BlockRule,
        CentreRule,
        SideRule,
        CornerRule,
        AnyCellRule,
    ]
    .map(|rule| text.phrase(rule))
}

impl Narrator<'_> {
    /// The sentence that the puzzle on show teaches, until the player has moved. It describes the
    /// starting position, and might be untrue of a later one.
    pub fn tip(self) -> Option<String> {
        let attempt = self.session.attempt()?;
        let is_at_the_start = attempt.board()?.tried().is_empty();
        is_at_the_start.then(|| self.text.tip(Outline::of(attempt.number).tip).into())
    }

    /// What the hint is about and, on 3x3, the kind of its cell, without naming the cell.
    pub fn idea(self) -> Option<Vec<String>> {
        let answer = &self.session.coach().hint()?.impact;
        let kind = CellKind::of(answer.cell, self.game.rules());
        let idea = match self.session.goal()? {
            _ if !answer.wins.is_empty() => Phrase::WinIdea,
            _ if kind.is_none() && !answer.threats.is_empty() => Phrase::FoursIdea,
            _ if answer.is_fork() => Phrase::ForkIdea,
            _ if !answer.blocks.is_empty() => Phrase::BlockIdea,
            Goal::NotLose => Phrase::HoldIdea,
            Goal::WinIn(_) if answer.threats.is_empty() => Phrase::QuietIdea,
            Goal::WinIn(_) => Phrase::PlanIdea,
        };
        let look = kind.map(|kind| match kind {
            CellKind::Centre => Phrase::LookAtTheCentre,
            CellKind::Corner => Phrase::LookAtTheCorners,
            CellKind::Side => Phrase::LookAtTheSides,
        });
        let phrases = [idea].into_iter().chain(look);
        Some(phrases.map(|phrase| self.phrase(phrase)).collect())
    }

    /// Why the move that solved a puzzle holds, unless it won: the line then speaks for itself.
    pub fn why_it_holds(self) -> Option<Vec<String>> {
        let last = Impact::of_last_move(self.game).filter(|last| last.wins.is_empty())?;
        let mut sentences = self.impact(&last);
        if last.is_quiet() {
            sentences.push(self.text.reason(Reason::HoldsDraw).into());
        } else if last.blocks.is_empty() {
            sentences.push(self.phrase(Phrase::BlockIsNoFork));
        }
        Some(sentences)
    }

    /// Why the last try does not work, while its refutation is on show.
    pub fn rebuttal(self) -> Option<Rebuttal> {
        let (text, refutation) = (self.text, self.session.refutation()?);
        let (last, earlier) = refutation.moves.split_last()?;
        let name = |cell| self.naming.all_of(text, &[cell]);
        let mut steps = Vec::new();
        for step in earlier {
            steps.push(match step.player {
                Player::O => text.takes(step.player, &name(step.cell)),
                Player::X => text.must_block(step.player, &name(step.cell)),
            });
        }
        if refutation.flaw != Flaw::Loses {
            steps.push(text.replies(last.cell, self.naming));
        }
        let conclusion = match refutation.flaw {
            Flaw::Loses => self.punishment(last),
            Flaw::Draws => self.phrase(Phrase::OnlyADraw),
            Flaw::WinsLater => self.phrase(Phrase::WinsTooLate),
            Flaw::OutOfTime => self.phrase(Phrase::TooSlow),
        };
        let (missed, lack) = match refutation.lack {
            Some(Lack::Win) => (Some(Phrase::CouldHaveWon), None),
            Some(Lack::Threat) => (None, Some(Phrase::NoThreat)),
            Some(Lack::Fork) => (None, Some(Phrase::NoFork)),
            Some(Lack::Time) => (None, Some(Phrase::NoTimeToFork)),
            None => (None, None),
        };
        Some(Rebuttal {
            missed: missed.map(|phrase| self.phrase(phrase)),
            steps,
            lack: lack.map(|phrase| self.phrase(phrase)),
            conclusion,
        })
    }
}
